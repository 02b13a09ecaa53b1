package io.github.flinkpackaging.goals.smoke;

import io.github.flinkpackaging.flink.FailureSign;
import io.github.flinkpackaging.flink.ObservedFailure;
import io.github.flinkpackaging.goals.smoke.probe.ProbeStep;
import io.github.flinkpackaging.goals.smoke.probe.ProbeStep.End;
import io.github.flinkpackaging.goals.smoke.probe.ProbeStep.Kind;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.StackTrace;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Something that real Flink rejected, with all the steps that ended in it. */
final class SmokeFailure {
    /** Why the cluster may well accept what the smoke test's Flink did not. */
    enum Doubt {
        ABSENT_JARS,
        ABSENT_PLUGINS
    }

    final List<ProbeStep> steps;

    /** The innermost of what was thrown; empty where the job hung, exited or returned. */
    final String rootCause;

    final ObservedFailure observed;

    final @Nullable Doubt doubt;

    private SmokeFailure(List<ProbeStep> steps, SmokeRun run) {
        this.steps = steps;
        this.rootCause = rootCause(steps.get(0));
        this.observed = ObservedFailure.of(traceOf(steps.get(0)));
        this.doubt = doubt(run);
    }

    static List<SmokeFailure> in(SmokeRun run) {
        Map<String, List<ProbeStep>> byRootCause = new LinkedHashMap<>();
        for (ProbeStep step : run.steps) {
            if (!run.hasPassed(step) && step.end != End.PARTLY_PLANNED) {
                String firstLines = rootCause(step).lines().limit(3).collect(Collectors.joining());
                byRootCause
                        .computeIfAbsent(firstLines, cause -> new ArrayList<>())
                        .add(step);
            }
        }
        return byRootCause.values().stream()
                .map(steps -> new SmokeFailure(steps, run))
                .collect(Collectors.toList());
    }

    private static String rootCause(ProbeStep step) {
        return step.causes.isEmpty() ? "" : step.causes.get(step.causes.size() - 1);
    }

    private @Nullable Doubt doubt(SmokeRun run) {
        if (observed.is(FailureSign.Kind.FILE_SYSTEM)) {
            return run.hadPlugins ? null : Doubt.ABSENT_PLUGINS;
        }
        boolean lacksSomething = observed.is(FailureSign.Kind.CLASS)
                || rootCause.contains("Could not find any")
                || rootCause.matches("(?s).*FileNotFoundException.*\\.jar.*");
        return lacksSomething && !run.absentJars.isEmpty() ? Doubt.ABSENT_JARS : null;
    }

    private static StackTrace traceOf(ProbeStep step) {
        SourceLocation location = step.kind == Kind.FACTORY
                ? null
                : Objects.requireNonNullElse(location(step), SourceLocation.inFile("the smoke test", 0));
        List<StackTrace.Thrown> causes = new ArrayList<>();
        for (String outer : step.causes.subList(0, Math.max(0, step.causes.size() - 1))) {
            causes.add(new StackTrace.Thrown(outer, location, List.of()));
        }
        List<StackTrace.Frame> frames = new ArrayList<>();
        for (StackTraceElement frame : step.stack) {
            frames.add(new StackTrace.Frame(
                    Names.internal(frame.getClassName()),
                    frame.getMethodName(),
                    Math.max(0, frame.getLineNumber()),
                    ""));
        }
        causes.add(new StackTrace.Thrown(rootCause(step), location, frames));
        return new StackTrace(causes);
    }

    /** The statement of a script, or the innermost line of the main class's package. */
    static @Nullable SourceLocation location(ProbeStep step) {
        if (step.kind == Kind.SCRIPT) {
            return SourceLocation.inFile(step.subject, step.lines.isEmpty() ? 0 : step.lines.get(0));
        }
        String home = Names.packageOf(Names.internal(step.subject));
        for (StackTraceElement frame : step.stack) {
            String folder = Names.packageOf(Names.internal(frame.getClassName()));
            if (step.kind != Kind.FACTORY
                    && step.kind != Kind.START
                    && (folder + "/").startsWith(home + "/")
                    && frame.getFileName() != null) {
                String path = (folder.isEmpty() ? "" : folder + "/") + frame.getFileName();
                return SourceLocation.inSource(path, Math.max(0, frame.getLineNumber()));
            }
        }
        return null;
    }
}
