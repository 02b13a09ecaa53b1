package io.github.flinkpackaging.adapter.cli;

import io.github.flinkpackaging.analysis.inventory.JobJars;
import io.github.flinkpackaging.analysis.request.CheckRequest;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A job jar and its cluster. */
final class JobOptions {
    @Parameters(index = "0", paramLabel = "JOB_JAR", description = "The jar that is deployed.")
    private Path jar;

    @Option(
            names = "--cluster-lib",
            paramLabel = "DIR",
            split = ",",
            description = "The cluster's lib/ folder, or a Flink home.")
    private @Nullable List<String> clusterLibs;

    @Mixin
    private ClusterOptions cluster;

    CheckRequest request() {
        return JobJars.requestWithoutPom(jar, cluster.settings(clusterLibs));
    }
}
