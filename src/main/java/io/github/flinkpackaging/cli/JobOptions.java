package io.github.flinkpackaging.cli;

import io.github.flinkpackaging.archive.DamageLog;
import io.github.flinkpackaging.archive.Jar;
import io.github.flinkpackaging.request.BuildTool;
import io.github.flinkpackaging.request.JobJar;
import io.github.flinkpackaging.request.Packaging;
import io.github.flinkpackaging.request.Request;
import io.github.flinkpackaging.request.Settings;
import java.io.IOException;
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

    Request request() {
        return request(jar, cluster.settings(clusterLibs));
    }

    static Request request(Path jar, Settings settings) {
        return Request.forJob(settings, new JobJar(jar, Packaging.UNKNOWN), null)
                .builtWith(buildTool(jar));
    }

    /** Maven signs the manifests that it writes. Fixes for any other jar are worded for Gradle. */
    private static BuildTool buildTool(Path jar) {
        try (Jar opened = Jar.open(jar, jar.toString())) {
            String creator = String.valueOf(new DamageLog().manifest(opened).getValue("Created-By"));
            return creator.contains("Maven") ? BuildTool.MAVEN : BuildTool.GRADLE;
        } catch (IOException unreadable) {
            return BuildTool.GRADLE;
        }
    }
}
