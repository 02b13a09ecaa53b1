package io.github.flinkpackaging.analysis.inventory;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.build.EarlierBuild;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.read.archive.Archive;
import io.github.flinkpackaging.read.archive.ArchiveIndex;
import io.github.flinkpackaging.read.archive.JarArchive;
import io.github.flinkpackaging.read.archive.SizeLimit;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.read.bytecode.MalformedClassException;
import io.github.flinkpackaging.read.bytecode.NormalizedClass;
import io.github.flinkpackaging.read.services.ServiceFile;
import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Refuses a jar that the project has moved on from, since a verdict would mix the two. File times play no part. */
public final class StaleJarCheck {
    private final EarlierBuild build;
    private final Inventory inventory;
    private final JobArchives job;

    private StaleJarCheck(EarlierBuild build, Inventory inventory, JobArchives job) {
        this.build = build;
        this.inventory = inventory;
        this.job = job;
    }

    public static void require(CheckRequest request, Inventory inventory) {
        if (request.job == null || request.job.earlierBuild == null || inventory.job == null) {
            return;
        }
        StaleJarCheck check = new StaleJarCheck(request.job.earlierBuild, inventory, inventory.job);
        String change = check.pomChange();
        if (change == null) {
            change = check.moduleChange();
        }
        if (change == null) {
            change = check.dependencyChange();
        }
        if (change != null) {
            throw new InvalidInputException(inventory.job.root.label() + " is out of date, so it was not checked: "
                    + change + ". Build it again, with mvn clean package.");
        }
    }

    private @Nullable String pomChange() {
        Coordinates module = inventory.module.component.coordinates;
        String entry = "META-INF/maven/" + module.group + "/" + module.artifact + "/pom.xml";
        String change = inventory
                .scanContext
                .entryReader
                .read(job.root, entry, SizeLimit.SETTINGS)
                .map(build::pomChangeSince)
                .orElse(null);
        return change == null ? null : "it was built from a pom that differs in " + change;
    }

    /** Only the files that a verdict rests on are compared. */
    private @Nullable String moduleChange() {
        if (inventory.module.source == null) {
            return null;
        }
        Archive module = inventory.module.source.archive;
        List<String> classes = JobArchives.classesOf(module, entry -> true);
        if (classes.stream().allMatch(name -> job.locate(name) == null)) {
            // The jar has a layout of its own, or is not meant to hold the module.
            return null;
        }
        Map<String, String> entries = new LinkedHashMap<>();
        for (String name : classes) {
            entries.put(name + ".class", Objects.requireNonNullElse(job.locate(name), name) + ".class");
        }
        module.forEachName(entry -> {
            boolean isRead =
                    entry.startsWith(ArchiveIndex.SERVICES) || ArchiveIndex.endsWithIgnoringCase(entry, ".sql");
            if (isRead && !mayBeRelocated(entry) && !build.mayFilter(entry)) {
                entries.put(entry, entry);
            }
        });
        for (Map.Entry<String, String> names : entries.entrySet()) {
            String entry = names.getKey();
            if (!job.root.has(names.getValue())) {
                if (!build.mayFilter(entry)) {
                    return "it lacks the module's " + entry;
                }
            } else if (!isPackaged(module, entry, names.getValue()) && !mayBeAnothersCopy(entry)) {
                return "its " + entry + " is not the one that the module has now";
            }
        }
        return null;
    }

    /** A sample of each dependency's classes shows a version that a parent or a BOM has changed. Only shade can be held to
     * that: an assembly resolves the dependencies afresh, and may get other versions than the project does. */
    private @Nullable String dependencyChange() {
        if (job.packaging.tool != Packaging.Tool.SHADE || !job.packaging.relocations.isEmpty()) {
            return null;
        }
        for (OpenedArtifact artifact : inventory.artifacts) {
            if (artifact.source == null || !artifact.component.isPackaged() || !artifact.component.inJar) {
                continue;
            }
            for (String sample : artifact.source.archive.index().sampleClasses()) {
                String entry = sample + ".class";
                if (job.root.has(entry)
                        && !isPackagedFrom(artifact, entry)
                        && inventory.artifacts.stream().noneMatch(other -> isPackagedFrom(other, entry))) {
                    return "its " + entry + " is not that of " + artifact.component + ", which the module has now";
                }
            }
        }
        return null;
    }

    /** Shade takes the module's copy of a file first, unless a filter stops it. Other packagers may take any. */
    private boolean mayBeAnothersCopy(String entry) {
        return (job.packaging.tool != Packaging.Tool.SHADE || build.mayFilter(entry))
                && inventory.artifacts.stream()
                        .anyMatch(artifact -> artifact.component.isPackaged()
                                && artifact.source != null
                                && artifact.source.archive.has(entry));
    }

    private boolean isPackagedFrom(OpenedArtifact artifact, String entry) {
        return artifact.source != null
                && artifact.source.archive.has(entry)
                && isPackaged(artifact.source.archive, entry, entry);
    }

    /** What cannot be read is left to the check to report. */
    private boolean isPackaged(Archive origin, String entry, String nameInJar) {
        if (origin instanceof JarArchive && ((JarArchive) origin).checksumOf(entry) == job.root.checksumOf(nameInJar)) {
            return true;
        }
        byte[] built;
        byte[] packaged;
        try {
            built = origin.read(entry, SizeLimit.SCRIPT).orElse(null);
            packaged = job.root.read(nameInJar, SizeLimit.SCRIPT).orElse(null);
        } catch (IOException unreadable) {
            return true;
        }
        if (built == null || packaged == null || Arrays.equals(built, packaged)) {
            return true;
        }
        if (entry.endsWith(".class")) {
            return isSameClass(built, packaged);
        }
        if (entry.startsWith(ArchiveIndex.SERVICES)) {
            ServiceFile merged = ServiceFile.parse(packaged);
            return ServiceFile.parse(built).providers.stream()
                    .allMatch(provider -> merged.mentions(provider) || mayBeRelocated(provider));
        }
        // A checkout on another system changes the line ends.
        return new String(built, UTF_8).replace("\r", "").equals(new String(packaged, UTF_8).replace("\r", ""));
    }

    private boolean isSameClass(byte[] built, byte[] packaged) {
        List<String> before;
        List<String> after;
        try {
            before = NormalizedClass.words(ClassFile.parse(built));
            after = NormalizedClass.words(ClassFile.parse(packaged));
        } catch (MalformedClassException damaged) {
            return true;
        }
        return before.size() == after.size()
                && IntStream.range(0, before.size())
                        .allMatch(i -> before.get(i).equals(after.get(i)) || mayBeRelocated(before.get(i)));
    }

    private boolean mayBeRelocated(String text) {
        if (job.packaging.tool == Packaging.Tool.UNKNOWN) {
            return Names.dotted(text).contains(".");
        }
        return job.packaging.relocations.stream().anyMatch(relocation -> relocation.mayChange(text));
    }
}
