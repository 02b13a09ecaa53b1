package io.github.flinkpackaging.explain;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.archive.Listing;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.inventory.Inventory;
import io.github.flinkpackaging.inventory.JobArchives;
import io.github.flinkpackaging.inventory.Part;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.snapshot.Component;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Gives each entry of a job's jar to the first bundled artifact that has it, as a packager does. */
final class ShareScan {

    private final Inventory inventory;
    private final JobArchives job;
    private final Poms poms;
    private final Set<String> unclaimed = new LinkedHashSet<>();
    private final Map<String, Share> shares = new TreeMap<>();

    ShareScan(Inventory inventory, Poms poms) {
        this.inventory = inventory;
        this.job = requireNonNull(inventory.job);
        this.poms = poms;
    }

    /** The largest first. */
    List<Share> shares() {
        job.root.forEachName(unclaimed::add);
        for (Part part : inventory.parts) {
            Component artifact = part.component;
            if (part.source != null
                    && (artifact.isPackaged() || (artifact.inJar && !job.sources.contains(part.source)))) {
                Coordinates through = artifact.via().isEmpty() ? null : artifact.declaredAs();
                part.source.archive.forEachName(entry -> {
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
        List<Share> sorted = new ArrayList<>(shares.values());
        sorted.sort(Comparator.comparingLong(Share::bytes).reversed());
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
        shares.computeIfAbsent(name, first -> new Share(name, through))
                .add(job.root.compressedSizeOf(entry), Listing.className(entry), inventory.classPath);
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
