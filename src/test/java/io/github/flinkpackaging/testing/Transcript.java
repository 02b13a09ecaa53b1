package io.github.flinkpackaging.testing;

import io.github.flinkpackaging.diagnosis.Suppression;
import io.github.flinkpackaging.report.TextReport;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.List;

/** A console that keeps its lines. */
public final class Transcript implements TextReport.Console {
    public final List<String> lines = new ArrayList<>();

    @Override
    public void print(Severity severity, List<String> more) {
        lines.addAll(more);
    }

    @Override
    public String ignoreFor(Finding finding) {
        return "ignore " + finding.subject;
    }

    @Override
    public void explain(Suppression silence) {
        lines.add("Silent on " + silence);
    }
}
