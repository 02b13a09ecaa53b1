package io.github.flinkpackaging.adapter.cli;

import io.github.flinkpackaging.check.CheckResult;
import io.github.flinkpackaging.check.Checker;
import io.github.flinkpackaging.check.Policy;
import io.github.flinkpackaging.report.FactoryTable;
import io.github.flinkpackaging.report.JsonReport;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "factories", description = "Lists the factories that Flink will discover for a job jar.")
final class FactoriesCommand implements Callable<Integer> {
    enum Format {
        TEXT,
        JSON
    }

    @Mixin
    private JobOptions job;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text (the default), or json for the whole report.")
    private Format format = Format.TEXT;

    @Spec
    private CommandSpec command;

    @Override
    public Integer call() throws IOException {
        PrintWriter out = command.commandLine().getOut();
        CheckResult result = Checker.check(List.of(job.request()), new Policy(null, null));
        if (format == Format.JSON) {
            JsonReport.write(result, out);
        } else {
            FactoryTable.lines(result.jarResults.get(0)).forEach(out::println);
        }
        return result.jarResults.get(0).snapshot.job == null ? Main.FINDINGS : Main.PASSED;
    }
}
