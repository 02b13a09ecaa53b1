package io.github.flinkpackaging.analysis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.read.bytecode.ClassMember;
import io.github.flinkpackaging.read.bytecode.Descriptors;
import io.github.flinkpackaging.read.bytecode.MalformedClassException;
import io.github.flinkpackaging.read.bytecode.SymbolReference;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/** Checks everything that one class declares and refers to, where a walk checks only what it reaches. */
public final class ClassLinks {
    public final List<BadLink> bad = new ArrayList<>();

    /** The classes that its code uses, each with the lines that do. */
    public final Map<ResolvedClass, SortedSet<Integer>> used = new LinkedHashMap<>();

    private final ResolvedClass type;
    private final ClassFile file;

    public ClassLinks(ResolvedClass type) throws MalformedClassException {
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
        if (owner.isMissing()) {
            add(BreakKind.MISSING_CLASS, owner, reference.line);
        } else if (!AccessChecks.isAccessible(type, owner)) {
            add(BreakKind.INACCESSIBLE, owner, reference.line);
        } else if (reference.kind == SymbolReference.Kind.NEW && owner.outline != null && owner.outline.isAbstract()) {
            add(BreakKind.ABSTRACT, owner, reference.line);
        } else if (reference.isMember()) {
            BreakKind failure = AccessChecks.check(type, reference, owner, owner.declarerOf(reference.signature()));
            if (failure != null) {
                bad.add(new BadLink(failure, owner.name, reference.name, reference.descriptor, reference.line));
            }
        }
    }

    private void checkSupertypes() throws MalformedClassException {
        for (String name : file.supertypes) {
            BreakKind misfit = ClassDefinitionChecks.misfit(type, type.sees(name), name.equals(file.superclass()));
            if (misfit != null) {
                add(misfit, type.sees(name), lineOfClass());
            }
        }
        Break overridden = ClassDefinitionChecks.overriddenFinal(type, file);
        if (overridden != null) {
            int line = lineOf(requireNonNull(file.member(overridden.signature())));
            bad.add(new BadLink(
                    overridden.kind, overridden.target.name, overridden.member, overridden.descriptor, line));
        }
        if (!file.isAbstract() && type.isFullySeen()) {
            checkImplemented();
        }
    }

    private void checkImplemented() throws MalformedClassException {
        for (ResolvedClass supertype : type.hierarchy()) {
            for (ClassMember method : requireNonNull(supertype.outline).members()) {
                if (method.isAbstract() && type.declarerOf(method.signature) == supertype) {
                    bad.add(new BadLink(
                            BreakKind.UNIMPLEMENTED, supertype.name, method.name, method.descriptor, lineOfClass()));
                }
            }
        }
    }

    private void add(BreakKind kind, ResolvedClass target, int line) {
        bad.add(new BadLink(kind, target.name, "", "", line));
    }
}
