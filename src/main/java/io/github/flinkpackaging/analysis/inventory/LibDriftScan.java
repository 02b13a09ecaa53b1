package io.github.flinkpackaging.analysis.inventory;

import io.github.flinkpackaging.analysis.facts.Cluster;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.archive.JarArchive;
import io.github.flinkpackaging.read.deployment.DeployedFile;
import io.github.flinkpackaging.read.deployment.Deployment;
import io.github.flinkpackaging.read.deployment.image.ImagePaths;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Finds the artifacts that are missing from one of a cluster's lib/ folders or processes, or differ between them. */
final class LibDriftScan {
    private final Set<String> holders = new LinkedHashSet<>();

    /** By artifact and then by holder: each copy's description, by what tells it from other copies. */
    private final SortedMap<String, Map<String, SortedMap<String, String>>> copies = new TreeMap<>();

    private final Map<String, SourceLocation> locations = new HashMap<>();

    /** Artifacts that cannot be compared. */
    private final Set<String> unknown = new HashSet<>();

    private LibDriftScan() {}

    /** Real folders are compared by the jars' contents. */
    static List<Cluster.Drift> of(List<LibFolder> folders) {
        LibDriftScan scan = new LibDriftScan();
        if (folders.size() > 1) {
            for (LibFolder folder : folders) {
                scan.addFolder(folder);
            }
        }
        return scan.drift();
    }

    /** Processes are compared by the jars' names, unless one has jars that may be anything. */
    static List<Cluster.Drift> of(Deployment deployment) {
        LibDriftScan scan = new LibDriftScan();
        for (Map.Entry<String, List<DeployedFile>> process : deployment.jarsByProcess.entrySet()) {
            scan.holders.add(process.getKey());
            for (DeployedFile jar : process.getValue()) {
                boolean isLoadedByAll = jar.location == DeployedFile.Location.WITH_JOB
                        ? deployment.isApplication
                        : jar.location != DeployedFile.Location.ELSEWHERE;
                if (isLoadedByAll && !scan.addDeployed(process.getKey(), jar)) {
                    return List.of();
                }
            }
        }
        return deployment.jarsByProcess.size() > 1 ? scan.drift() : List.of();
    }

    private void addFolder(LibFolder folder) {
        holders.add(folder.label);
        for (OpenedArtifact jar : folder.jars.inClassPathOrder()) {
            if (jar.source == null) {
                // A jar that cannot be read is a finding of its own.
                unknown.add(jar.component.key());
            } else {
                String checksum = Long.toHexString(((JarArchive) jar.source.archive).contentChecksum());
                String path = jar.component.toString().substring(folder.label.length() + 1);
                add(jar.component.key(), folder.label, checksum, path + " (content " + checksum + ")");
            }
        }
    }

    /** Returns whether the jar is one file, with a name. */
    private boolean addDeployed(String process, DeployedFile jar) {
        Coordinates named =
                ImagePaths.isExact(jar.name) ? JarNames.fromFileName(jar.name) : JarNames.fromGlob(jar.name);
        if (named == null) {
            return false;
        }
        // A metric reporter serves one process, and a stock jar is in the others anyway.
        FlinkModule module = FlinkModule.of(named);
        boolean isOptional = jar.location == DeployedFile.Location.PLUGINS && !jar.name.contains("-fs-");
        if (isOptional || !ImagePaths.isExact(jar.name) || (module != null && module.isInSomeStockLib())) {
            unknown.add(named.key());
        }
        locations.putIfAbsent(named.key(), jar.content.location);
        add(named.key(), process, jar.name, jar.name + SourceLocation.at(jar.content.location));
        return true;
    }

    private void add(String artifact, String holder, String identity, String description) {
        copies.computeIfAbsent(artifact, key -> new HashMap<>())
                .computeIfAbsent(holder, key -> new TreeMap<>())
                .put(identity, description);
    }

    private List<Cluster.Drift> drift() {
        copies.keySet().removeAll(unknown);
        List<Cluster.Drift> drift = new ArrayList<>();
        for (Map.Entry<String, Map<String, SortedMap<String, String>>> artifact : copies.entrySet()) {
            Map<String, String> byHolder = new LinkedHashMap<>();
            Set<Set<String>> variants = new HashSet<>();
            for (String holder : holders) {
                SortedMap<String, String> held = artifact.getValue().getOrDefault(holder, new TreeMap<>());
                byHolder.put(holder, held.isEmpty() ? "missing" : String.join(", ", held.values()));
                variants.add(held.keySet());
            }
            if (variants.size() > 1) {
                drift.add(new Cluster.Drift(artifact.getKey(), byHolder, locations.get(artifact.getKey())));
            }
        }
        return drift;
    }
}
