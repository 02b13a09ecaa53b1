package io.github.flinkpackaging.adapter.cli;

import io.github.flinkpackaging.report.TextReport;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.Severity;
import java.io.PrintWriter;
import java.util.List;

/** Prints a report to standard output. */
final class Terminal implements TextReport.Console {
    private final PrintWriter out;
    private final boolean verbose;

    Terminal(PrintWriter out, boolean verbose) {
        this.verbose = verbose;
        this.out = out;
    }

    @Override
    public void print(Severity severity, List<String> lines) {
        out.println("[" + severity + "] " + String.join(System.lineSeparator(), lines));
    }

    @Override
    public boolean isVerbose() {
        return verbose;
    }

    @Override
    public void debug(String line) {
        if (verbose) {
            out.println("[DEBUG] " + line);
        }
    }

    @Override
    public String ignoreFor(Finding finding) {
        return "--ignore '" + finding.rule.id() + ":" + finding.subject.replace("'", "'\\''") + "'";
    }
}
