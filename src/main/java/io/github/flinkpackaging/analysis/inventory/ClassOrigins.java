package io.github.flinkpackaging.analysis.inventory;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.flink.ConnectorCatalog;
import io.github.flinkpackaging.flink.ConnectorClient;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.read.archive.Archive;
import io.github.flinkpackaging.read.archive.JarArchive;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells which component a class comes from, and who else has it. */
public final class ClassOrigins {
    private final Inventory inventory;
    private final Map<ResolvedClass, Component> known = new HashMap<>();

    private final Map<String, Component> byPackage = new HashMap<>();
    private @Nullable Map<String, List<OpenedArtifact>> bundledByPackage;

    ClassOrigins(Inventory inventory) {
        this.inventory = inventory;
    }

    /** The component whose copy is loaded; null for a class that is missing, unseen or the JDK's. */
    public @Nullable Component of(ResolvedClass type) {
        if (type.source == null) {
            return null;
        }
        Component origin = known.get(type);
        if (origin == null) {
            origin = type.onCluster ? onCluster(type.source) : inJar(type.name, type.source);
            known.put(type, origin);
        }
        return origin;
    }

    /** The parts that have a class, whether or not their copy is loaded. Tests' dependencies come last. */
    public List<OpenedArtifact> holders(String className) {
        String original = inventory.job == null ? className : inventory.job.originalName(className);
        List<OpenedArtifact> holders = new ArrayList<>();
        List<OpenedArtifact> forTests = new ArrayList<>();
        for (OpenedArtifact artifact : inventory.artifacts) {
            ClassSource source = inventory.sourceOf(artifact);
            if (source != null && (source.has(className) || (!original.equals(className) && source.has(original)))) {
                (artifact.component.hasScope(Scope.TEST) ? forTests : holders).add(artifact);
            }
        }
        holders.addAll(forTests);
        return holders;
    }

    public @Nullable Component holder(String className) {
        List<OpenedArtifact> holders = holders(className);
        return holders.isEmpty() ? null : holders.get(0).component;
    }

    /** Whoever supplies the other classes of a missing class's package to a caller. */
    public @Nullable Component ofPackage(String className, boolean forCluster) {
        String name = Names.packageOf(className);
        for (OpenedArtifact artifact : inventory.artifacts) {
            boolean visible = inventory.isClusterSource(artifact) || (!forCluster && artifact.component.inJar);
            if (visible
                    && artifact.source != null
                    && !artifact.isDistribution()
                    && artifact.source.archive.index().packages().contains(name)) {
                return artifact.component;
            }
        }
        return null;
    }

    private Component onCluster(ClassSource source) {
        for (OpenedArtifact artifact : inventory.artifacts) {
            if (artifact.source == source) {
                return artifact.component;
            }
        }
        return inventory.module.component;
    }

    /** Of several artifacts with the class, the one whose bytes are in the jar; else the first, as shade takes it. */
    public Component inJar(String className, ClassSource source) {
        String original = requireNonNull(inventory.job).originalName(className);
        List<OpenedArtifact> candidates = new ArrayList<>(bundledWith(Names.packageOf(className)));
        if (!original.equals(className)) {
            candidates.addAll(bundledWith(Names.packageOf(original)));
            candidates.sort(Comparator.comparing(inventory.artifacts::indexOf));
        }
        Component first = null;
        for (OpenedArtifact artifact : candidates) {
            if (artifact.has(className) || (!original.equals(className) && artifact.has(original))) {
                if (candidates.size() == 1 || hasBytesOf(artifact, source, className)) {
                    return artifact.component;
                }
                first = first == null || (!first.isPackaged() && artifact.component.isPackaged())
                        ? artifact.component
                        : first;
            }
        }
        return first != null ? first : byPackage.computeIfAbsent(Names.packageOf(className) + "/", this::recognized);
    }

    /** A folder is taken to have them. */
    private static boolean hasBytesOf(OpenedArtifact artifact, ClassSource jar, String className) {
        Archive archive = requireNonNull(artifact.source).archive;
        String entry = className + ".class";
        return !(archive instanceof JarArchive)
                || ((JarArchive) archive).checksumOf(entry) == ((JarArchive) jar.archive).checksumOf(entry);
    }

    /** The artifacts in the jar that have classes in a package, in class path order. */
    public List<OpenedArtifact> bundledWith(String packageName) {
        if (bundledByPackage == null) {
            bundledByPackage = indexBundled();
        }
        return bundledByPackage.getOrDefault(packageName, List.of());
    }

    private Map<String, List<OpenedArtifact>> indexBundled() {
        Map<String, List<OpenedArtifact>> index = new HashMap<>();
        for (OpenedArtifact artifact : inventory.artifacts) {
            if (artifact.component.inJar && artifact.source != null) {
                for (String name : artifact.source.archive.index().packages()) {
                    index.computeIfAbsent(name, first -> new ArrayList<>()).add(artifact);
                }
            }
        }
        return index;
    }

    /** With no pom, a class belongs to the well-known connector whose factories are in the same tree of packages. */
    private Component recognized(String packageName) {
        for (OpenedArtifact artifact : inventory.artifacts) {
            if (artifact.component.kind != Component.Kind.RECOGNISED) {
                continue;
            }
            for (ConnectorCatalog.Entry entry : ConnectorCatalog.entriesOf(artifact.component.coordinates)) {
                for (String factory : entry.classes) {
                    String home = Names.packageOf(Names.internal(factory))
                            .replaceFirst("(/core)?/(table|catalog|factory)\\b.*", "");
                    if (packageName.startsWith(home + "/") || shareConnector(packageName, Names.internal(factory))) {
                        return artifact.component;
                    }
                }
            }
        }
        return inventory.module.component;
    }

    /** Older connectors have a second tree of packages. */
    private static boolean shareConnector(String one, String other) {
        for (ConnectorClient client : ConnectorClient.all()) {
            if (client.sqlArtifact != null
                    && Names.startsWithAny(one, client.connectorPackages)
                    && Names.startsWithAny(other, client.connectorPackages)) {
                return true;
            }
        }
        return false;
    }
}
