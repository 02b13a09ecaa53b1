package io.github.flinkpackaging.adapter.cli;

import io.github.flinkpackaging.analysis.inventory.JobJars;
import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.analysis.request.CheckSettings;
import io.github.flinkpackaging.check.Baseline;
import io.github.flinkpackaging.check.CheckResult;
import io.github.flinkpackaging.check.Checker;
import io.github.flinkpackaging.goals.smoke.MavenCommand;
import io.github.flinkpackaging.goals.smoke.SmokeOptions;
import io.github.flinkpackaging.goals.smoke.SmokeRunner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "smoke",
        description =
                "Checks a job jar, then has real Flink plan it. This runs the job's main, up to its first submission.")
final class SmokeCommand implements Callable<Integer> {
    @Parameters(index = "0", arity = "0..1", paramLabel = "JOB_JAR", description = "Left out to test an image alone.")
    private @Nullable Path jar;

    @Parameters(index = "1..*", paramLabel = "ARGUMENT", description = "For the job's main; put -- before them.")
    private List<String> arguments = new ArrayList<>();

    @Option(
            names = "--cluster-lib",
            paramLabel = "DIR",
            split = ",",
            description = "The cluster's lib/ folder, or a Flink home. By default, mvn resolves Flink.")
    private @Nullable List<String> clusterLibs;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "The time limit; 120 by default.")
    private @Nullable String seconds;

    @Option(
            names = "--run",
            paramLabel = "SECONDS",
            description = "Lets the job really run for so long. It reads and writes whatever it is pointed at.")
    private @Nullable String secondsToRun;

    @Option(names = "--java-home", paramLabel = "DIR", description = "The Java that runs Flink; by default, this one.")
    private @Nullable String javaHome;

    @Mixin
    private ClusterOptions cluster;

    @Mixin
    private ReportOptions reportOptions;

    @Mixin
    private BaselineOption baseline;

    @Spec
    private CommandSpec command;

    @Override
    public Integer call() throws IOException {
        Baseline accepted = baseline.read();
        SmokeRunner runner =
                new SmokeRunner(new SmokeOptions(arguments, seconds, secondsToRun, javaHome), new MavenCommand());
        CheckSettings settings = cluster.settings(clusterLibs);
        CheckRequest request = jar == null ? CheckRequest.forImage(settings) : JobJars.requestWithoutPom(jar, settings);
        CheckResult result = Checker.smoke(List.of(request), reportOptions.policy(), runner);
        return reportOptions.print(
                accepted.applyTo(result), command.commandLine().getOut());
    }
}
