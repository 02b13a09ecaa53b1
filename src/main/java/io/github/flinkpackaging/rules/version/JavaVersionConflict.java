package io.github.flinkpackaging.rules.version;

import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.analysis.facts.VersionSource;
import io.github.flinkpackaging.rules.cause.Cause;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.List;

/** A parameter or a deployment names another Java than the most trusted of them does. */
public final class JavaVersionConflict extends Cause {
    private final VersionSource<Integer> claim;

    private JavaVersionConflict(VersionSource<Integer> claim) {
        super("java");
        this.claim = claim;
    }

    public static List<Cause> in(Snapshot snapshot) {
        List<Cause> causes = new ArrayList<>();
        for (VersionSource<Integer> claim : snapshot.cluster.javaClaims) {
            if (!claim.version.equals(snapshot.cluster.javaClaims.get(0).version)) {
                causes.add(new JavaVersionConflict(claim));
            }
        }
        return causes;
    }

    @Override
    public Finding.Builder describe(Snapshot snapshot) {
        VersionSource<Integer> java = snapshot.cluster.javaClaims.get(0);
        return finding(RuleId.JAVA_VERSION, Severity.ERROR)
                .at(claim.place)
                .at(java.place)
                .line("The cluster runs Java " + java.version + ", according to " + java.origin() + ", but "
                        + claim.origin() + " says " + claim.version + ".")
                .byHand("make the two agree, or remove clusterJava");
    }
}
