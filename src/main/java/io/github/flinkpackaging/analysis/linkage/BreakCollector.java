package io.github.flinkpackaging.analysis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassMap;
import io.github.flinkpackaging.analysis.classpath.ClassPath;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.classpath.ResolvedMember;
import io.github.flinkpackaging.flink.RetiredCallback;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.CodeOwner;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.read.bytecode.ClassMember;
import io.github.flinkpackaging.read.bytecode.Descriptors;
import io.github.flinkpackaging.read.bytecode.MalformedClassException;
import io.github.flinkpackaging.read.bytecode.Signature;
import io.github.flinkpackaging.read.bytecode.SymbolReference;
import io.github.flinkpackaging.read.bytecode.VerifierAssignment;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What the JVM and Flink demand of the classes that the walk meets, and the breaks found so far. */
final class BreakCollector {
    /** The likeliest way to each. */
    final Map<BrokenLink, CallSite> breaks = new LinkedHashMap<>();

    final Map<ResolvedClass, CallSite> loaded = new ClassMap<>();

    /** The classes that reached code needs and that could not be looked at. */
    final Set<String> unseenClasses = new HashSet<>();

    private final ClassPath path;
    private final CodeOwners codeOwners;
    private final List<RetiredCallback> retired;
    private final ClassDefinitionChecks definitions = new ClassDefinitionChecks();
    private final Map<ResolvedClass, Boolean> failingToLoad = new ClassMap<>();
    private final int newestJava;
    private boolean walkedPastDefect;

    BreakCollector(ClassPath path, CodeOwners codeOwners, List<RetiredCallback> retired, int newestJava) {
        this.path = path;
        this.codeOwners = codeOwners;
        this.retired = retired;
        this.newestJava = newestJava;
    }

    void report(BrokenLink found, CallSite site) {
        site.offer(breaks, found);
    }

    /** Reports what keeps a class from loading, and tells whether the walk can go on into it. */
    boolean load(ResolvedClass caller, ResolvedClass type, CallSite site) {
        if (!failsToLoad(type)) {
            return noteLoaded(type, site);
        }
        BrokenLink defect =
                type.isMissing() ? new BrokenLink(BreakKind.MISSING_CLASS, caller, type) : definitions.defectOf(type);
        BrokenLink tooNew = tooNew(type);
        if (tooNew != null) {
            report(tooNew, site);
        }
        if (defect != null) {
            report(defect, site);
        }
        if (stopsWalk(type)) {
            return false;
        }
        walkedPastDefect = true;
        return noteLoaded(type, site);
    }

    private boolean noteLoaded(ResolvedClass type, CallSite site) {
        if (type.outline == null) {
            unseenClasses.add(type.name);
        } else if (site.improves(loaded, type)) {
            for (ResolvedClass supertype : type.hierarchy()) {
                site.improves(loaded, supertype);
            }
        }
        return type.outline != null;
    }

    boolean walkedPastDefect() {
        return walkedPastDefect;
    }

    private @Nullable BrokenLink tooNew(ResolvedClass type) {
        return newestJava == Integer.MAX_VALUE ? null : ClassDefinitionChecks.tooNew(type, newestJava);
    }

    /** Reports how a reference to a loaded class fails, and tells whether the walk can follow it. */
    boolean resolve(
            ResolvedClass caller,
            SymbolReference reference,
            ResolvedClass owner,
            @Nullable ResolvedMember target,
            CallSite site) {
        BrokenLink failure = LinkChecker.check(caller, reference, owner, target);
        if (failure != null) {
            report(failure, site);
        } else if (target != null) {
            constrain(caller, target.declarer, reference.name, reference.descriptor, site);
        }
        return failure == null || failure.kind == BreakKind.ABSTRACT;
    }

    /** Where a member is used or overridden across the two loaders, both must mean the same types by its descriptor. */
    private void constrain(
            ResolvedClass user, ResolvedClass declarer, String member, String descriptor, CallSite site) {
        if (user.sharesLoaderWith(declarer) || declarer.source == null) {
            return;
        }
        for (String name : Descriptors.classesIn(descriptor)) {
            if (ClassPath.isJdk(name) || !path.isInJob(name)) {
                continue;
            }
            ResolvedClass ours = user.sees(name);
            ResolvedClass theirs = declarer.sees(name);
            if (theirs.isMissing()) {
                report(new BrokenLink(BreakKind.MISSING_CLASS, declarer, theirs), site);
            } else if (theirs != ours && theirs.outline != null) {
                report(
                        new BrokenLink(
                                BreakKind.LOADER_CONSTRAINT,
                                user,
                                theirs,
                                Names.simple(declarer.name) + "." + member,
                                descriptor),
                        site);
            }
        }
    }

