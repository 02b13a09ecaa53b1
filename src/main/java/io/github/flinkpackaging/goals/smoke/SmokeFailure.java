package io.github.flinkpackaging.goals.smoke;

import io.github.flinkpackaging.goals.smoke.probe.ProbeStep;
import io.github.flinkpackaging.goals.smoke.probe.ProbeStep.End;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.Symptom;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Something that real Flink rejected, with all the trials that ended in it. */
final class SmokeFailure {
    private static final Pattern NOT_FOUND = Pattern.compile(
            "ClassNotFoundException|NoClassDefFoundError|Could not find any|FileNotFoundException.*\\.jar");

    /** Why the cluster may well accept what the smoke test's Flink did not. */
    enum Doubt {
        ABSENT_JARS,
        ABSENT_PLUGINS
    }

    final List<ProbeStep> steps;

    /** The innermost of what was thrown; empty where the job hung, exited or returned. */
    final String rootCause;

    final @Nullable Doubt doubt;

    private SmokeFailure(List<ProbeStep> steps, SmokeRun run) {
        this.steps = steps;
        this.rootCause = rootCause(steps.get(0));
        this.doubt = doubt(steps.get(0), rootCause, run);
    }

    static List<SmokeFailure> in(SmokeRun run) {
        Map<String, List<ProbeStep>> byRootCause = new LinkedHashMap<>();
        for (ProbeStep step : run.steps) {
            if (step.end != End.PASSED && step.end != End.PARTLY_PLANNED) {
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

    /** Whether Flink's error names the identifier, class or member that a static symptom is about. */
    boolean shows(Symptom symptom) {
        if (symptom.kind.equals(Symptom.IDENTIFIER)) {
            // A JDBC dialect goes by the start of a URL.
            return rootCause.contains("'" + symptom.name + "'")
                    || (symptom.name.startsWith("jdbc:") && rootCause.contains(symptom.name));
        }
        String name = symptom.name.replaceFirst("[(:].*", "");
        String member = name.substring(name.lastIndexOf('.') + 1);
        // The JVM names a missing field, or a method that is left abstract, without its class.
        boolean namesMemberAlone = rootCause.matches("(?s)java.lang.(NoSuchField|AbstractMethod)Error.*");
        return mentions(name) || (namesMemberAlone && mentions(member));
    }

    /** Whether the pattern is found in what was tried, or in what it threw. */
    boolean shows(Pattern sign) {
        ProbeStep step = steps.get(0);
        return sign.matcher(step.subject + "\n" + Names.dotted(String.join("\n", step.causes)))
                .find();
    }

    boolean mentions(String name) {
        Pattern word = Pattern.compile("(?<![\\w$.])" + Pattern.quote(name) + "(?![\\w$])");
        return steps.get(0).causes.stream()
                .anyMatch(cause -> word.matcher(Names.dotted(cause)).find());
    }

    private static String rootCause(ProbeStep step) {
        return step.causes.isEmpty() ? "" : step.causes.get(step.causes.size() - 1);
    }

    private static @Nullable Doubt doubt(ProbeStep step, String rootCause, SmokeRun run) {
        if (step.causes.stream().anyMatch(cause -> cause.contains("UnsupportedFileSystemSchemeException"))) {
            return run.hadPlugins ? null : Doubt.ABSENT_PLUGINS;
        }
        if (!run.absentJars.isEmpty() && NOT_FOUND.matcher(rootCause).find()) {
            return Doubt.ABSENT_JARS;
        }
        return null;
    }
}
