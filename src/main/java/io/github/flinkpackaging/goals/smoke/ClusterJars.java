package io.github.flinkpackaging.goals.smoke;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.OpenedJob;
import io.github.flinkpackaging.analysis.facts.Cluster;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.analysis.inventory.ClusterScan;
import io.github.flinkpackaging.analysis.inventory.OpenedArtifact;
import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.flink.FlinkConfiguration;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.flink.LibArtifacts;
import io.github.flinkpackaging.flink.ManagedLibraries;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.read.archive.JarArchive;
import io.github.flinkpackaging.read.deployment.DeployedFile;
import io.github.flinkpackaging.read.deployment.Deployment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The cluster as files: its real lib/, or what stands in for it. */
final class ClusterJars {
    private static final FlinkVersion OLDEST = requireNonNull(FlinkVersion.parse("1.18"));

    /** In class path order. */
    final List<Path> lib = new ArrayList<>();

    /** What shares the job's class loader, such as the jars in usrlib/. */
    final List<Path> withJob = new ArrayList<>();

    /** What the cluster is said to have, and of which no file could be had. */
    final Set<String> absent = new LinkedHashSet<>();

    private final FlinkRepository repository;
    private final Cluster cluster;

    ClusterJars(CheckRequest request, Snapshot snapshot, FlinkRepository repository) {
        this.repository = repository;
        this.cluster = snapshot.cluster;
        FlinkVersion flink = supportedFlink();
        cluster.unseenProvides.forEach(pattern -> absent.add(pattern.equals("*") ? "what the image adds" : pattern));
        List<Path> provided = providedDependencies(snapshot);
        List<Coordinates> stock = new ArrayList<>();
        try (OpenedJob job = new OpenedJob(request)) {
            ClusterScan scan = job.cluster();
            for (OpenedArtifact jar : scan.jars) {
                if (jar.component.kind == Component.Kind.ASSUMED) {
                    // Backwards, so that flink-dist comes first and decides the versions of shared libraries.
                    stock.addAll(0, LibArtifacts.of(jar.component.coordinates, flink));
                } else {
                    fileOf(jar).ifPresent(lib::add);
                }
            }
            scan.withJob.forEach(jar -> fileOf(jar).ifPresent(withJob::add));
            scan.named.forEach(jar -> resolve(jar.component, request.deployment));
            if (scan.providesHadoop() && provided.stream().noneMatch(ClusterJars::isHadoop)) {
                absent.add("Hadoop");
            }
        }
        if (request.job != null && cluster.deployed.classLoading.clusterSeesJob()) {
            lib.add(0, request.job.file);
        }
        if (!stock.isEmpty()) {
            lib.addAll(resolveStock(stock, flink));
        }
        // Last, as Hadoop is on a cluster: their dependencies must not hide Flink's own.
        lib.addAll(provided);
    }

    FlinkConfiguration configuration() {
        return cluster.deployed.configuration;
    }

    /** The plugins/ folder beside a real lib/. */
    Optional<Path> plugins() {
        return lib.stream()
                .filter(jar -> cluster.isKnown && jar.getFileName().toString().startsWith("flink-dist"))
                .map(dist -> dist.resolveSibling("../plugins").normalize())
                .filter(Files::isDirectory)
                .findFirst();
    }

    private FlinkVersion supportedFlink() {
        if (cluster.flink == null) {
            throw new InvalidInputException("smoke needs the cluster's Flink. Set clusterLib or flinkVersion.");
        }
        if (cluster.flink.isOlderMinorThan(OLDEST)) {
            throw new InvalidInputException(
                    "smoke needs Flink " + OLDEST + " or later, and the cluster runs " + cluster.flink + ".");
        }
        return cluster.flink;
    }

    private static List<Path> providedDependencies(Snapshot snapshot) {
        List<Path> files = new ArrayList<>();
        for (Component component : snapshot.components) {
            boolean isManaged = !component.isPackaged() && ManagedLibraries.include(component.declaredAs());
            if ((component.onCluster || isManaged) && component.dependency != null) {
                files.add(component.dependency.file);
            }
        }
        return files;
    }

    private static boolean isHadoop(Path jar) {
        return jar.getFileName().toString().contains("hadoop");
    }

    /** None for a jar that cannot be opened, which a class loader skips. */
    private static Optional<Path> fileOf(OpenedArtifact jar) {
        return Optional.ofNullable(jar.source).map(source -> ((JarArchive) source.archive).file());
    }

    /** Takes a jar that the deployment downloads from Maven instead, if its name tells an artifact there. */
    private void resolve(Component jar, Deployment deployment) {
        Coordinates artifact = jar.coordinates;
        if (artifact.group.isEmpty() || artifact.version.isEmpty()) {
            return;
        }
        boolean isInLib = deployment.jars().stream()
                .anyMatch(file -> file.location == DeployedFile.Location.LIB && file.name.equals(jar.file));
        try {
            (isInLib ? lib : withJob).add(repository.alone(artifact));
            absent.remove(artifact.key());
        } catch (IOException unresolved) {
            absent.add(artifact.key());
        }
    }

    private List<Path> resolveStock(List<Coordinates> artifacts, FlinkVersion flink) {
        try {
            return repository.withDependencies(artifacts);
        } catch (IOException unresolved) {
            throw new InvalidInputException("smoke could not resolve Flink " + flink.release()
                    + " from Maven. Set clusterLib, or another patch release in flinkVersion. The cause: "
                    + unresolved.getMessage());
        }
    }
}
