package io.github.flinkpackaging.adapter.cli;

import io.github.flinkpackaging.check.Baseline;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "check", description = "Checks a job jar against its cluster.")
final class CheckCommand implements Callable<Integer> {
    @Mixin
    private JobOptions job;

    @Mixin
    private ReportOptions reportOptions;

    @Mixin
    private BaselineOption baseline;

    @Spec
    private CommandSpec command;

    @Override
    public Integer call() throws IOException {
        Baseline accepted = baseline.read();
        return reportOptions.print(
                accepted.applyTo(reportOptions.check(job.request())),
                command.commandLine().getOut());
    }
}
