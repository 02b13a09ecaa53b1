package io.github.flinkpackaging.rules.version;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.analysis.facts.VersionSource;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.rules.cause.Cause;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.List;

/** The pom, a parameter or a deployment names another Flink than the most trusted of them does. */
public final class FlinkVersionConflict extends Cause {
    private final VersionSource<FlinkVersion> claim;
    private final VersionSource<FlinkVersion> trusted;
    private final FlinkVersion flink;

    private FlinkVersionConflict(
            VersionSource<FlinkVersion> claim, VersionSource<FlinkVersion> trusted, FlinkVersion flink) {
        super("flink");
        this.claim = claim;
        this.trusted = trusted;
        this.flink = flink;
    }

    public static List<Cause> in(Snapshot snapshot) {
        List<Cause> causes = new ArrayList<>();
        FlinkVersion flink = snapshot.cluster.flink;
        for (VersionSource<FlinkVersion> claim : snapshot.cluster.flinkClaims) {
            boolean isToldAnyway = claim.source == VersionSource.Source.OPERATOR
                    && agreesWithTheBuild(claim, snapshot.cluster.flinkClaims);
            if (flink != null
                    && !isToldAnyway
                    && (!claim.version.sameMinor(flink) || claim.version.isOtherPatchThan(flink))) {
                causes.add(new FlinkVersionConflict(claim, snapshot.cluster.flinkClaims.get(0), flink));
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
    private boolean isOfTheBuild() {
        return claim.source == VersionSource.Source.DEPENDENCIES;
    }

    @Override
    protected boolean explains(LinkageProblem fault) {
        Component caller = fault.caller.component;
        return isOfTheBuild()
                && !claim.version.sameMinor(flink)
                && fault.targetsFlink()
                && caller != null
                && !caller.isConnector;
    }

    @Override
    public Finding.Builder describe(Snapshot snapshot) {
        String cluster = "The cluster runs Flink " + flink + ", according to " + trusted.origin();
        String says = isOfTheBuild()
                ? cluster + ", but the job is built for " + claim.version + SourceLocation.at(claim.place) + "."
                : cluster + ", but " + claim.origin() + " says " + claim.version + ".";
        boolean compatible = claim.version.sameMinor(flink);
        Finding.Builder finding = finding(RuleId.FLINK_VERSION, compatible ? Severity.INFO : Severity.ERROR)
                .about(Names.label(claim.source))
                .at(claim.place);
        if (compatible) {
            return finding.line(says + WrongBuild.COMPATIBLE);
        }
        finding.at(trusted.place).line(says);
        if (isOfTheBuild()) {
            finding.line("Flink promises binary compatibility only between patch releases.")
                    .byHand("build against Flink " + flink.release() + SourceLocation.at(claim.place));
        } else {
            finding.byHand("change it to " + claim.spell(flink) + SourceLocation.at(claim.place));
        }
        return withEvidence(finding)
                .byHand("move the cluster to "
                        + trusted.spell(requireNonNull(FlinkVersion.parse(claim.version.minorName())))
                        + SourceLocation.at(trusted.place));
    }

    @Override
    public boolean isVersionPolicy() {
        return true;
    }
}
