package io.github.flinkpackaging.analysis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassPath;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.flink.FailureSign;
import io.github.flinkpackaging.flink.ObservedFailure;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.CallStep;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.StackTrace;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.read.bytecode.MalformedClassException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the broken reference behind a failure that the job has really had, whether or not the walk has got there. */
final class ObservedBreaks {
    /** The reference lies in one of the innermost methods. */
    private static final int MOST_FRAMES = 8;

    private final ClassPath path;
    private final ObservedFailure failure;
    private final String name;

    /** Innermost first, without the JDK's and those that this job does not have. */
    final List<ResolvedClass> stack = new ArrayList<>();

    final List<CallStep> chain = new ArrayList<>();

    ObservedBreaks(ObservedFailure failure, ClassPath path) {
        this.path = path;
        this.failure = failure;
        this.name = Names.internal(failure.name);
        for (StackTrace.Frame frame : failure.trace.frames()) {
            ResolvedClass type = path.resolve(frame.className);
            ClassFile file = type.file();
            if (file != null && !frame.method.startsWith("loadClass")) {
                stack.add(type);
            }
            if (file != null && !requireNonNull(type.source).isDistribution && chain.size() < MOST_FRAMES) {
                chain.add(
                        0,
                        new CallStep(
                                Names.simple(type.name) + "." + frame.method,
                                SourceLocation.inSource(file.sourcePath(), frame.line)));
            }
        }
    }

    /** The references that may be meant, those of the stack first. Takes the breaks that the walk has found. */
    List<BrokenLink> candidates(Collection<BrokenLink> walked) {
        List<ResolvedClass> innermost =
                new ArrayList<>(new LinkedHashSet<>(stack.subList(0, Math.min(stack.size(), MOST_FRAMES))));
        List<BrokenLink> found = new ArrayList<>(walked);
        for (ResolvedClass type : innermost) {
            found.addAll(breaksOf(type));
        }
        if (!name.isEmpty() && !failure.is(FailureSign.Kind.CLASS)) {
            found.addAll(breaksOf(path.resolve(name)));
        }
        found.removeIf(each -> !fits(each));
        found.sort(Comparator.comparing(each -> !innermost.contains(each.culprit)));
        ResolvedClass caller = innermost.stream()
                .filter(type -> !requireNonNull(type.source).isDistribution)
                .findFirst()
                .orElse(innermost.isEmpty() ? null : innermost.get(0));
        if (failure.is(FailureSign.Kind.CLASS) && path.resolve(name).isMissing()) {
            found.add(new BrokenLink(
                    BreakKind.MISSING_BY_NAME, caller == null ? path.resolve(name) : caller, path.resolve(name)));
        } else if (failure.is(FailureSign.Kind.CAST)) {
            addDoubled(caller, found);
        }
        return found;
    }

    private List<BrokenLink> breaksOf(ResolvedClass type) {
        try {
            return type.file() == null ? List.of() : new ArrayList<>(new WholeClassCheck(type).breaks.keySet());
        } catch (MalformedClassException malformed) {
            path.noteUnparsed(type.name, malformed);
            return List.of();
        }
    }

    /** The JVM names a missing field without its class, and a class that does not fit without saying which side it is. */
    private boolean fits(BrokenLink found) {
        if (failure.is(FailureSign.Kind.CLASS)) {
            return found.kind.lacksClass() && found.target.name.equals(name);
        }
        boolean isNamed = found.target.name.equals(name)
                || found.culprit.name.equals(name)
                || found.target.name.equals(Names.internal(failure.other));
        if (failure.is(FailureSign.Kind.CAST)) {
            return isNamed && found.kind.needsTwoCopies();
        }
        boolean isOfMember =
                failure.member.isEmpty() ? isNamed : found.member.equals(failure.member) && (isNamed || name.isEmpty());
        return isOfMember && !found.kind.lacksClass();
    }

    private void addDoubled(@Nullable ResolvedClass caller, List<BrokenLink> found) {
        for (String className : List.of(name, Names.internal(failure.other))) {
            ResolvedClass inLib = className.isEmpty() ? null : path.resolveOnCluster(className);
            if (inLib != null && inLib.file() != null && path.otherCopyOf(inLib) != null) {
                found.add(
                        0,
                        new BrokenLink(
                                BreakKind.SHARED_OBJECT, caller == null ? path.resolve(className) : caller, inLib));
                return;
            }
        }
    }
}
