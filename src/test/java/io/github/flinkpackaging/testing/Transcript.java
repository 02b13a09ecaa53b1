package io.github.flinkpackaging.testing;

import io.github.flinkpackaging.report.TextReport;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.List;

/** A console that keeps its lines. */
public final class Transcript implements TextReport.Console {
    public final List<String> lines = new ArrayList<>();
    public final List<String> details = new ArrayList<>();

    @Override
    public void print(Severity severity, List<String> more) {
        lines.addAll(more);
    }

    @Override
    public String ignoreFor(Finding finding) {
        return "ignore " + finding.subject;
    }

    @Override
    public boolean isVerbose() {
        return true;
    }

    @Override
    public void debug(String line) {
        details.add(line);
    }
}
