package io.github.flinkpackaging.inventory;

import io.github.flinkpackaging.archive.Folder;
import io.github.flinkpackaging.archive.Jar;
import io.github.flinkpackaging.classpath.ClassSource;
import io.github.flinkpackaging.flink.Connectors;
import io.github.flinkpackaging.flink.Distribution;
import io.github.flinkpackaging.flink.FileSystemPlugin;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.snapshot.Cluster;
import io.github.flinkpackaging.snapshot.Component;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.StringJoiner;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A real lib/ folder, in the order in which Flink's scripts put its jars on the class path. */
final class LibFolder {
    private static final String DIST = "flink-dist";

    final String label;
    final List<Part> parts = new ArrayList<>();

    private final Path folder;
    private final Workspace workspace;

    LibFolder(Path libOrHome, Workspace workspace) {
        this.workspace = workspace;
        this.folder = Files.isDirectory(libOrHome.resolve("lib")) ? libOrHome.resolve("lib") : libOrHome;
        this.label = workspace.settings.display(folder);
        if (!Files.isDirectory(folder)) {
            throw new InvalidInputException(
                    "clusterLib " + label + (Files.exists(folder) ? " is a file" : " does not exist")
                            + ". It takes a Flink lib/ folder or a Flink home.");
        }
        List<Part> last = new ArrayList<>();
        for (Path file : jarsIn(folder)) {
            Part part = open(
                    file, label + "/" + folder.relativize(file).toString().replace(File.separatorChar, '/'), workspace);
            (part.component.coordinates.baseName().equals(DIST) ? last : parts).add(part);
        }
        parts.addAll(last);
        if (parts.isEmpty()) {
            throw new InvalidInputException(
                    "clusterLib " + label + " holds no jars. It takes a Flink lib/ folder or a Flink home.");
        }
    }

    static Part open(Path file, String label, Workspace workspace) {
        Coordinates named = JarNames.fromFileName(String.valueOf(file.getFileName()));
        FlinkModule module = FlinkModule.of(named);
        boolean isDistribution = (module != null && (module.isCore() || new Distribution(null).holds(module)))
                || named.artifact.startsWith("log4j-");
        try {
            ClassSource source = workspace.shared.open(file, label, isDistribution);
            boolean told = isDistribution && !named.version.isEmpty();
            Coordinates coordinates = told ? named : JarNames.refine(named, workspace.damage.manifest(source.archive));
            boolean registers = !isDistribution
                    && !Inventory.factoryProviders(source, workspace).isEmpty();
            return new Part(
                    Component.libJar(coordinates, label, Connectors.isConnector(coordinates, registers)), source);
        } catch (IOException unreadable) {
            workspace.damage.add(label, unreadable);
            return new Part(Component.libJar(named, label, Connectors.isConnector(named, false)), null);
        }
    }

    /** The version of the flink-dist jar, which makes the folder a whole distribution. */
    @Nullable
    FlinkVersion version() {
        Part last = parts.get(parts.size() - 1);
        Coordinates dist = last.component.coordinates;
        return dist.baseName().equals(DIST) ? FlinkVersion.parse(dist.version) : null;
    }

    /** Whether Flink's own classes can be read here. */
    boolean isWhole() {
        return version() != null && parts.get(parts.size() - 1).source != null;
    }

    Cluster.FileSystems fileSystems() {
        Path plugins = folder.resolveSibling("plugins");
        Set<String> schemes = new HashSet<>();
        List<String> pluginJars = new ArrayList<>();
        for (Path jar : jarsIn(plugins)) {
            // Flink ignores a jar that is not in a folder of its own.
            pluginJars.add(plugins.equals(jar.getParent()) ? "" : String.valueOf(jar.getFileName()));
        }
        for (FileSystemPlugin plugin : FileSystemPlugin.all()) {
            boolean installed = false;
            for (String name : pluginJars) {
                installed |= name.startsWith(plugin.artifact);
            }
            for (Part part : parts) {
                installed |= part.has(plugin.marker);
            }
            schemes.addAll(installed ? plugin.schemes : List.of());
        }
        return new Cluster.FileSystems(schemes, Files.isDirectory(plugins));
    }

    /** The artifacts that are missing from one of the folders, or differ between them. */
    static List<Cluster.Drift> drift(List<LibFolder> folders) {
        SortedSet<String> artifacts = new TreeSet<>();
        for (LibFolder folder : folders.size() > 1 ? folders : List.<LibFolder>of()) {
            for (Part part : folder.parts) {
                artifacts.add(part.component.key());
            }
        }
        List<Cluster.Drift> drift = new ArrayList<>();
        for (String artifact : artifacts) {
            Map<String, String> byFolder = new LinkedHashMap<>();
            Set<String> contents = new HashSet<>();
            for (LibFolder folder : folders) {
                StringJoiner names = new StringJoiner(", ").setEmptyValue("missing");
                StringBuilder checksums = new StringBuilder();
                for (Part part : folder.parts) {
                    if (part.component.key().equals(artifact)) {
                        String checksum = part.source == null
                                ? "unreadable"
                                : Long.toHexString(((Jar) part.source.archive).contentChecksum());
                        names.add(part.component.toString().substring(folder.label.length() + 1) + " (content "
                                + checksum + ")");
                        checksums.append(checksum);
                    }
                }
                byFolder.put(folder.label, names.toString());
                contents.add(checksums.toString());
            }
            // A jar that cannot be read is a finding of its own.
            if (contents.size() > 1 && contents.stream().noneMatch(content -> content.contains("unreadable"))) {
                drift.add(new Cluster.Drift(artifact, byFolder));
            }
        }
        return drift;
    }

    private List<Path> jarsIn(Path root) {
        try {
            List<Path> jars = new ArrayList<>();
            for (Path file : Folder.filesIn(root)) {
                if (file.toString().endsWith(".jar")) {
                    jars.add(file);
                }
            }
            return jars;
        } catch (IOException unreadable) {
            throw new InvalidInputException(
                    "clusterLib " + workspace.settings.display(root) + " cannot be read: " + unreadable.getMessage());
        }
    }
}
