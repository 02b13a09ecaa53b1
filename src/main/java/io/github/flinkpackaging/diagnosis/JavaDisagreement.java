package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.analysis.facts.VersionSource;
import java.util.ArrayList;
import java.util.List;

/** A parameter or a deployment names another Java than the most trusted of them does. */
public final class JavaDisagreement extends Cause {
    public final VersionSource<Integer> claim;

    private JavaDisagreement(VersionSource<Integer> claim) {
        super("java");
        this.claim = claim;
    }

    static List<Cause> in(Snapshot snapshot) {
        List<Cause> causes = new ArrayList<>();
        for (VersionSource<Integer> claim : snapshot.cluster.javaClaims) {
            if (!claim.version.equals(snapshot.cluster.javaClaims.get(0).version)) {
                causes.add(new JavaDisagreement(claim));
            }
        }
        return causes;
    }
}
