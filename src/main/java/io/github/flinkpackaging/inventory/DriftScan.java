package io.github.flinkpackaging.inventory;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.archive.Jar;
import io.github.flinkpackaging.snapshot.Cluster;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.StringJoiner;
import java.util.TreeSet;

/** Finds the artifacts that are missing from one of several lib/ folders, or differ between them. */
final class DriftScan {
    private DriftScan() {}

    /** @param folders each lib/ by the name that reports give it */
    static List<Cluster.Drift> of(Map<String, LibJars> folders) {
        if (folders.size() < 2) {
            return List.of();
        }
        SortedSet<String> artifacts = new TreeSet<>();
        Set<String> unreadable = new HashSet<>();
        for (LibJars folder : folders.values()) {
            for (Part jar : folder.inClassPathOrder()) {
                (jar.source == null ? unreadable : artifacts).add(jar.component.key());
            }
        }
        // A jar that cannot be read is a finding of its own.
        artifacts.removeAll(unreadable);
        List<Cluster.Drift> drift = new ArrayList<>();
        for (String artifact : artifacts) {
            Map<String, String> byFolder = new LinkedHashMap<>();
            Set<List<Long>> contents = new HashSet<>();
            for (Map.Entry<String, LibJars> folder : folders.entrySet()) {
                StringJoiner names = new StringJoiner(", ").setEmptyValue("missing");
                List<Long> checksums = new ArrayList<>();
                folder.getValue().pathsOf(artifact).forEach((path, jar) -> {
                    long checksum = ((Jar) requireNonNull(jar.source).archive).contentChecksum();
                    names.add(path + " (content " + Long.toHexString(checksum) + ")");
                    checksums.add(checksum);
                });
                byFolder.put(folder.getKey(), names.toString());
                contents.add(checksums);
            }
            if (contents.size() > 1) {
                drift.add(new Cluster.Drift(artifact, byFolder));
            }
        }
        return drift;
    }
}
