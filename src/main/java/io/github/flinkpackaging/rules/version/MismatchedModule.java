package io.github.flinkpackaging.rules.version;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.analysis.facts.VersionSource;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.FlinkVersion;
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

/** One of Flink's own modules, from another release than the rest. */
public final class MismatchedModule extends WrongBuild {
    private final FlinkVersion version;
    /** The release of the modules beside it. */
    private final FlinkVersion expected;

    private MismatchedModule(Component module, FlinkVersion version, FlinkVersion expected) {
        super(module);
        this.version = version;
        this.expected = expected;
    }

    public static List<Cause> in(Snapshot snapshot) {
        List<Cause> causes = new ArrayList<>();
        FlinkVersion flink = snapshot.cluster.flink;
        for (Component module : snapshot.components) {
            FlinkVersion version = FlinkModule.versionOf(module.coordinates);
            if (flink == null || version == null || module.hasScope(Scope.TEST) || module.kind == Component.Kind.JOB) {
                continue;
            }
            FlinkVersion expected = module.dependency == null ? flink : builtFor(snapshot, flink);
            boolean otherMinor = !version.sameMinor(expected) && !version.sameMinor(flink);
            if ((otherMinor && !losesToLib(module, snapshot))
                    || (version.isOtherPatchThan(expected) && module.via().isEmpty())) {
                causes.add(new MismatchedModule(module, version, expected));
            }
        }
        return causes;
    }

    @Override
    public boolean isCompatible() {
        return version.sameMinor(expected);
    }

    private static FlinkVersion builtFor(Snapshot snapshot, FlinkVersion otherwise) {
        for (VersionSource<FlinkVersion> stated : snapshot.cluster.flinkVersions) {
            if (stated.source == VersionSource.Source.DEPENDENCIES) {
                return stated.version;
            }
        }
        return otherwise;
    }

    /** A connector brings it and lib/ wins over it, so all that matters is whether the connector fits. */
    private static boolean losesToLib(Component module, Snapshot snapshot) {
        return snapshot.isStock(module)
                && snapshot.components.stream()
                        .anyMatch(other ->
                                other != module && MismatchedConnector.isExternal(other) && module.comesWith(other));
    }

    @Override
    public Finding.Builder describe(Snapshot snapshot) {

        FlinkVersion flink = requireNonNull(snapshot.cluster.flink);
        if (isCompatible()) {
            return finding(RuleId.FLINK_VERSION, Severity.INFO)
                    .at(artifact.versionAt())
                    .line("It is of Flink " + version + " and the rest of " + expected + "." + COMPATIBLE);
        }
        boolean stray = artifact.hasScope(Scope.PROVIDED) && !artifact.inJar && !artifact.onCluster;
        Finding.Builder finding = finding(RuleId.FLINK_VERSION, Severity.errorIf(!stray))
                .at(artifact.versionAt())
                .line(Wording.withDependencyPath(artifact) + " belongs to Flink " + version.minorName()
                        + ", and the cluster runs Flink " + flink + ".")
                .line(
                        stray
                                ? "It is not deployed, but the job is compiled against classes that the cluster may not have."
                                : "Flink's modules work together only within one minor.");
        withEvidence(finding);
        FlinkModule flinks = requireNonNull(FlinkModule.of(artifact.coordinates));
        if (flinks.role == FlinkModule.Role.CORE
                && !snapshot.cluster.stock.holds(flinks)
                && version.isOlderMinorThan(flink)) {
            return finding.line("Flink " + flink + " no longer has it.").fix(Fix.proposed(Edit.removal(artifact)));
        }
        return finding.fix(Fix.sure(new Edit.SetVersion(artifact, flink.release())));
    }
}
