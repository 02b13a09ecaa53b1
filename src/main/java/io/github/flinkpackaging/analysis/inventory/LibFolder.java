package io.github.flinkpackaging.analysis.inventory;

import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.flink.Connectors;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.read.archive.ClassFolder;
import io.github.flinkpackaging.read.archive.JarArchive;
import io.github.flinkpackaging.read.deployment.FlinkSettings;
import io.github.flinkpackaging.read.deployment.image.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A real lib/ folder. */
final class LibFolder {

    final String label;
    final LibJars jars = new LibJars();

    private final List<OpenedArtifact> artifacts;
    private final Path folder;
    private final ScanContext scanContext;

    LibFolder(Path libOrHome, ScanContext scanContext) {
        this.scanContext = scanContext;
        this.folder = Files.isDirectory(libOrHome.resolve("lib")) ? libOrHome.resolve("lib") : libOrHome;
        this.label = scanContext.settings.display(folder);
        if (!Files.isDirectory(folder)) {
            throw new InvalidInputException(
                    "clusterLib " + label + (Files.exists(folder) ? " is a file" : " does not exist")
                            + ". It takes a Flink lib/ folder or a Flink home.");
        }
        for (Path file : jarsIn(folder)) {
            String path = Names.slashed(folder.relativize(file));
            jars.add(path, open(file, label + "/" + path, scanContext));
        }
        artifacts = jars.inClassPathOrder();
        if (artifacts.isEmpty()) {
            throw new InvalidInputException(
                    "clusterLib " + label + " holds no jars. It takes a Flink lib/ folder or a Flink home.");
        }
    }

    static OpenedArtifact open(Path file, String label, ScanContext scanContext) {
        Coordinates named = JarNames.fromFileName(String.valueOf(file.getFileName()));
        FlinkModule module = FlinkModule.of(named);
        boolean isDistribution = (module != null && (module.isCore() || module.isInSomeStockLib()))
                || named.artifact.startsWith("log4j-");
        try {
            ClassSource source = new ClassSource(scanContext.own(JarArchive.open(file, label)), isDistribution);
            boolean namedInFull = isDistribution && !named.version.isEmpty();
            Coordinates coordinates =
                    namedInFull ? named : JarNames.refine(named, scanContext.entryReader.manifest(source.archive));
            boolean registers = !isDistribution
                    && !Inventory.factoryProviders(source, scanContext).isEmpty();
            return new OpenedArtifact(
                    Component.libJar(coordinates, label, Connectors.isConnector(coordinates, registers)), source);
        } catch (IOException unreadable) {
            scanContext.entryReader.add(label, unreadable);
            return new OpenedArtifact(Component.libJar(named, label, Connectors.isConnector(named, false)), null);
        }
    }

    /** The version of the flink-dist jar, which makes the folder a whole distribution. */
    @Nullable
    FlinkVersion version() {
        OpenedArtifact last = artifacts.get(artifacts.size() - 1);
        Coordinates dist = last.component.coordinates;
        return dist.baseName().equals(LibJars.DIST) ? FlinkVersion.parse(dist.version) : null;
    }

    /** Whether Flink's own classes can be read here. */
    boolean isWhole() {
        return version() != null && artifacts.get(artifacts.size() - 1).source != null;
    }

    boolean hasPlugins() {
        return Files.isDirectory(folder.resolveSibling("plugins"));
    }

    /** Flink ignores a jar that is not in a folder of its own. */
    List<Path> pluginJars() {
        Path plugins = folder.resolveSibling("plugins");
        List<Path> jars = jarsIn(plugins);
        jars.removeIf(jar -> plugins.equals(jar.getParent()));
        return jars;
    }

    /** The jars in usrlib/, where the folder is a Flink home's. */
    List<Path> userJars() {
        return folder.endsWith("lib") ? jarsIn(folder.resolveSibling("usrlib")) : List.of();
    }

    /** What conf/ says, where the folder is a Flink home's. */
    @Nullable
    FlinkSettings settings() {
        return folder.endsWith("lib")
                ? FlinkSettings.ofHome(Checkout.folderOf(folder), version(), scanContext.settings.checkout())
                : null;
    }

    private List<Path> jarsIn(Path root) {
        try {
            List<Path> jars = new ArrayList<>();
            for (Path file : ClassFolder.filesIn(root)) {
                if (file.toString().endsWith(".jar")) {
                    jars.add(file);
                }
            }
            return jars;
        } catch (IOException unreadable) {
            throw new InvalidInputException(
                    "clusterLib " + scanContext.settings.display(root) + " cannot be read: " + unreadable.getMessage());
        }
    }
}
