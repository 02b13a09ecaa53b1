package io.github.flinkpackaging.rules.connector;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkageFacts;
import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.rules.cause.Cause;
import io.github.flinkpackaging.rules.cause.Wording;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import java.util.ArrayList;
import java.util.List;

/** A connector whose classes lose to those of another build in lib/. */
public final class ShadowedConnector extends Cause {
    private final Component hidden;
    private final Component winner;

    private ShadowedConnector(Component hidden, Component winner) {
        super(hidden.key());
        this.hidden = hidden;
        this.winner = winner;
    }

    public static List<Cause> in(Snapshot snapshot) {
        List<Cause> causes = new ArrayList<>();
        for (LinkageFacts.Shadowing shadowing : snapshot.links.shadowings) {
            causes.add(new ShadowedConnector(shadowing.hidden, shadowing.winner));
        }
        return causes;
    }

    @Override
    protected boolean explains(LinkageProblem problem) {
        return problem.involves(hidden) || problem.involves(winner) || problem.doublesLibraryOf(hidden);
    }

    @Override
    public Finding.Builder describe(Snapshot snapshot) {
        Finding.Builder finding =
                finding(RuleId.CLUSTER_SHADOWING, Severity.ERROR).at(hidden.versionAt());
        if (hidden.onCluster) {
            finding.line("lib/ holds this connector twice: " + winner + " and " + hidden + ".")
                    .line("The first wins class by class, and the second adds the classes that the first lacks.")
                    .byHand("remove one of the two");
        } else {
            String version = winner.coordinates.version;
            finding.line(snapshot.subject + " bundles " + Wording.withDependencyPath(hidden) + ", but the cluster has "
                            + winner + ".")
                    .line("Flink loads org.apache.flink classes from lib/ first, so the job will run on " + version
                            + ", mixed with the classes that only its own copy has.")
                    .fix(Fix.sure(new Edit.SetVersion(hidden, version), new Edit.SetScope(hidden, Scope.PROVIDED)))
                    .byHand("remove " + winner + " from the image");
        }
        return withEvidence(finding);
    }
}
