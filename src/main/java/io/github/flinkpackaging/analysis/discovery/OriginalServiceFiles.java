package io.github.flinkpackaging.analysis.discovery;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.analysis.facts.Cluster;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.inventory.Inventory;
import io.github.flinkpackaging.analysis.inventory.JobArchives;
import io.github.flinkpackaging.analysis.inventory.OpenedArtifact;
import io.github.flinkpackaging.analysis.inventory.ScanContext;
import io.github.flinkpackaging.flink.FlinkService;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.read.archive.Archive;
import io.github.flinkpackaging.read.services.ServiceFile;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The service files that the module and each bundled dependency come with, by their names after relocation. */
final class OriginalServiceFiles {
    /** Every service to look at. Flink's factory files come first, so that a class in two is named by the newer. */
    final Set<String> names = new LinkedHashSet<>();

    private final Map<String, Map<OpenedArtifact, ServiceFile>> files = new HashMap<>();

    OriginalServiceFiles(Inventory inventory, Cluster cluster, ScanContext scanContext) {
        SortedSet<String> others = new TreeSet<>();
        JobArchives job = inventory.job;
        if (job == null) {
            for (OpenedArtifact artifact : inventory.artifacts) {
                if (artifact.source != null && !artifact.isDistribution()) {
                    others.addAll(artifact.source.archive.index().services());
                }
            }
        } else {
            for (ClassSource source : job.sources) {
                others.addAll(source.archive.index().services());
            }
            for (OpenedArtifact artifact : inventory.artifacts) {
                if (artifact.component.kind == Component.Kind.RECOGNISED) {
                    KnownServiceFiles.of(artifact.component, job, inventory.classPath, cluster.flink, scanContext)
                            .forEach((service, file) -> add(service, artifact, file));
                } else if (isBundled(artifact, inventory)) {
                    addAll(artifact, requireNonNull(artifact.source).archive, job, scanContext);
                } else if (artifact == inventory.module) {
                    KnownServiceFiles.ofLibraries(job).forEach((service, file) -> add(service, artifact, file));
                }
            }
        }
        others.addAll(files.keySet());
        for (FlinkService service : FlinkService.ofFactories(cluster.flink)) {
            names.add(service.name);
        }
        names.addAll(others);
    }

    /** Whether a part is meant to be in the jar, is, and can be read. */
    static boolean isBundled(OpenedArtifact artifact, Inventory inventory) {
        return artifact.source != null
                && artifact.component.inJar
                && (artifact.component.isPackaged() || artifact == inventory.module);
    }

    /** In class path order. */
    Map<OpenedArtifact, ServiceFile> by(String service) {
        return files.getOrDefault(service, Map.of());
    }

    /** Whose copy a file is, if it is any one artifact's. */
    @Nullable
    Component authorOf(String service, ServiceFile file) {
        for (Map.Entry<OpenedArtifact, ServiceFile> source : by(service).entrySet()) {
            if (source.getValue().providers.equals(file.providers)) {
                return source.getKey().component;
            }
        }
        return null;
    }

    private void addAll(OpenedArtifact artifact, Archive archive, JobArchives job, ScanContext scanContext) {
        for (String service : archive.index().services()) {
            String located = job.locate(Names.internal(service));
            add(located == null ? service : Names.dotted(located), artifact, scanContext.serviceFile(archive, service));
        }
    }

    private void add(String service, OpenedArtifact artifact, ServiceFile file) {
        files.putIfAbsent(service, new LinkedHashMap<>());
        files.get(service).put(artifact, file);
    }
}
