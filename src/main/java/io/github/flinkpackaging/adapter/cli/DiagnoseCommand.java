package io.github.flinkpackaging.adapter.cli;

import io.github.flinkpackaging.analysis.inventory.JobJars;
import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.analysis.request.CheckSettings;
import io.github.flinkpackaging.goals.diagnose.LogDiagnosis;
import io.github.flinkpackaging.read.log.JobLog;
import io.github.flinkpackaging.read.log.LogReader;
import io.github.flinkpackaging.report.JsonReport;
import java.io.IOException;
import java.io.PrintWriter;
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
        name = "diagnose",
        description = "Tells the root cause of the failure in a log, and the packaging fault behind it.")
final class DiagnoseCommand implements Callable<Integer> {
    enum Format {
        TEXT,
        JSON
    }

    @Parameters(index = "0", paramLabel = "LOG", description = "A log or a stack trace; - for standard input.")
    private String log;

    @Option(names = "--jar", paramLabel = "JOB_JAR", description = "The jar that ran.")
    private @Nullable Path jar;

    @Option(
            names = "--cluster-lib",
            paramLabel = "DIR",
            split = ",",
            description = "The cluster's lib/ folder, or a Flink home.")
    private @Nullable List<String> clusterLibs;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default) or json.")
    private Format format = Format.TEXT;

    @Mixin
    private ClusterOptions cluster;

    @Spec
    private CommandSpec command;

    @Override
    public Integer call() throws IOException {
        JobLog read = log.equals("-") ? LogReader.read(System.in, "stdin") : LogReader.read(Path.of(log), log);
        CheckSettings settings =
                cluster.builder(clusterLibs).orElse(read.flink, read.java).build();
        List<CheckRequest> requests = new ArrayList<>();
        if (jar != null) {
            requests.add(JobJars.requestWithoutPom(jar, settings));
        } else if (clusterLibs != null || settings.clusterImage != null) {
            requests.add(CheckRequest.forLib(settings, null));
        }
        LogDiagnosis diagnosis = new LogDiagnosis(read, requests, settings.flinkVersion);
        PrintWriter out = command.commandLine().getOut();
        if (format == Format.JSON) {
            JsonReport.write(diagnosis.result(), out);
        } else {
            diagnosis.print(new Terminal(out, false));
        }
        return diagnosis.hasFault() ? Main.FINDINGS : Main.PASSED;
    }
}