    /** Checks the methods that a class overrides in the other loader. */
    void constrainOverrides(ResolvedClass type, CallSite site) {
        for (ResolvedClass supertype : type.hierarchy()) {
            if (supertype.source == null || type.sharesLoaderWith(supertype)) {
                continue;
            }
            for (ClassMember method : requireNonNull(type.outline).members()) {
                ClassMember overridden =
                        method.isMethod() && method.isOverridable() ? supertype.member(method.signature) : null;
                if (overridden != null && overridden.isVisibleToSubclasses()) {
                    constrain(type, supertype, method.name, method.descriptor, site);
                }
            }
        }
    }

    /**
     * Loads what the JVM's verifier loads for a class. Working that out is slow, so it is done only for a class that
     * names another of which there is some doubt.
     */
    void verify(ResolvedClass type, CallSite site, Predicate<String> doubtful) {
        ClassFile file = requireNonNull(type.file());
        try {
            Set<String> failing = file.namedClasses();
            failing.removeIf(name -> ClassPath.isJdk(name) || !doubtful.test(name));
            if (failing.isEmpty()) {
                return;
            }
            for (VerifierAssignment assignment : file.assignments()) {
                if (failing.contains(assignment.target) || failing.contains(assignment.value)) {
                    CallSite at = site.at(type, assignment);
                    ResolvedClass target = type.sees(assignment.target);
                    if (load(type, target, at)
                            && !requireNonNull(target.outline).isInterface()) {
                        load(type, type.sees(assignment.value), at);
                    }
                }
            }
        } catch (MalformedClassException malformed) {
            path.noteUnparsed(type.name, malformed);
        }
    }

    boolean failsToLoad(ResolvedClass type) {
        Boolean fails = failingToLoad.get(type);
        if (fails == null) {
            fails = type.isMissing() || definitions.defectOf(type) != null || tooNew(type) != null;
            failingToLoad.put(type, fails);
        }
        return fails;
    }

    /**
     * A class for a newer Java, and any class of the job's own, is walked even if it does not load. The user may accept that
     * finding, and it must not hide the faults behind it.
     */
    boolean stopsWalk(ResolvedClass type) {
        return type.isMissing()
                || (definitions.defectOf(type) != null && !codeOwners.of(type).isOwn());
    }

    /** Whether a class still has what Flink will call on it. */
    void checkContracts(ResolvedClass type, List<ResolvedClass> outside, CallSite site) {
        for (ResolvedClass supertype : outside) {
            if (supertype.source != null && type.isFullySeen()) {
                for (BrokenLink missing : LinkChecker.unimplemented(type, supertype)) {
                    report(missing, site.then(CallbackMethods.ofContract(supertype)));
                }
            }
        }
        for (RetiredCallback callback : retired) {
            if (type.isSubtypeOf(callback.type)) {
                reportIfNeverCalled(type, callback, site);
            }
        }
    }

    private void reportIfNeverCalled(ResolvedClass type, RetiredCallback callback, CallSite site) {
        ResolvedMember old = type.resolve(Signature.ofMethod(callback.method));
        ResolvedClass current = type.declarerOf(Signature.ofMethod(callback.replacement));
        if (old != null
                && current != null
                && codeOwners.of(old.declarer).isWrittenForFlink()
                && codeOwners.of(current) == CodeOwner.PLATFORM) {
            ClassMember method = old.member;
            report(new BrokenLink(BreakKind.NEVER_CALLED, old.declarer, current, method.name, method.descriptor), site);
        }
    }

    void reportIfUnimplemented(ResolvedClass type, ResolvedClass declarer, ClassMember method, CallSite site) {
        if (method.isAbstract() && declarer.source != null && type.isFullySeen()) {
            report(new BrokenLink(BreakKind.UNIMPLEMENTED, type, declarer, method.name, method.descriptor), site);
        }
    }
}
