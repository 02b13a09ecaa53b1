package io.github.flinkpackaging.adapter.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.Secrets;
import io.github.flinkpackaging.model.ToolFailureException;
import java.io.PrintWriter;
import java.lang.ref.Reference;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The command line, for jobs and images that Maven does not build. */
@Command(
        name = "flink-packaging",
        description = "Checks that an Apache Flink job will find and link what it uses on its cluster.",
        subcommands = {
            CheckCommand.class,
            CheckLibCommand.class,
            BaselineCommand.class,
            FactoriesCommand.class,
            ExplainCommand.class,
            DiagnoseCommand.class,
            SmokeCommand.class,
            ServeCommand.class
        },
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        exitCodeListHeading = "Exit status:%n",
        exitCodeList = {
            "0:passed",
            "1:findings",
            "2:a wrong call, or an input that cannot be used",
            "3:the tool failed, or could not write its output"
        })
public final class Main {
    static final int PASSED = 0;
    static final int FINDINGS = 1;
    static final int WRONG_CALL = 2;
    static final int TOOL_FAILED = 3;

    private Main() {}

    public static void main(String[] arguments) {
        System.exit(run(arguments, new PrintWriter(System.out, true, UTF_8), new PrintWriter(System.err, true, UTF_8)));
    }

    static int run(String[] arguments, PrintWriter out, PrintWriter err) {
        int status;
        try {
            status = execute(arguments, out, err);

        } catch (Error failure) {
            status = report(failure, err);
        }
        if (out.checkError()) {
            err.println("The output could not be written in full: the disk is full, or its reader has gone.");
            return TOOL_FAILED;
        }
        return status;
    }

    private static int execute(String[] arguments, PrintWriter out, PrintWriter err) {
        // Freed by a failure, which leaves room to report that the heap is full.
        byte[] reserve = new byte[1 << 20];
        try {
            return new CommandLine(new Main())
                    .setOut(out)
                    .setErr(err)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setExpandAtFiles(false)
                    .setParameterExceptionHandler((wrong, given) -> reportWrongCall(wrong, given, err))
                    .setExecutionExceptionHandler((failure, command, parsed) -> report(failure, err))
                    .execute(arguments);
        } finally {
            Reference.reachabilityFence(reserve);
        }
    }

    /** The message repeats the arguments that were not understood, such as a job's password with no -- before it. */
    private static int reportWrongCall(CommandLine.ParameterException wrong, String[] arguments, PrintWriter err) {
        err.println(new Secrets().withArguments(List.of(arguments)).mask(String.valueOf(wrong.getMessage())));
        if (!CommandLine.UnmatchedArgumentException.printSuggestions(wrong, err)) {
            wrong.getCommandLine().usage(err);
        }
        return WRONG_CALL;
    }

    /** Returns the exit status. */
    private static int report(Throwable failure, PrintWriter err) {
        if (failure instanceof InvalidInputException) {
            err.println(failure.getMessage());
            return WRONG_CALL;
        }
        err.println(ToolFailureException.of(failure).getMessage());
        return TOOL_FAILED;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"flink-packaging " + Main.class.getPackage().getImplementationVersion()};
        }
    }
}
