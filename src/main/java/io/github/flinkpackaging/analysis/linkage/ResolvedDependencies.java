package io.github.flinkpackaging.analysis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassPath;
import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.inventory.Inventory;
import io.github.flinkpackaging.analysis.inventory.JobArchives;
import io.github.flinkpackaging.analysis.inventory.OpenedArtifact;
import io.github.flinkpackaging.flink.AnnotationLibraries;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.StockDistribution;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.Versions;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.model.build.PomDependency;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.read.archive.JarArchive;
import io.github.flinkpackaging.read.bytecode.ClassMember;
import io.github.flinkpackaging.read.bytecode.ClassOutline;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What has become of each dependency: whether a library that asks for it finds it whole, and in which version. */
final class ResolvedDependencies {
    private final Inventory inventory;
    private final StockDistribution stock;
    private final Map<String, OpenedArtifact> dependencies = new LinkedHashMap<>();

    /** The versions of the libraries in lib/, by artifact. A jar's name does not tell its group. */
    private final Map<String, String> onCluster = new HashMap<>();

    private final Map<OpenedArtifact, Set<String>> altered = new HashMap<>();
    private @Nullable List<OpenedArtifact> providedAndAbsent;

    ResolvedDependencies(Inventory inventory, Collection<OpenedArtifact> embedded, StockDistribution stock) {
        this.inventory = inventory;
        this.stock = stock;
        for (OpenedArtifact artifact : inventory.artifacts) {
            if (artifact.component.dependency != null) {
                dependencies.putIfAbsent(artifact.component.key(), artifact);
            } else if (artifact.component.onCluster) {
                onCluster.putIfAbsent(
                        artifact.component.coordinates.baseName(), artifact.component.coordinates.version);
            }
        }
        for (OpenedArtifact artifact : embedded) {
            dependencies.put(artifact.component.key(), artifact);
        }
        for (Coordinates library : stock.libraries()) {
            onCluster.putIfAbsent(library.baseName(), library.version);
        }
    }

    Collection<OpenedArtifact> dependencies() {
        return dependencies.values();
    }

    @Nullable
    OpenedArtifact dependency(Coordinates artifact) {
        return dependencies.get(artifact.key());
    }

    /** The libraries that the pom leaves to the cluster, and that the cluster lacks. Flink's own, and what they bring, are none. */
    List<OpenedArtifact> providedAndAbsent() {
        if (providedAndAbsent == null) {
            providedAndAbsent = List.copyOf(findProvidedAndAbsent());
        }
        return providedAndAbsent;
    }

    private List<OpenedArtifact> findProvidedAndAbsent() {
        List<OpenedArtifact> absent = new ArrayList<>();
        for (OpenedArtifact artifact : dependencies.values()) {
            Component component = artifact.component;
            if (component.hasScope(Scope.PROVIDED)
                    && !component.onCluster
                    && !component.isConnector
                    && artifact.source != null
                    && !component.declaredAs().group.equals(FlinkModule.GROUP)
                    && artifact.source.archive.index().sampleClasses().stream()
                            .anyMatch(name -> inventory.classPath.resolve(name).isMissing())) {
                absent.add(artifact);
            }
        }
        return absent;
    }

    /** Flink's own modules are left out, since the walk checks every reference to them. */
    boolean meet(PomDependency requirement) {
        Coordinates wanted = requirement.artifact;
        OpenedArtifact got = dependency(wanted);
        if (stock.holds(wanted) || AnnotationLibraries.include(wanted)) {
            return true;
        }
        if (got != null && got.component.kind == Component.Kind.EMBEDDED) {
            return got.component.coordinates.version.equals(wanted.version);
        }
        if (got != null && (got.component.onCluster || isLoadedFromJar(got))) {
            return got.component.coordinates.version.equals(wanted.version)
                    && (got.component.onCluster || alteredClassesOf(got).isEmpty());
        }
        String supplied = onCluster.get(wanted.baseName());
        if (supplied != null) {
            // Nearly every library asks for some patch release of SLF4J 1.7, and lib/ has the last.
            return Versions.patches(supplied, wanted.version);
        }
        return !requirement.isRequired && (got == null || !got.component.inJar);
    }

