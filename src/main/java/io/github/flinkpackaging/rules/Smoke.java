package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.diagnosis.SmokeFailure;
import io.github.flinkpackaging.findings.Finding;
import io.github.flinkpackaging.findings.RuleId;
import io.github.flinkpackaging.findings.Severity;
import io.github.flinkpackaging.snapshot.SmokeRun;
import io.github.flinkpackaging.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Joins what real Flink rejected to the static findings, so that one cause still gives one finding. */
public final class Smoke {
    /** What Flink throws for the rules whose findings name nothing that its message does. */
    private static final Map<RuleId, String> THROWN = Map.of(
            RuleId.JAR_UNREADABLE, "java.util.zip.ZipException",
            RuleId.JAR_SIGNATURE, "java.lang.SecurityException",
            RuleId.SERVICE_FILE_INVALID, "java.util.ServiceConfigurationError",
            RuleId.JAVA_VERSION, "java.lang.UnsupportedClassVersionError",
            RuleId.FILESYSTEM_PLUGIN, "org.apache.flink.core.fs.UnsupportedFileSystemSchemeException");

    private Smoke() {}

    /** The static findings, of which those that Flink confirms are now errors, and then the rest of what it said. */
    public static List<Finding> join(List<Finding> found, SmokeRun run, Snapshot snapshot) {
        List<Finding> findings = new ArrayList<>(found);
        SmokeWording wording = new SmokeWording(run, snapshot);
        for (SmokeFailure failure : SmokeFailure.in(run, snapshot)) {
            Finding.Builder own = wording.finding(failure);
            Optional<Finding> explanation = findings.stream()
                    .filter(finding -> explains(finding, failure))
                    .min(Comparator.comparing(finding -> finding.severity));
            if (explanation.isPresent()) {
                Finding explaining = explanation.get();
                own.line("The finding " + explaining.rule.id() + ": " + explaining.subject + " explains it.");
                explaining.fixes.forEach(own::fix);
                Finding.Builder confirmed = wording.confirm(explaining.amended(Severity.ERROR), failure);
                findings.set(
                        findings.indexOf(explaining), confirmed.covering(own).build(snapshot.buildTool));
            } else {
                findings.add(wording.advise(own, failure).build(snapshot.buildTool));
            }
        }
        wording.remarks().forEach(remark -> findings.add(remark.build()));
        return findings;
    }

    private static boolean explains(Finding finding, SmokeFailure failure) {
        // What only the smoke test lacked confirms no mere suspicion.
        Severity least = failure.doubt == null ? Severity.WARNING : Severity.ERROR;
        if (finding.severity.compareTo(least) > 0) {
            return false;
        }
        String thrown = THROWN.get(finding.rule);
        return (thrown != null && failure.mentions(thrown))
                || (finding.rule == RuleId.MAIN_CLASS && failure.mentions(finding.subject))
                || finding.symptoms.stream().anyMatch(failure::shows);
    }
}
