package io.github.flinkpackaging.adapter.cli;

import io.github.flinkpackaging.goals.explain.Explanation;
import io.github.flinkpackaging.goals.explain.ExplanationText;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "explain",
        description = "Shows every copy of a class and which one Flink loads; with no class, what the jar is made of.")
final class ExplainCommand implements Callable<Integer> {
    @Mixin
    private JobOptions job;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "CLASS",
            description = "A class's name, or an error's line that names it.")
    private @Nullable String className;

    @Spec
    private CommandSpec command;

    @Override
    public Integer call() {
        ExplanationText.lines(Explanation.of(job.request(), className))
                .forEach(command.commandLine().getOut()::println);
        return Main.PASSED;
    }
}
