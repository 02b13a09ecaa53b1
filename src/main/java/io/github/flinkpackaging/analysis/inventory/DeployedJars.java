package io.github.flinkpackaging.analysis.inventory;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.read.deployment.DeployedFile;
import io.github.flinkpackaging.read.deployment.Deployment;
import io.github.flinkpackaging.read.deployment.image.ImagePaths;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The jars that a deployment adds to a stock Flink, and those that go with the job. */
final class DeployedJars {
    /** What is added to lib/ and could be opened. */
    final LibJars lib = new LibJars();

    /** What is on the job's class path and could be opened. */
    final List<OpenedArtifact> withJob = new ArrayList<>();

    /** What is known by its name alone. It is taken to be on the cluster, wherever it is put. */
    final List<OpenedArtifact> named = new ArrayList<>();

    /** What may hold anything. */
    final List<AddedJar> nameless = new ArrayList<>();

    private final ScanContext scanContext;

    DeployedJars(ScanContext scanContext) {
        this.scanContext = scanContext;
    }

    /** Of an artifact that differs between the processes, the first one's jar counts: the drift is one finding. */
    void addLib(CheckRequest request) {
        Set<String> earlier = new HashSet<>();
        for (Map.Entry<String, List<DeployedFile>> process : request.deployment.jarsByProcess.entrySet()) {
            Set<String> own = new HashSet<>();
            for (DeployedFile file : process.getValue()) {
                if (file.location == DeployedFile.Location.LIB) {
                    AddedJar jar = AddedJar.of(file, request);
                    String artifact = jar.coordinates == null ? jar.toString() : jar.coordinates.key();
                    own.add(artifact);
                    if (!earlier.contains(artifact)) {
                        addToLib(file.path.replaceFirst(".*?/lib/", ""), jar);
                    }
                }
            }
            earlier.addAll(own);
        }
    }

    void addWithJob(List<AddedJar> jars) {
        for (AddedJar jar : jars) {
            if (jar.file == null) {
                addUnopened(jar);
            } else {
                OpenedArtifact artifact = LibFolder.open(jar.file, jar.name, scanContext);
                withJob.add(new OpenedArtifact(artifact.component.withJob().addedAt(jar.location), artifact.source));
            }
        }
    }

    /** Whether a jar of a stock lib/ is taken out. One whose replacement cannot be opened stands in for that. */
    boolean removes(Coordinates stockJar, Deployment deployment) {
        for (OpenedArtifact artifact : named) {
            if (stockJar.baseName().startsWith(artifact.component.coordinates.baseName())) {
                return false;
            }
        }
        for (String glob : deployment.removedFromLib) {
            Coordinates removed = JarNames.fromGlob(glob);
            if (ImagePaths.matches(glob, stockJar.artifact + "-" + stockJar.version + ".jar")
                    || (removed != null && removed.baseName().equals(stockJar.baseName()))) {
                return nameless.isEmpty() && !stockJar.baseName().equals(LibJars.DIST);
            }
        }
        return false;
    }

    private void addToLib(String path, AddedJar jar) {
        if (jar.file == null) {
            addUnopened(jar);
        } else {
            OpenedArtifact artifact = LibFolder.open(jar.file, jar.name, scanContext);
            lib.add(path, new OpenedArtifact(artifact.component.addedAt(jar.location), artifact.source));
        }
    }

    private void addUnopened(AddedJar jar) {
        if (jar.coordinates == null) {
            nameless.add(jar);
        } else {
            named.add(new OpenedArtifact(
                    Component.named(jar.coordinates, jar.name).addedAt(jar.location), null));
        }
    }
}
