package io.github.flinkpackaging.goals.smoke;

import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Joins what real Flink rejected to the static findings, so that one cause still gives one finding. */
final class SmokeFindings {
    private static final String FLINK_DOES_NOT_LINK =
            "(?:ClassNotFoundException|NoSuchMethodError): .*org\\.apache\\.flink\\.";

    /** What shows in a failure, for the rules whose findings may have no symptom that Flink's error names. */
    private static final Map<RuleId, String> SIGNS = Map.of(
            RuleId.JAR_UNREADABLE, "ZipException",
            RuleId.JAR_SIGNATURE, "SecurityException",
            RuleId.FLINK_VERSION, FLINK_DOES_NOT_LINK,
            RuleId.CONNECTOR_NOT_BUNDLED, "^org\\.springframework\\.boot\\.loader\\.",
            RuleId.FLINK_BUNDLED, "Multiple factories for identifier 'default'",
            RuleId.SERVICE_FILE_INVALID, "ServiceConfigurationError",
            RuleId.JAVA_VERSION, "UnsupportedClassVersionError",
            RuleId.FILESYSTEM_PLUGIN, "UnsupportedFileSystemSchemeException");

    private SmokeFindings() {}

    /** The static findings, of which those that Flink confirms are now errors, and then the rest of what it said. */
    static List<Finding> join(List<Finding> found, SmokeRun run, Snapshot snapshot) {
        List<Finding> findings = new ArrayList<>(found);
        SmokeWording wording = new SmokeWording(run, snapshot);
        for (SmokeFailure failure : SmokeFailure.in(run)) {
            Finding explaining = explanation(findings, failure).orElse(null);
            if (explaining == null) {
                findings.add(wording.unexplained(failure).build(snapshot.buildTool));
                continue;
            }
            Finding.Builder confirmed = wording.confirm(explaining.amended(Severity.ERROR), failure);
            // Accepting the finding does not make the job start.
            if (explanation(explaining.covered, failure).isEmpty()) {
                confirmed.covering(wording.explainedBy(explaining, failure));
            }
            findings.set(findings.indexOf(explaining), confirmed.build(snapshot.buildTool));
        }
        wording.remarks().forEach(remark -> findings.add(remark.build()));
        return findings;
    }

    private static Optional<Finding> explanation(List<Finding> findings, SmokeFailure failure) {
        // What only the smoke test lacked confirms no mere suspicion.
        Severity least = failure.doubt == null ? Severity.WARNING : Severity.ERROR;
        List<Finding> suspects = findings.stream()
                .filter(finding -> finding.severity.compareTo(least) <= 0)
                .sorted(Comparator.comparing(finding -> finding.severity))
                .collect(Collectors.toList());
        return Stream.concat(
                        suspects.stream().filter(finding -> isNamed(finding, failure)),
                        suspects.stream().filter(finding -> leavesSign(finding.rule, failure)))
                .findFirst();
    }

    private static boolean isNamed(Finding finding, SmokeFailure failure) {
        return finding.rule == RuleId.MAIN_CLASS
                ? failure.mentions(finding.subject)
                : finding.symptoms.stream().anyMatch(failure::shows);
    }

    private static boolean leavesSign(RuleId rule, SmokeFailure failure) {
        String sign = SIGNS.get(rule);
        return sign != null && failure.shows(Pattern.compile(sign));
    }
}
