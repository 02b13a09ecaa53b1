package io.github.flinkpackaging.analysis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.classpath.ResolvedMember;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.read.bytecode.ClassMember;
import io.github.flinkpackaging.read.bytecode.Descriptors;
import io.github.flinkpackaging.read.bytecode.MalformedClassException;
import io.github.flinkpackaging.read.bytecode.SymbolReference;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/** Checks everything that one class declares and refers to, where a walk checks only what it reaches. */
public final class WholeClassCheck {
    /** Each with the lines that have it; a line is 0 where the class does not tell. */
    public final Map<BrokenLink, SortedSet<Integer>> breaks = new LinkedHashMap<>();

    /** The classes that its code uses, each with the lines that do. */
    public final Map<ResolvedClass, SortedSet<Integer>> used = new LinkedHashMap<>();

    private final ResolvedClass type;
    private final ClassFile file;

    public WholeClassCheck(ResolvedClass type) throws MalformedClassException {
        this.type = type;
        this.file = requireNonNull(type.file());
        for (ClassMember member : file.members()) {
            if (member.isMethod()) {
                checkCode(member);
            }
            for (String name : Descriptors.classesIn(member.descriptor)) {
                if (type.sees(name).isMissing()) {
                    add(BreakKind.MISSING_CLASS, type.sees(name), lineOf(member));
                }
            }
        }
        checkSupertypes();
    }

    /** A field has no line, so the class's stands for it. */
    private int lineOf(ClassMember member) throws MalformedClassException {
        return member.isMethod() ? file.linesOf(member).first : lineOfClass();
    }

    /** A class file has no line for the class. A default constructor has that of its declaration. */
    private int lineOfClass() throws MalformedClassException {
        for (ClassMember member : file.members()) {
            if (member.name.equals("<init>")) {
                return file.linesOf(member).first;
            }
        }
        return 0;
    }

    private void checkCode(ClassMember method) throws MalformedClassException {
        for (SymbolReference reference : file.references(method)) {
            if (reference.kind != SymbolReference.Kind.STRING) {
                check(reference, type.sees(reference.owner));
            }
        }
        file.linesOf(method).catches.forEach((caught, lines) -> {
            if (type.sees(caught).isMissing()) {
                lines.forEach(line -> add(BreakKind.MISSING_CLASS, type.sees(caught), line));
            }
        });
    }

    private void check(SymbolReference reference, ResolvedClass owner) {
        used.computeIfAbsent(owner, first -> new TreeSet<>()).add(reference.line);
        ResolvedMember target = reference.isMember() ? owner.resolve(reference.signature) : null;
        BrokenLink failure = LinkChecker.check(type, reference, owner, target);
        if (failure != null) {
            add(failure, reference.line);
        }
    }

    private void checkSupertypes() throws MalformedClassException {
        for (String name : file.supertypes) {
            BreakKind misfit = ClassDefinitionChecks.misfit(type, type.sees(name), name.equals(file.superclass()));
            if (misfit != null) {
                add(misfit, type.sees(name), lineOfClass());
            }
        }
        BrokenLink overridden = ClassDefinitionChecks.overriddenFinal(type, file);
        if (overridden != null) {
            add(overridden, lineOf(requireNonNull(file.member(overridden.signature()))));
        }
        if (!file.isAbstract() && type.isFullySeen()) {
            for (ResolvedClass supertype : type.hierarchy()) {
                for (BrokenLink missing : LinkChecker.unimplemented(type, supertype)) {
                    add(missing, lineOfClass());
                }
            }
        }
    }

    private void add(BreakKind kind, ResolvedClass target, int line) {
        add(new BrokenLink(kind, type, target), line);
    }

    private void add(BrokenLink found, int line) {
        breaks.computeIfAbsent(found, first -> new TreeSet<>()).add(line);
    }
}
