package io.github.flinkpackaging.goals.explain;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.inventory.ClassOrigins;
import io.github.flinkpackaging.analysis.inventory.Inventory;
import io.github.flinkpackaging.analysis.inventory.JobArchives;
import io.github.flinkpackaging.analysis.inventory.OpenedArtifact;
import io.github.flinkpackaging.analysis.inventory.StockJar;
import io.github.flinkpackaging.goals.explain.ClassCopy.Fate;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.read.archive.EntryReader;
import io.github.flinkpackaging.read.archive.SizeLimit;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.read.bytecode.ClassMember;
import io.github.flinkpackaging.read.bytecode.MalformedClassException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds every copy of a class: in the job's jar, on the cluster, and in dependencies that reached neither. */
final class ClassCopyScan {
    private final Inventory inventory;
    private final ClassOrigins origins;
    private final JobArchives job;
    private final LibraryPoms poms;
    private final EntryReader entryReader;
    private final ClassQuery query;
    private final String entry;
    private final ResolvedClass loaded;
    private final List<ClassCopy> copies = new ArrayList<>();

    ClassCopyScan(ClassQuery query, Inventory inventory, LibraryPoms poms, EntryReader entryReader) {
        this.poms = poms;
        this.inventory = inventory;
        this.origins = inventory.origins;
        this.job = requireNonNull(inventory.job);
        this.entryReader = entryReader;
        this.query = query;
        this.entry = query.className + ".class";
        this.loaded = inventory.classPath.resolve(query.className);
    }

    /** The loaded one first. */
    List<ClassCopy> copies(List<ClassSource> ignoredJars) {
        String name = query.className;
        String relocated = job.locate(name);
        for (ClassSource source : job.sources) {
            if (source.has(name)) {
                add(
                        source == loaded.source ? Fate.LOADED : Fate.HIDDEN,
                        origins.inJar(name, source),
                        source.archive.label(),
                        source,
                        entry);
            }
            source.archive.forEachName(other -> {
                if (!other.equals(entry) && (other.endsWith("/" + entry) || other.equals(relocated + ".class"))) {
                    String otherName = other.substring(0, other.length() - ".class".length());
                    add(
                            Fate.RENAMED,
                            origins.inJar(otherName, source),
                            source.archive.label() + "!/" + other,
                            source,
                            other);
                }
            });
        }
        for (ClassSource source : ignoredJars) {
            if (source.has(name)) {
                add(Fate.IN_IGNORED_JAR, origins.inJar(name, source), source.archive.label(), source, entry);
            }
        }
        for (OpenedArtifact artifact : origins.holders(name)) {
            ClassSource source = requireNonNull(inventory.sourceOf(artifact));
            if (copies.stream().noneMatch(copy -> copy.origin == artifact.component) && !job.sources.contains(source)) {
                add(
                        fateOf(artifact),
                        artifact.component,
                        null,
                        source,
                        source.has(name) ? entry : job.originalName(name) + ".class");
            }
        }
        copies.sort(Comparator.comparing(copy -> copy.fate));
        return copies;
    }

    private Fate fateOf(OpenedArtifact artifact) {
        if (inventory.isClusterSource(artifact)) {
            if (artifact.source == loaded.source) {
                return Fate.LOADED;
            }
            return artifact.source == inventory.classPath.resolveOnCluster(query.className).source
                    ? Fate.LOADED_BY_CLUSTER
                    : Fate.HIDDEN;
        }
        boolean isBundled =
                artifact.component.inJar && (artifact.component.isPackaged() || artifact == inventory.module);
        return isBundled && job.locate(query.className) != null ? Fate.OVERWRITTEN : Fate.LEFT_OUT;
    }

    private void add(Fate fate, Component origin, @Nullable String inJob, ClassSource source, String copyEntry) {
        byte[] bytes =
                entryReader.read(source.archive, copyEntry, SizeLimit.CLASS).orElse(new byte[0]);
        List<Coordinates> path = new ArrayList<>(origin.via());
        if (origin.dependency != null) {
            path.add(origin.coordinates);
        } else if (source.archive == job.root) {
            path.addAll(poms.inferredPathTo(copyEntry));
        }
        copies.add(new ClassCopy(
                fate,
                origin,
                path,
                inJob,
                fate == Fate.RENAMED ? null : isSameAsLoaded(source, bytes),
                members(bytes)));
    }

    /** The classes of a stock lib/ are recorded without their bytes, and a relocation rewrites the job's. */
    private @Nullable Boolean isSameAsLoaded(ClassSource source, byte[] bytes) {
        ClassSource winner = loaded.source;
        if (winner == null
                || winner == source
                || winner.archive instanceof StockJar
                || source.archive instanceof StockJar) {
            return null;
        }
        if (Arrays.equals(
                bytes, entryReader.read(winner.archive, entry, SizeLimit.CLASS).orElse(null))) {
            return true;
        }
        return job.packaging.relocations.isEmpty() ? Boolean.FALSE : null;
    }

    private @Nullable List<ClassMember> members(byte[] bytes) {
        try {
            return ClassFile.parse(bytes).members().stream()
                    .filter(member -> member.name.equals(query.member))
                    .collect(Collectors.toList());
        } catch (MalformedClassException malformed) {
            return null;
        }
    }
}
