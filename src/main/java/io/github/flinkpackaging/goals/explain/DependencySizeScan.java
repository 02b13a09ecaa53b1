package io.github.flinkpackaging.goals.explain;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.inventory.Inventory;
import io.github.flinkpackaging.analysis.inventory.JobArchives;
import io.github.flinkpackaging.analysis.inventory.OpenedArtifact;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.read.archive.ArchiveIndex;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Gives each entry of a job's jar to the first bundled artifact that has it, as a packager does. */
final class DependencySizeScan {

    private final Inventory inventory;
    private final JobArchives job;
    private final LibraryPoms poms;
    private final Set<String> unclaimed = new LinkedHashSet<>();
    private final Map<String, DependencySize> sizes = new TreeMap<>();

    DependencySizeScan(Inventory inventory, LibraryPoms poms) {
        this.inventory = inventory;
        this.job = requireNonNull(inventory.job);
        this.poms = poms;
    }

    /** The largest first. */
    List<DependencySize> sizes() {
        job.root.forEachName(unclaimed::add);
        for (OpenedArtifact opened : inventory.artifacts) {
            Component artifact = opened.component;
            if (opened.source != null
                    && (artifact.isPackaged() || (artifact.inJar && !job.sources.contains(opened.source)))) {
                Coordinates through = artifact.via().isEmpty() ? null : artifact.declaredAs();
                opened.source.archive.forEachName(entry -> {
                    String inJar = nameInJar(entry);
                    if (unclaimed.remove(inJar)) {
                        add(inJar, artifact.toString(), through);
                    }
                });
            }
        }
        for (String entry : unclaimed) {
            List<Coordinates> path = poms.inferredPathTo(entry);
            add(
                    entry,
                    path.isEmpty() ? homeOf(entry) : path.get(path.size() - 1).toString(),
                    null);
        }
        List<DependencySize> sorted = new ArrayList<>(sizes.values());
        sorted.sort(Comparator.comparingLong(DependencySize::bytes).reversed());
        return sorted;
    }

    private String nameInJar(String entry) {
        int suffix = entry.indexOf('.', entry.lastIndexOf('/') + 1);
        if (unclaimed.contains(entry) || suffix < 0) {
            return entry;
        }
        return job.packaging.relocatedNames(Names.dotted(entry.substring(0, suffix))).stream()
                .map(name -> Names.internal(name) + entry.substring(suffix))
                .filter(unclaimed::contains)
                .findFirst()
                .orElse(entry);
    }

    private void add(String entry, String name, @Nullable Coordinates through) {
        sizes.computeIfAbsent(name, first -> new DependencySize(name, through))
                .add(job.root.compressedSizeOf(entry), ArchiveIndex.className(entry), inventory.classPath);
    }

    /** A nested jar stands for itself; anything else for its project's packages, or its folder. */
    private static String homeOf(String entry) {
        String folder = Names.packageOf(entry);
        if (entry.endsWith(".jar") || folder.isEmpty()) {
            return entry;
        }
        if (folder.startsWith("META-INF")) {
            return "META-INF/";
        }
        return Names.firstSegments(folder, folder.startsWith(FlinkModule.PACKAGE) ? 5 : 3) + "/";
    }
}
