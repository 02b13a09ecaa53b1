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
    private final EntryReader damage;
    private final ClassQuery question;
    private final String entry;
    private final ResolvedClass loaded;
    private final List<ClassCopy> copies = new ArrayList<>();

    ClassCopyScan(ClassQuery question, Inventory inventory, LibraryPoms poms, EntryReader damage) {
        this.poms = poms;
        this.inventory = inventory;
        this.origins = new ClassOrigins(inventory);
        this.job = requireNonNull(inventory.job);
        this.damage = damage;
        this.question = question;
        this.entry = question.className + ".class";
        this.loaded = inventory.classPath.resolve(question.className);
    }

    /** The loaded one first. */
    List<ClassCopy> copies(List<ClassSource> ignoredJars) {
        String name = question.className;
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
        for (OpenedArtifact part : origins.holders(name)) {
            ClassSource source = requireNonNull(inventory.sourceOf(part));
            if (copies.stream().noneMatch(copy -> copy.origin == part.component) && !job.sources.contains(source)) {
                add(
                        fateOf(part),
                        part.component,
                        null,
                        source,
                        source.has(name) ? entry : job.originalName(name) + ".class");
            }
        }
        copies.sort(Comparator.comparing(copy -> copy.fate));
        return copies;
    }

    private Fate fateOf(OpenedArtifact part) {
        if (inventory.isClusterSource(part)) {
            if (part.source == loaded.source) {
                return Fate.LOADED;
            }
            return part.source == inventory.classPath.resolveOnCluster(question.className).source
                    ? Fate.LOADED_BY_CLUSTER
                    : Fate.HIDDEN;
        }
        boolean isBundled = part.component.inJar && (part.component.isPackaged() || part == inventory.module);
        return isBundled && job.locate(question.className) != null ? Fate.OVERWRITTEN : Fate.LEFT_OUT;
    }

    private void add(Fate fate, Component origin, @Nullable String inJob, ClassSource source, String copyEntry) {
        byte[] bytes = damage.read(source.archive, copyEntry, SizeLimit.CLASS).orElse(new byte[0]);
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
                bytes, damage.read(winner.archive, entry, SizeLimit.CLASS).orElse(null))) {
            return true;
        }
        return job.packaging.relocations.isEmpty() ? Boolean.FALSE : null;
    }

    private @Nullable List<ClassMember> members(byte[] bytes) {
        try {
            return ClassFile.parse(bytes).members().stream()
                    .filter(member -> member.name.equals(question.member))
                    .collect(Collectors.toList());
        } catch (MalformedClassException malformed) {
            return null;
        }
    }
}
