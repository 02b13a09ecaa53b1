package io.github.flinkpackaging.adapter.cli;

import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.check.CheckResult;
import io.github.flinkpackaging.check.Checker;
import io.github.flinkpackaging.check.ModuleResult;
import io.github.flinkpackaging.check.Policy;
import io.github.flinkpackaging.check.SourceFolders;
import io.github.flinkpackaging.report.CodeQualityReport;
import io.github.flinkpackaging.report.JUnitReport;
import io.github.flinkpackaging.report.JsonReport;
import io.github.flinkpackaging.report.SarifReport;
import io.github.flinkpackaging.report.TextReport;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that decide what fails and how it is printed. */
final class ReportOptions {
    enum Format {
        TEXT,
        JSON,
        SARIF,
        JUNIT,
        GITLAB
    }

    @Option(names = "--fail-on", paramLabel = "LEVEL", description = "error (the default), warning or never.")
    private @Nullable String failOn;

    @Option(names = "--fail-on-incomplete", description = "Fails too where something that could matter was not read.")
    private boolean failOnIncomplete;

    @Option(names = "--rule", paramLabel = "RULE=LEVEL", description = "A rule's severity: error, warning or off.")
    private @Nullable Map<String, String> rules;

    @Option(
            names = "--ignore",
            paramLabel = "RULE:SUBJECT",
            description = "A finding to accept; * allowed in the subject.")
    private List<String> ignores = new ArrayList<>();

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text (the default), json, sarif, junit or gitlab.")
    private Format format = Format.TEXT;

    @Option(names = "--verbose", description = "Also prints what was seen and not reported, and why.")
    private boolean verbose;

    CheckResult check(CheckRequest request) {
        return Checker.check(List.of(request), policy());
    }

    Policy policy() {
        Policy policy = new Policy(failOn, rules);
        policy.alsoFailOnIncomplete(failOnIncomplete);
        for (String ignore : ignores) {
            String[] parts = ignore.split("[:=]", 2);
            policy.ignore(parts[0], parts.length > 1 ? parts[1] : null, null);
        }
        return policy;
    }

    /** Returns the exit status. */
    int print(CheckResult result, PrintWriter out) throws IOException {
        ModuleResult module = ModuleResult.of(result, sourceFolders());
        switch (format) {
            case JSON:
                JsonReport.write(result, out);
                break;
            case SARIF:
                SarifReport.write(List.of(module), out);
                break;
            case JUNIT:
                JUnitReport.write(List.of(module), out);
                break;
            case GITLAB:
                CodeQualityReport.write(List.of(module), out);
                break;
            case TEXT:
                TextReport.print(module, new Terminal(out, verbose));
                break;
        }
        out.flush();
        return result.failures().isEmpty() ? Main.PASSED : Main.FINDINGS;
    }

    private static SourceFolders sourceFolders() {
        Path here = Path.of("").toAbsolutePath();
        return new SourceFolders(
                here,
                here,
                Stream.of("java", "kotlin", "scala", "resources")
                        .map(name -> here.resolve("src/main").resolve(name))
                        .collect(Collectors.toList()));
    }
}
