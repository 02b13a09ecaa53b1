package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkFault;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.analysis.facts.VersionSource;
import io.github.flinkpackaging.flink.FlinkVersion;
import java.util.ArrayList;
import java.util.List;

/** The pom, a parameter or a deployment names another Flink than the most trusted of them does. */
public final class FlinkDisagreement extends Cause {
    public final VersionSource<FlinkVersion> claim;
    public final VersionSource<FlinkVersion> trusted;
    public final FlinkVersion flink;

    private FlinkDisagreement(
            VersionSource<FlinkVersion> claim, VersionSource<FlinkVersion> trusted, FlinkVersion flink) {
        super("flink");
        this.claim = claim;
        this.trusted = trusted;
        this.flink = flink;
    }

    static List<Cause> in(Snapshot snapshot) {
        List<Cause> causes = new ArrayList<>();
        FlinkVersion flink = snapshot.cluster.flink;
        for (VersionSource<FlinkVersion> claim : snapshot.cluster.flinkClaims) {
            boolean isToldAnyway = claim.source == VersionSource.Source.OPERATOR
                    && agreesWithTheBuild(claim, snapshot.cluster.flinkClaims);
            if (flink != null
                    && !isToldAnyway
                    && (!claim.version.sameMinor(flink) || claim.version.isOtherPatchThan(flink))) {
                causes.add(new FlinkDisagreement(claim, snapshot.cluster.flinkClaims.get(0), flink));
            }
        }
        return causes;
    }

    /** Where the pom says the same, its finding stands for both. */
    private static boolean agreesWithTheBuild(
            VersionSource<FlinkVersion> claim, List<VersionSource<FlinkVersion>> claims) {
        VersionSource<FlinkVersion> last = claims.get(claims.size() - 1);
        return last.source == VersionSource.Source.DEPENDENCIES && last.version.sameMinor(claim.version);
    }

    /** Whether it is the job's dependencies that disagree. */
    public boolean isOfTheBuild() {
        return claim.source == VersionSource.Source.DEPENDENCIES;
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
