package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.diagnosis.Diagnosis;
import io.github.flinkpackaging.diagnosis.ShadowedConnector;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import java.util.function.Consumer;

final class ClusterShadowing implements Rule {
    @Override
    public void judge(Diagnosis diagnosis, Consumer<Finding.Builder> findings) {
        for (ShadowedConnector cause : diagnosis.causes(ShadowedConnector.class)) {
            Component hidden = cause.hidden;
            Component winner = cause.winner;
            Finding.Builder finding =
                    Finding.of(RuleId.CLUSTER_SHADOWING, Severity.ERROR, cause).at(hidden.versionAt());
            if (hidden.onCluster) {
                finding.line("lib/ holds this connector twice: " + winner + " and " + hidden + ".")
                        .line("The first wins class by class, and the second adds the classes that the first lacks.")
                        .byHand("remove one of the two");
            } else {
                String version = winner.coordinates.version;
                finding.line(diagnosis.snapshot.subject + " bundles " + Wording.arrival(hidden)
                                + ", but the cluster has " + winner + ".")
                        .line("Flink loads org.apache.flink classes from lib/ first, so the job will run on " + version
                                + ", mixed with the classes that only its own copy has.")
                        .fix(Fix.sure(new Edit.SetVersion(hidden, version), new Edit.SetScope(hidden, Scope.PROVIDED)))
                        .byHand("remove " + winner + " from the image");
            }
            findings.accept(Wording.evidence(finding, cause));
        }
    }
}
