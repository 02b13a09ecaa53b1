package io.github.flinkpackaging.inventory;

import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.model.Place;
import io.github.flinkpackaging.model.Stated;
import io.github.flinkpackaging.request.Dependency;
import io.github.flinkpackaging.request.Request;
import io.github.flinkpackaging.request.Scope;
import io.github.flinkpackaging.snapshot.Claim;
import io.github.flinkpackaging.snapshot.Claim.Source;
import io.github.flinkpackaging.snapshot.Gap;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects everything that says which Flink and Java a cluster runs, the most trusted first. */
final class VersionClaims {
    private VersionClaims() {}

    static List<Claim<FlinkVersion>> ofFlink(Request request, @Nullable LibFolder lib, Workspace workspace) {
        List<Claim<FlinkVersion>> claims = new ArrayList<>();
        FlinkVersion ofLib = lib == null ? null : lib.version();
        if (ofLib != null) {
            claims.add(new Claim<>(ofLib, Source.CLUSTER_LIB, null));
        } else if (lib != null) {
            workspace.gaps.add(new Gap(Gap.Kind.PARTIAL_LIB, lib.label, null, ""));
        }
        if (request.settings.flinkVersion != null) {
            claims.add(new Claim<>(request.settings.flinkVersion, Source.PARAMETER, null));
        }
        Set<Place> places = new HashSet<>();
        for (Stated<FlinkVersion> version : request.deployment.flink) {
            if (places.add(version.place)) {
                claims.add(new Claim<>(version.value, Source.DEPLOYMENT, version.place));
            }
        }
        Stated<FlinkVersion> stated = request.deployment.operatorFlink;
        if (stated != null) {
            claims.add(new Claim<>(stated.value, Source.OPERATOR, stated.place));
        }
        Claim<FlinkVersion> built = request.project == null ? null : ofDependencies(request.project.dependencies);
        if (built != null) {
            claims.add(built);
        }
        return claims;
    }

    static List<Claim<Integer>> ofJava(Request request) {
        List<Claim<Integer>> claims = new ArrayList<>();
        if (request.settings.clusterJava != null) {
            claims.add(new Claim<>(request.settings.clusterJava, Source.PARAMETER, null));
        }
        Stated<Integer> deployed = request.deployment.java;
        if (deployed != null) {
            claims.add(new Claim<>(deployed.value, Source.DEPLOYMENT, deployed.place));
        }
        return claims;
    }

    /** The module that says most decides: a declared one before a transitive one, and an API before a format. */
    private static @Nullable Claim<FlinkVersion> ofDependencies(List<Dependency> dependencies) {
        Claim<FlinkVersion> best = null;
        int bestRank = Integer.MAX_VALUE;
        for (Dependency dependency : dependencies) {
            FlinkModule module = dependency.scope == Scope.TEST ? null : FlinkModule.of(dependency.coordinates);
            if (module == null) {
                continue;
            }
            int rank = module.precedence + (dependency.via.isEmpty() ? 0 : 100) + (module.isCore() ? 0 : 1000);
            FlinkVersion version = rank < bestRank ? FlinkVersion.parse(dependency.coordinates.version) : null;
            if (version != null) {
                best = new Claim<>(version, Source.DEPENDENCIES, dependency.declaration.versionOrDeclarationAt());
                bestRank = rank;
            }
        }
        return best;
    }
}
