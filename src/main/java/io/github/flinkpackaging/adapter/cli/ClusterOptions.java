package io.github.flinkpackaging.adapter.cli;

import io.github.flinkpackaging.analysis.request.CheckSettings;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that describe the cluster and what will run on it. */
final class ClusterOptions {
    @Option(names = "--flink-version", paramLabel = "V", description = "The cluster's Flink, such as 1.20 or 1.20.1.")
    private @Nullable String flinkVersion;

    @Option(names = "--cluster-java", paramLabel = "N", description = "The cluster's Java release.")
    private @Nullable String clusterJava;

    @Option(
            names = "--cluster-image",
            paramLabel = "IMAGE",
            description =
                    "The image that the job runs in: a saved archive, or a name that the local docker or podman has.")
    @Nullable
    String clusterImage;

    @Option(
            names = "--image",
            paramLabel = "NAME=PATH",
            description = "The archive, Dockerfile or Flink home of an image that a deployment names.")
    private @Nullable List<String> images;

    @Option(
            names = "--cluster-provides",
            paramLabel = "GROUP:ARTIFACT",
            description = "What the cluster adds to a stock lib/; * allowed.")
    private @Nullable List<String> clusterProvides;

    @Option(
            names = "--require",
            paramLabel = "ID",
            split = ",",
            description = "An identifier that SQL arriving at run time will need.")
    private @Nullable List<String> requiredFactories;

    @Option(
            names = "--sql",
            paramLabel = "PATH",
            description = "A file, folder or glob of SQL or of Flink CDC pipeline YAML.")
    private @Nullable List<String> sqlFiles;

    @Option(
            names = "--deployment",
            paramLabel = "PATH",
            description =
                    "A Dockerfile, Compose file or operator resource that deploys the job, or none. By default, they are searched for.")
    private @Nullable List<String> deploymentFiles;

    @Option(names = "--main-class", paramLabel = "CLASS", description = "The class that the job is submitted with.")
    private @Nullable String mainClass;

    @Option(
            names = "--flink-configuration",
            paramLabel = "KEY=VALUE",
            description = "One of Flink's own settings, such as classloader.resolve-order=parent-first.")
    private @Nullable List<String> flinkConfiguration;

    CheckSettings settings(@Nullable List<String> clusterLibs) {
        return builder(clusterLibs).build();
    }

    CheckSettings.Builder builder(@Nullable List<String> clusterLibs) {
        return CheckSettings.in(Path.of(""))
                .flinkVersion(flinkVersion)
                .clusterJava(clusterJava)
                .clusterLibs(clusterLibs)
                .clusterImage(clusterImage)
                .images(images)
                .clusterProvides(clusterProvides)
                .requiredFactories(requiredFactories)
                .sqlFiles(sqlFiles)
                .deploymentFiles(deploymentFiles)
                .mainClass(mainClass)
                .flinkConfiguration(flinkConfiguration)
                .localRepository(Path.of(System.getProperty("user.home"), ".m2", "repository"));
    }
}
