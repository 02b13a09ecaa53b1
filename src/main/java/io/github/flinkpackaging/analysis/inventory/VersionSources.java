package io.github.flinkpackaging.analysis.inventory;

import io.github.flinkpackaging.analysis.facts.VersionSource;
import io.github.flinkpackaging.analysis.facts.VersionSource.Source;
import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.NotAnalyzed;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.build.Dependency;
import io.github.flinkpackaging.model.build.Scope;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects everything that says which Flink and Java a cluster runs, the most trusted first. */
final class VersionSources {
    private VersionSources() {}

    static List<VersionSource<FlinkVersion>> ofFlink(
            CheckRequest request, @Nullable LibFolder lib, ScanContext scanContext) {
        List<VersionSource<FlinkVersion>> sources = new ArrayList<>();
        FlinkVersion ofLib = lib == null ? null : lib.version();
        if (ofLib != null) {
            sources.add(new VersionSource<>(ofLib, Source.CLUSTER_LIB, null));
        } else if (lib != null) {
            scanContext.notAnalyzed.add(new NotAnalyzed(NotAnalyzed.Kind.PARTIAL_LIB, lib.label, null, ""));
        }
        if (request.settings.flinkVersion != null) {
            sources.add(new VersionSource<>(request.settings.flinkVersion, Source.PARAMETER, null));
        }
        Set<SourceLocation> locations = new HashSet<>();
        for (Located<FlinkVersion> version : request.deployment.flink) {
            if (locations.add(version.location)) {
                sources.add(new VersionSource<>(version.value, Source.DEPLOYMENT, version.location));
            }
        }
        Located<FlinkVersion> stated = request.deployment.operatorFlink;
        if (stated != null) {
            sources.add(new VersionSource<>(stated.value, Source.OPERATOR, stated.location));
        }
        VersionSource<FlinkVersion> built =
                request.project == null ? null : ofDependencies(request.project.dependencies);
        if (built != null) {
            sources.add(built);
        }
        return sources;
    }

    static List<VersionSource<Integer>> ofJava(CheckRequest request) {
        List<VersionSource<Integer>> sources = new ArrayList<>();
        if (request.settings.clusterJava != null) {
            sources.add(new VersionSource<>(request.settings.clusterJava, Source.PARAMETER, null));
        }
        Located<Integer> deployed = request.deployment.java;
        if (deployed != null) {
            sources.add(new VersionSource<>(deployed.value, Source.DEPLOYMENT, deployed.location));
        }
        return sources;
    }

    /** The module that says most decides: a declared one before a transitive one, and an API before a format. */
    private static @Nullable VersionSource<FlinkVersion> ofDependencies(List<Dependency> dependencies) {
        VersionSource<FlinkVersion> best = null;
        int bestRank = Integer.MAX_VALUE;
        for (Dependency dependency : dependencies) {
            FlinkModule module = dependency.scope == Scope.TEST ? null : FlinkModule.of(dependency.coordinates);
            if (module == null) {
                continue;
            }
            int rank = module.precedence + (dependency.via.isEmpty() ? 0 : 100) + (module.isCore() ? 0 : 1000);
            FlinkVersion version = rank < bestRank ? FlinkVersion.parse(dependency.coordinates.version) : null;
            if (version != null) {
                best = new VersionSource<>(
                        version, Source.DEPENDENCIES, dependency.declaration.versionOrDeclarationAt());
                bestRank = rank;
            }
        }
        return best;
    }
}
