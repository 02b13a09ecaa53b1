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
    private final VersionSource<FlinkVersion> stated;
    private final VersionSource<FlinkVersion> trusted;
    private final FlinkVersion flink;

    private FlinkVersionConflict(
            VersionSource<FlinkVersion> stated, VersionSource<FlinkVersion> trusted, FlinkVersion flink) {
        super("flink");
        this.stated = stated;
        this.trusted = trusted;
        this.flink = flink;
    }

    public static List<Cause> in(Snapshot snapshot) {
        List<Cause> causes = new ArrayList<>();
        FlinkVersion flink = snapshot.cluster.flink;
        for (VersionSource<FlinkVersion> stated : snapshot.cluster.flinkVersions) {
            boolean isToldAnyway = stated.source == VersionSource.Source.OPERATOR
                    && agreesWithTheBuild(stated, snapshot.cluster.flinkVersions);
            if (flink != null
                    && !isToldAnyway
                    && (!stated.version.sameMinor(flink) || stated.version.isOtherPatchThan(flink))) {
                causes.add(new FlinkVersionConflict(stated, snapshot.cluster.flinkVersions.get(0), flink));
            }
        }
        return causes;
    }

    /** Where the pom says the same, its finding stands for both. */
    private static boolean agreesWithTheBuild(
            VersionSource<FlinkVersion> stated, List<VersionSource<FlinkVersion>> sources) {
        VersionSource<FlinkVersion> last = sources.get(sources.size() - 1);
        return last.source == VersionSource.Source.DEPENDENCIES && last.version.sameMinor(stated.version);
    }

    /** Whether it is the job's dependencies that disagree. */
    private boolean isOfTheBuild() {
        return stated.source == VersionSource.Source.DEPENDENCIES;
    }

    @Override
    protected boolean explains(LinkageProblem problem) {
        Component caller = problem.caller.component;
        return isOfTheBuild()
                && !stated.version.sameMinor(flink)
                && problem.targetsFlink()
                && caller != null
                && !caller.isConnector;
    }

    @Override
    public Finding.Builder describe(Snapshot snapshot) {
        String cluster = "The cluster runs Flink " + flink + ", according to " + trusted.origin();
        String says = isOfTheBuild()
                ? cluster + ", but the job is built for " + stated.version + SourceLocation.at(stated.location) + "."
                : cluster + ", but " + stated.origin() + " says " + stated.version + ".";
        boolean compatible = stated.version.sameMinor(flink);
        Finding.Builder finding = finding(RuleId.FLINK_VERSION, compatible ? Severity.INFO : Severity.ERROR)
                .about(Names.label(stated.source))
                .at(stated.location);
        if (compatible) {
            return finding.line(says + WrongBuild.COMPATIBLE);
        }
        finding.at(trusted.location).line(says);
        if (isOfTheBuild()) {
            finding.line("Flink promises binary compatibility only between patch releases.");
        }
        String changeStated =
                (isOfTheBuild() ? "build against Flink " + flink.release() : "change it to " + stated.spell(flink))
                        + SourceLocation.at(stated.location);
        String moveCluster =
                "move the cluster to " + trusted.spell(requireNonNull(FlinkVersion.parse(stated.version.minorName())))
                        + SourceLocation.at(trusted.location);
        // A file that deploys an older Flink has usually fallen behind.
        boolean isClusterBehind = trusted.location != null && flink.isOlderMinorThan(stated.version);
        return withEvidence(finding)
                .byHand(isClusterBehind ? moveCluster : changeStated)
                .byHand(isClusterBehind ? changeStated : moveCluster);
    }

    @Override
    public boolean isVersionPolicy() {
        return true;
    }
}
