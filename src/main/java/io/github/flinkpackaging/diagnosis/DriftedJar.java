package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.analysis.facts.Cluster;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import java.util.ArrayList;
import java.util.List;

/** An artifact that is not the same in every lib/ folder of the cluster. */
public final class DriftedJar extends Cause {
    public final Cluster.Drift drift;

    private DriftedJar(Cluster.Drift drift) {
        super(drift.subject);
        this.drift = drift;
    }

    static List<Cause> in(Snapshot snapshot) {
        List<Cause> causes = new ArrayList<>();
        for (Cluster.Drift drift : snapshot.cluster.drift) {
            causes.add(new DriftedJar(drift));
        }
        return causes;
    }
}
