package io.github.flinkpackaging.goals.smoke;

import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.rules.failure.FailureCauses;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Joins what real Flink rejected to the static findings, so that one cause still gives one finding. */
final class SmokeFindings {
    private SmokeFindings() {}

    /** The static findings, of which those that Flink confirms are now errors, and then the rest of what it said. */
    static List<Finding> join(List<Finding> found, SmokeRun run, Snapshot snapshot) {
        List<Finding> findings = new ArrayList<>(found);
        SmokeWording wording = new SmokeWording(run, snapshot);
        for (SmokeFailure failure : run.failures) {
            Finding explaining = explanation(findings, failure);
            if (explaining == null) {
                findings.add(wording.unexplained(failure, found).build(snapshot.buildTool));
                continue;
            }
            Finding.Builder confirmed = wording.confirm(explaining.amended(Severity.ERROR), failure);
            // Accepting the finding does not make the job start.
            if (explanation(explaining.covered, failure) == null) {
                confirmed.covering(wording.explainedBy(explaining, failure));
            }
            findings.set(findings.indexOf(explaining), confirmed.build(snapshot.buildTool));
        }
        wording.remarks().forEach(remark -> findings.add(remark.build()));
        return findings;
    }

    private static @Nullable Finding explanation(List<Finding> findings, SmokeFailure failure) {
        List<Finding> suspects = new ArrayList<>(findings);
        // What only the smoke test lacked confirms no mere suspicion.
        suspects.removeIf(finding ->
                finding.rule == RuleId.SMOKE || (failure.doubt != null && finding.severity != Severity.ERROR));
        return FailureCauses.explaining(failure.observed, suspects);
    }
}
