package io.github.flinkpackaging.analysis.inventory;

import io.github.flinkpackaging.analysis.facts.Cluster;
import io.github.flinkpackaging.flink.FileSystemPlugin;
import io.github.flinkpackaging.flink.FlinkConfiguration;
import io.github.flinkpackaging.read.deployment.DeployedFile;
import io.github.flinkpackaging.read.deployment.Deployment;
import io.github.flinkpackaging.read.deployment.image.ImagePaths;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds which file systems a cluster has, and which its settings ask for. */
final class FileSystemScan {
    private static final Pattern FOLDER_KEY =
            Pattern.compile("(?:state|execution|high-availability)\\..*(?:[dD]ir|path)");

    private FileSystemScan() {}

    /** @param lib the jars of lib/, opened or not */
    static Cluster.FileSystems of(
            @Nullable LibFolder folder,
            List<OpenedArtifact> lib,
            Deployment deployment,
            FlinkConfiguration configuration) {
        List<String> names = new ArrayList<>(folder == null ? List.of() : folder.pluginJars());
        for (DeployedFile jar : deployment.jars()) {
            boolean isLoaded =
                    jar.location == DeployedFile.Location.PLUGINS || jar.location == DeployedFile.Location.LIB;
            if (isLoaded) {
                names.add(jar.name);
            }
        }
        Set<String> schemes = new HashSet<>();
        for (FileSystemPlugin plugin : FileSystemPlugin.all()) {
            if (isInstalled(plugin, names, lib)) {
                schemes.addAll(plugin.schemes);
            }
        }
        boolean hasImage = deployment.seesImages && !deployment.providesHadoop && !configuration.runsOnYarn();
        return new Cluster.FileSystems(
                hasImage || (folder != null && folder.isWhole()),
                schemes,
                hasImage || (folder != null && folder.hasPlugins()),
                folderSettings(configuration));
    }

    private static boolean isInstalled(FileSystemPlugin plugin, List<String> names, List<OpenedArtifact> lib) {
        for (String name : names) {
            if (name.startsWith(plugin.artifact) || ImagePaths.matches(name, plugin.artifact + "-1.jar")) {
                return true;
            }
        }
        for (OpenedArtifact jar : lib) {
            if (!jar.isDistribution() && jar.has(plugin.marker)) {
                return true;
            }
        }
        return false;
    }

    /** The settings for checkpoints, savepoints and high availability whose path has a scheme. */
    private static List<FlinkConfiguration.Setting> folderSettings(FlinkConfiguration configuration) {
        List<FlinkConfiguration.Setting> settings = configuration.all();
        settings.removeIf(setting -> !setting.value.contains("://")
                || !FOLDER_KEY.matcher(setting.key).matches());
        return settings;
    }
}
