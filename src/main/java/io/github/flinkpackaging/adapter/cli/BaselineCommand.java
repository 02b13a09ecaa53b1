package io.github.flinkpackaging.adapter.cli;

import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "baseline",
        description = "Records a job jar's findings, which check then accepts until they get worse.")
final class BaselineCommand implements Callable<Integer> {
    @Mixin
    private JobOptions job;

    @Mixin
    private ReportOptions reportOptions;

    @Mixin
    private BaselineOption baseline;

    @Spec
    private CommandSpec command;

    @Override
    public Integer call() {
        command.commandLine().getOut().println(baseline.file().record(List.of(reportOptions.check(job.request()))));
        return Main.PASSED;
    }
}
