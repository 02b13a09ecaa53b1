package io.github.flinkpackaging.rules.failure;

import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.FailureSign;
import io.github.flinkpackaging.flink.ObservedFailure;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.Printable;
import io.github.flinkpackaging.model.Secrets;
import io.github.flinkpackaging.model.StackTrace;
import io.github.flinkpackaging.model.Symptom;
import io.github.flinkpackaging.read.log.JobLog;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The step from a failure that really happened to the finding that explains it. diagnose and smoke both take it. */
public final class FailureCauses {
    private static final Pattern ARTIFACT =
            Pattern.compile("(?<![\\w.])[a-z]\\w*+(?:\\.\\w++)++:[a-z]\\w*+(?:-\\w++)++");

    private FailureCauses() {}

    /** The finding whose symptom the failure shows or, where it shows none, whose rule its text points to; null where none does. */
    public static @Nullable Finding explaining(ObservedFailure failure, List<Finding> findings) {
        List<Finding> suspects = new ArrayList<>(findings);
        suspects.removeIf(finding -> finding.severity == Severity.INFO);
        suspects.sort(Comparator.comparing(finding -> finding.severity));
        Stream<Finding> named = suspects.stream()
                .filter(finding -> finding.symptoms.stream().anyMatch(symptom -> shows(failure, symptom)));
        Stream<Finding> ofRule = suspects.stream()
                .filter(finding -> pointsTo(failure, finding))
                .sorted(Comparator.comparing(
                        finding -> !finding.message.toString().contains(failure.name)));
        Stream<Finding> ofArtifact = suspects.stream()
                .filter(finding -> finding.severity == Severity.ERROR && namesArtifactOf(failure, finding));
        return Stream.of(named, ofRule, ofArtifact)
                .flatMap(Function.identity())
                .findFirst()
                .orElse(null);
    }

    /** For a failure of the job on its cluster that no finding explains: what may have caused it; null where nothing points to packaging. */
    public static @Nullable Finding beyond(ObservedFailure failure, List<Finding> findings, Snapshot snapshot) {
        Finding suspicion = Suspicion.of(failure, findings, snapshot);
        return suspicion != null || !failure.isOfPackaging()
                ? suspicion
                : LogAdvice.of(failure, JobLog.EMPTY, snapshot.cluster.flink, true);
    }

    private static boolean shows(ObservedFailure failure, Symptom symptom) {
        if (symptom.kind.equals(Symptom.IDENTIFIER)) {
            // A JDBC dialect goes by the start of a URL.
            return !failure.isOfLinkage()
                    && (symptom.name.equals(failure.name)
                            || (symptom.name.startsWith("jdbc:")
                                    && !failure.name.isEmpty()
                                    && symptom.name.startsWith(failure.name)));
        }
        String needed = symptom.name.replaceFirst("[(:].*", "");
        if (!failure.member.isEmpty()) {
            return needed.endsWith("." + failure.member) && !symptom.kind.endsWith("class");
        }
        return Stream.of(failure.name, failure.other)
                .anyMatch(name -> !name.isEmpty()
                        && (needed.equals(name)
                                || Names.packageOf(Names.internal(needed)).equals(Names.internal(name))));
    }

    /** A linkage finding is about one of many things, so its rule is not enough. */
    private static boolean pointsTo(ObservedFailure failure, Finding finding) {
        if (failure.isOfLinkage()) {
            boolean isOfFlink = finding.rule == RuleId.FLINK_VERSION && failure.name.startsWith("org.apache.flink.");
            return isOfFlink || (finding.rule == RuleId.CONNECTOR_NOT_BUNDLED && startsWithSpringBoot(failure));
        }
        if (failure.sign == null || failure.role() != null || !failure.sign.rules.contains(finding.rule.id())) {
            return finding.rule == RuleId.CONNECTOR_NOT_BUNDLED && startsWithSpringBoot(failure);
        }
        return finding.rule != RuleId.LINKAGE || finding.message.stream().anyMatch(line -> sharesWords(line, failure));
    }

    /** A library may say itself which of its artifacts it misses. */
    private static boolean namesArtifactOf(ObservedFailure failure, Finding finding) {
        return !failure.is(FailureSign.Kind.NONE)
                && ARTIFACT.matcher(failure.trace.root().text)
                        .results()
                        .anyMatch(artifact -> finding.message.toString().contains(artifact.group())
                                || finding.subject.equals(artifact.group()));
    }

    private static boolean startsWithSpringBoot(ObservedFailure failure) {
        return failure.trace.frames().stream()
                .anyMatch(frame -> frame.className.startsWith("org/springframework/boot/loader/"));
    }

    /** Whether a line of a finding foretells the failure's message. */
    private static boolean sharesWords(String line, ObservedFailure failure) {
        String text = failure.telling.firstLine();
        String message = text.substring(text.lastIndexOf(": ") + 1).strip();
        return line.contains(message)
                || (!failure.name.isEmpty() && line.contains(failure.name))
                || (text.contains("driver") && line.contains("JDBC driver"));
    }

    /** The root cause as a report may repeat it: one line, masked and cut. */
    public static String quote(ObservedFailure failure) {
        StackTrace trace = failure.trace;
        Secrets secrets = new Secrets();
        trace.causes.forEach(cause -> secrets.withText(cause.text));
        // A message that is not understood may have its point below its first line.
        String line = trace.root()
                .text
                .lines()
                .filter(each -> !each.isBlank())
                .limit(failure.sign == null ? 3 : 1)
                .map(each -> secrets.mask(each).strip())
                .collect(Collectors.joining(" "));
        return Printable.of(line.length() > 400 ? line.substring(0, 400) + "..." : line);
    }
}