    /** Whether it is bundled, and no copy in lib/ wins over it. */
    boolean isLoadedFromJar(OpenedArtifact artifact) {
        if (!artifact.component.inJar || artifact.source == null || artifact.isDistribution()) {
            return false;
        }
        for (String sample : artifact.source.archive.index().sampleClasses()) {
            if (inventory.classPath.isHiddenByCluster(sample)
                    && requireNonNull(inventory.job).has(sample)) {
                return false;
            }
        }
        return true;
    }

    /** Whether a library carries an artifact inside itself, as the pom that its packager copied along shows. */
    boolean holds(Component library, Coordinates artifact) {
        OpenedArtifact opened = dependency(library.coordinates);
        return opened != null
                && opened.source != null
                && opened.source.archive.has("META-INF/maven/" + artifact.group + "/" + artifact.artifact + "/pom.xml");
    }

    /** The classes of a bundled artifact that the jar lacks, or has in another artifact's copy that links differently. */
    Set<String> alteredClassesOf(OpenedArtifact artifact) {
        Set<String> classes = altered.get(artifact);
        if (classes == null) {
            classes = new HashSet<>();
            addOverwritten(artifact, classes);
            addFiltered(artifact, classes);
            altered.put(artifact, classes);
        }
        return classes;
    }

    private void addOverwritten(OpenedArtifact artifact, Set<String> classes) {
        ClassSource source = requireNonNull(artifact.source);
        Set<String> shared = new HashSet<>();
        for (String name : source.archive.index().packages()) {
            if (inventory.origins.bundledWith(name).size() > 1) {
                shared.add(name);
            }
        }
        if (shared.isEmpty()) {
            return;
        }
        for (String name : JobArchives.classesOf(source.archive, entry -> shared.contains(Names.packageOf(entry)))) {
            for (OpenedArtifact other : inventory.origins.bundledWith(Names.packageOf(name))) {
                if (other != artifact
                        && !other.isDistribution()
                        && other.has(name)
                        && !areAlike(source, requireNonNull(other.source), name)
                        && !hasWon(source, name)) {
                    classes.add(name);
                }
            }
        }
    }

    private boolean hasWon(ClassSource source, String className) {
        ClassSource jar = requireNonNull(inventory.job).sources.get(0);
        return jar.has(className) && areAlike(source, jar, className);
    }

    private static boolean areAlike(ClassSource one, ClassSource other, String className) {
        String entry = className + ".class";
        if (one.archive instanceof JarArchive
                && other.archive instanceof JarArchive
                && ((JarArchive) one.archive).checksumOf(entry) == ((JarArchive) other.archive).checksumOf(entry)) {
            return true;
        }
        return linksOf(one, className).equals(linksOf(other, className));
    }

    /** What other classes can link to. Bytes say little, since shading rewrites them. */
    private static Set<String> linksOf(ClassSource source, String className) {
        ClassOutline type = ClassPath.of(source).resolve(className).outline;
        Set<String> links = new HashSet<>();
        if (type != null) {
            links.add(type.access + " " + type.supertypes);
            for (ClassMember member : type.members()) {
                if (!Modifier.isPrivate(member.access)) {
                    links.add(member.access + " " + member.signature);
                }
            }
        }
        return links;
    }

    private void addFiltered(OpenedArtifact artifact, Set<String> classes) {
        JobArchives job = requireNonNull(inventory.job);
        if (job.packaging.tool == Packaging.Tool.SHADE && !job.packaging.has(Packaging.Feature.FILTERS)) {
            return;
        }
        for (String name : JobArchives.classesOf(requireNonNull(artifact.source).archive, entry -> true)) {
            if (job.locate(name) == null) {
                classes.add(name);
            }
        }
    }
}
