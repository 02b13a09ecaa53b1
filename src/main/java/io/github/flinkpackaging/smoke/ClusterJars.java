package io.github.flinkpackaging.smoke;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.archive.Jar;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.flink.LibArtifacts;
import io.github.flinkpackaging.inventory.ClusterScan;
import io.github.flinkpackaging.inventory.Part;
import io.github.flinkpackaging.inventory.Workspace;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.request.Request;
import io.github.flinkpackaging.snapshot.Cluster;
import io.github.flinkpackaging.snapshot.Component;
import io.github.flinkpackaging.snapshot.Snapshot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The cluster as files: its real lib/, or what stands in for it. */
final class ClusterJars {
    private static final FlinkVersion OLDEST = requireNonNull(FlinkVersion.parse("1.18"));

    /** In class path order. */
    final List<Path> lib = new ArrayList<>();

    /** What the cluster is said to have, and of which no file could be had. */
    final List<String> absent = new ArrayList<>();

    final @Nullable Path plugins;

    ClusterJars(Request request, Snapshot snapshot, FlinkRepository repository) {
        FlinkVersion flink = supportedFlink(snapshot.cluster);
        try (Workspace workspace = new Workspace(request.settings)) {
            for (Part jar : new ClusterScan(request, workspace).jars) {
                if (jar.source != null && jar.source.archive instanceof Jar) {
                    lib.add(((Jar) jar.source.archive).file());
                }
            }
        }
        plugins = snapshot.cluster.fileSystems.pluginsSeen
                ? lib.get(lib.size() - 1).resolveSibling("../plugins")
                : null;
        for (Component component : snapshot.components) {
            if (component.onCluster && component.dependency != null) {
                lib.add(component.dependency.file);
            }
        }
        absent.addAll(snapshot.cluster.unseenProvides);
        if (!snapshot.cluster.isKnown) {
            lib.addAll(stockLib(flink, repository));
        }
    }

    private static FlinkVersion supportedFlink(Cluster cluster) {
        if (cluster.flink == null) {
            throw new InvalidInputException("smoke needs the cluster's Flink. Set clusterLib or flinkVersion.");
        }
        if (cluster.flink.isOlderMinorThan(OLDEST)) {
            throw new InvalidInputException(
                    "smoke needs Flink " + OLDEST + " or later, and the cluster runs " + cluster.flink + ".");
        }
        return cluster.flink;
    }

    private static List<Path> stockLib(FlinkVersion flink, FlinkRepository repository) {
        try {
            return repository.withDependencies(LibArtifacts.of(flink));
        } catch (IOException unresolved) {
            throw new InvalidInputException("smoke could not resolve Flink " + flink.release()
                    + " from Maven. Set clusterLib, or another patch release in flinkVersion. The cause: "
                    + unresolved.getMessage());
        }
    }
}
