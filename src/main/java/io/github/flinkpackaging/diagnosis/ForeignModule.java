package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.analysis.facts.VersionSource;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.model.build.Scope;
import java.util.ArrayList;
import java.util.List;

/** One of Flink's own modules, from another release than the rest. */
public final class ForeignModule extends WrongBuild {
    public final FlinkVersion version;
    /** The release of the modules beside it. */
    public final FlinkVersion expected;

    private ForeignModule(Component module, FlinkVersion version, FlinkVersion expected) {
        super(module);
        this.version = version;
        this.expected = expected;
    }

    static List<Cause> in(Snapshot snapshot) {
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
                causes.add(new ForeignModule(module, version, expected));
            }
        }
        return causes;
    }

    @Override
    public boolean isCompatible() {
        return version.sameMinor(expected);
    }

    private static FlinkVersion builtFor(Snapshot snapshot, FlinkVersion otherwise) {
        for (VersionSource<FlinkVersion> claim : snapshot.cluster.flinkClaims) {
            if (claim.source == VersionSource.Source.DEPENDENCIES) {
                return claim.version;
            }
        }
        return otherwise;
    }

    /** A connector brings it and lib/ wins over it, so all that matters is whether the connector fits. */
    private static boolean losesToLib(Component module, Snapshot snapshot) {
        return snapshot.isStock(module)
                && snapshot.components.stream()
                        .anyMatch(other ->
                                other != module && ForeignConnector.isExternal(other) && module.comesWith(other));
    }
}
