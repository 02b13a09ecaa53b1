package io.github.flinkpackaging.analysis.inventory;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.flink.ConnectorCatalog;
import io.github.flinkpackaging.flink.ConnectorClient;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.read.archive.JarArchive;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells which component a class comes from, and who else has it. */
public final class ClassOrigins {
    private final Inventory inventory;
    private final Map<ResolvedClass, Component> known = new HashMap<>();

    private final Map<String, Component> byPackage = new HashMap<>();

    public ClassOrigins(Inventory inventory) {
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
        for (OpenedArtifact part : inventory.parts) {
            ClassSource source = inventory.sourceOf(part);
            if (source != null && (source.has(className) || source.has(original))) {
                (part.component.hasScope(Scope.TEST) ? forTests : holders).add(part);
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
        for (OpenedArtifact part : inventory.parts) {
            boolean visible = inventory.isClusterSource(part) || (!forCluster && part.component.inJar);
            if (visible
                    && part.source != null
                    && !part.isDistribution()
                    && part.source.archive.listing().packages().contains(name)) {
                return part.component;
            }
        }
        return null;
    }

    private Component onCluster(ClassSource source) {
        for (OpenedArtifact part : inventory.parts) {
            if (part.source == source) {
                return part.component;
            }
        }
        return inventory.module.component;
    }

    /** Of several artifacts with the class, the one whose bytes are in the jar; else the first, as shade takes it. */
    public Component inJar(String className, ClassSource source) {
        String original = requireNonNull(inventory.job).originalName(className);
        long checksum = ((JarArchive) source.archive).checksumOf(className + ".class");
        Component first = null;
        for (OpenedArtifact part : inventory.parts) {
            if (part.component.inJar
                    && part.source != null
                    && (part.has(className) || (!original.equals(className) && part.has(original)))) {
                if (!(part.source.archive instanceof JarArchive)
                        || ((JarArchive) part.source.archive).checksumOf(className + ".class") == checksum) {
                    return part.component;
                }
                first = first == null || (!first.isPackaged() && part.component.isPackaged()) ? part.component : first;
            }
        }
        return first != null ? first : byPackage.computeIfAbsent(Names.packageOf(className) + "/", this::recognised);
    }

    /** With no pom, a class belongs to the well-known connector whose factories are in the same tree of packages. */
    private Component recognised(String packageName) {
        for (OpenedArtifact part : inventory.parts) {
            if (part.component.kind != Component.Kind.RECOGNISED) {
                continue;
            }
            for (ConnectorCatalog.Entry entry : ConnectorCatalog.entriesOf(part.component.coordinates)) {
                for (String factory : entry.classes) {
                    String home = Names.packageOf(Names.internal(factory))
                            .replaceFirst("(/core)?/(table|catalog|factory)\\b.*", "");
                    if (packageName.startsWith(home + "/") || shareConnector(packageName, Names.internal(factory))) {
                        return part.component;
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
