package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.snapshot.Claim;
import io.github.flinkpackaging.snapshot.Component;
import io.github.flinkpackaging.snapshot.LinkFault;
import io.github.flinkpackaging.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.List;

/** The pom, a parameter or a deployment names another Flink than the most trusted of them does. */
public final class FlinkDisagreement extends Cause {
    public final Claim<FlinkVersion> claim;
    public final Claim<FlinkVersion> trusted;
    public final FlinkVersion flink;

    private FlinkDisagreement(Claim<FlinkVersion> claim, Claim<FlinkVersion> trusted, FlinkVersion flink) {
        super("flink");
        this.claim = claim;
        this.trusted = trusted;
        this.flink = flink;
    }

    static List<Cause> in(Snapshot snapshot) {
        List<Cause> causes = new ArrayList<>();
        FlinkVersion flink = snapshot.cluster.flink;
        for (Claim<FlinkVersion> claim : snapshot.cluster.flinkClaims) {
            boolean isToldAnyway =
                    claim.source == Claim.Source.OPERATOR && agreesWithTheBuild(claim, snapshot.cluster.flinkClaims);
            if (flink != null
                    && !isToldAnyway
                    && (!claim.version.sameMinor(flink) || claim.version.isOtherPatchThan(flink))) {
                causes.add(new FlinkDisagreement(claim, snapshot.cluster.flinkClaims.get(0), flink));
            }
        }
        return causes;
    }

    /** Where the pom says the same, its finding stands for both. */
    private static boolean agreesWithTheBuild(Claim<FlinkVersion> claim, List<Claim<FlinkVersion>> claims) {
        Claim<FlinkVersion> last = claims.get(claims.size() - 1);
        return last.source == Claim.Source.DEPENDENCIES && last.version.sameMinor(claim.version);
    }

    /** Whether it is the job's dependencies that disagree. */
    public boolean isOfTheBuild() {
        return claim.source == Claim.Source.DEPENDENCIES;
    }

    @Override
    protected boolean explains(LinkFault fault) {
        Component caller = fault.caller.component;
        return isOfTheBuild()
                && !claim.version.sameMinor(flink)
                && fault.targetsFlink()
                && caller != null
                && !caller.isConnector;
    }
}
