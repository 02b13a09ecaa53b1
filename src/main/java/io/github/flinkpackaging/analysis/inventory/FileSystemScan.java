package io.github.flinkpackaging.analysis.inventory;

import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.analysis.facts.Cluster;
import io.github.flinkpackaging.flink.FileSystemPlugin;
import io.github.flinkpackaging.flink.FlinkConfiguration;
import io.github.flinkpackaging.flink.FlinkConfiguration.Setting;
import io.github.flinkpackaging.model.NotAnalyzed;
import io.github.flinkpackaging.read.archive.ArchiveIndex;
import io.github.flinkpackaging.read.deployment.DeployedFile;
import io.github.flinkpackaging.read.deployment.Deployment;
import io.github.flinkpackaging.read.deployment.image.ImagePaths;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds which file systems a cluster has, and which its settings ask for. */
final class FileSystemScan {
    private static final Pattern FOLDER_KEY =
            Pattern.compile("(?:state|execution|high-availability)\\..*(?:[dD]ir|path)");
    private static final String FACTORY_FILE = ArchiveIndex.SERVICES + "org.apache.flink.core.fs.FileSystemFactory";

    /** The name of a jar that cannot be opened, and that may hold a file system of its own. */
    private static final Pattern MAY_SERVE = Pattern.compile(".*(?:\\*|\\$|fs|s3|gcs|azure).*");

    private final FlinkConfiguration configuration;
    private final ScanContext scanContext;
    private final Set<String> schemes = new HashSet<>();
    private boolean hasOthers;

    FileSystemScan(FlinkConfiguration configuration, ScanContext scanContext) {
        this.configuration = configuration;
        this.scanContext = scanContext;
    }

    /** @param lib the jars of lib/, opened or not */
    Cluster.FileSystems of(
            @Nullable LibFolder folder, List<OpenedArtifact> lib, Deployment deployment, boolean isHadoopDeclared) {
        for (Path plugin : folder == null ? List.<Path>of() : folder.pluginJars()) {
            addJar(String.valueOf(plugin.getFileName()), plugin, false);
        }
        for (DeployedFile jar : deployment.jars()) {
            if (jar.location == DeployedFile.Location.PLUGINS || jar.location == DeployedFile.Location.LIB) {
                addJar(jar.name, jar.content.file, jar.location == DeployedFile.Location.LIB);
            }
        }
        lib.stream().filter(jar -> !jar.isDistribution()).forEach(jar -> addClasses(jar.source));
        boolean mayHaveHadoop = deployment.providesHadoop || configuration.runsOnYarn();
        if (mayHaveHadoop || isHadoopDeclared) {
            schemes.addAll(FileSystemPlugin.HADOOP_SCHEMES);
        }
        boolean hasImage = deployment.seesImages && !mayHaveHadoop;
        boolean mayFallBack = configuration.get("fs.allowed-fallback-filesystems") != null;
        boolean areKnown = (hasImage || (folder != null && folder.isWhole())) && !hasOthers && !mayFallBack;
        List<Setting> paths = folderSettings();
        for (Setting path : areKnown || deployment.files.isEmpty() ? List.<Setting>of() : paths) {
            String scheme = path.value.substring(0, path.value.indexOf(':'));
            if (FileSystemPlugin.forScheme(scheme) != null
                    && !schemes.contains(scheme)
                    && deployment.notAnalyzed.isEmpty()) {
                scanContext.notAnalyzed.add(new NotAnalyzed(NotAnalyzed.Kind.FILE_SYSTEM, scheme, path.location, ""));
            }
        }
        // Nothing in a Flink home tells whether HADOOP_CLASSPATH is set.
        return new Cluster.FileSystems(
                areKnown, schemes, !deployment.seesImages, hasImage || (folder != null && folder.hasPlugins()), paths);
    }

    /** A file in lib/ is opened already. */
    private void addJar(String name, @Nullable Path file, boolean isInLib) {
        boolean isKnown = name.startsWith("flink-dist") || name.startsWith("flink-metrics-");
        for (FileSystemPlugin plugin : FileSystemPlugin.all()) {
            if (name.startsWith(plugin.artifact)
                    || (name.startsWith("flink-") && ImagePaths.matches(name, plugin.artifact + "-1.jar"))) {
                schemes.addAll(plugin.schemes);
                isKnown = true;
            }
        }
        if (isKnown) {
            return;
        }
        if (file != null && Files.isRegularFile(file)) {
            addClasses(isInLib ? null : scanContext.open(file, false));
        } else if (name.contains("hadoop")) {
            schemes.addAll(FileSystemPlugin.HADOOP_SCHEMES);
        } else {
            hasOthers |= MAY_SERVE.matcher(name).matches();
        }
    }

    private void addClasses(@Nullable ClassSource jar) {
        if (jar == null) {
            return;
        }
        boolean isKnown = false;
        for (FileSystemPlugin plugin : FileSystemPlugin.all()) {
            if (jar.archive.has(plugin.marker + ".class")) {
                schemes.addAll(plugin.schemes);
                isKnown = true;
            }
        }
        if (jar.archive.has(FileSystemPlugin.HADOOP_MARKER + ".class")) {
            schemes.addAll(FileSystemPlugin.HADOOP_SCHEMES);
        }
        hasOthers |= !isKnown && jar.archive.has(FACTORY_FILE);
    }

    /** The settings for checkpoints, savepoints and high availability whose path has a scheme. */
    private List<Setting> folderSettings() {
        List<Setting> settings = configuration.all();
        settings.removeIf(setting -> !setting.value.contains("://")
                || !FOLDER_KEY.matcher(setting.key).matches());
        return settings;
    }
}
