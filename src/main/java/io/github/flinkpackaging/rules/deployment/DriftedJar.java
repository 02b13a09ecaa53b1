package io.github.flinkpackaging.rules.deployment;

import io.github.flinkpackaging.analysis.facts.Cluster;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.rules.cause.Cause;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.List;

/** An artifact that is not the same in every lib/ folder of the cluster. */
public final class DriftedJar extends Cause {
    private final Cluster.Drift drift;

    private DriftedJar(Cluster.Drift drift) {
        super(drift.subject);
        this.drift = drift;
    }

    public static List<Cause> in(Snapshot snapshot) {
        List<Cause> causes = new ArrayList<>();
        for (Cluster.Drift drift : snapshot.cluster.drift) {
            causes.add(new DriftedJar(drift));
        }
        return causes;
    }

    @Override
    public Finding.Builder describe(Snapshot snapshot) {
        List<String> rows = new ArrayList<>();
        drift.byFolder.forEach((folder, has) -> rows.add(folder + ": " + has));
        return finding(RuleId.LIB_DRIFT, Severity.ERROR)
                .at(drift.location)
                .line("The processes of the cluster have different jars:")
                .items(rows)
                .line(
                        "A job that one process plans can fail on another, with ClassNotFoundException or InvalidClassException.")
                .byHand("build the JobManager and the TaskManagers from one image, and mount the same jars in both");
    }
}
