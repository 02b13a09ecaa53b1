package io.github.flinkpackaging.report;

import io.github.flinkpackaging.check.Verdict;
import io.github.flinkpackaging.findings.Severity;
import io.github.flinkpackaging.flink.FactoryRole;
import io.github.flinkpackaging.model.Printable;
import io.github.flinkpackaging.model.Words;
import io.github.flinkpackaging.snapshot.Cluster;
import io.github.flinkpackaging.snapshot.Snapshot;
import io.github.flinkpackaging.snapshot.Use;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;

/** The last line on a jar: how it fared, on which cluster, and how much was looked at. */
final class VerdictLine {
    private VerdictLine() {}

    static String of(Verdict verdict) {
        Snapshot snapshot = verdict.snapshot;
        String line = snapshot.subject + ": " + outcome(verdict);
        if (verdict.wasOpened()) {
            line += " on " + cluster(snapshot) + " (" + extent(snapshot) + ")";
        }
        if (verdict.hasGaps()) {
            line += ". Not everything was read.";
        }
        return Printable.of(line);
    }

    /** It is "OK" only where everything was read. */
    static String outcome(Verdict verdict) {
        int errors = verdict.count(Severity.ERROR);
        int warnings = verdict.count(Severity.WARNING);
        StringJoiner outcome = new StringJoiner(", ");
        if (errors + warnings > 0) {
            outcome.add(Words.count(errors, "error")).add(Words.count(warnings, "warning"));
        } else {
            outcome.add(verdict.hasGaps() ? "no errors or warnings" : "OK");
        }
        if (!verdict.ignored.isEmpty()) {
            outcome.add(verdict.ignored.size() + " ignored");
        }
        if (!verdict.accepted.isEmpty()) {
            outcome.add(verdict.accepted.size() + " accepted by the baseline");
        }
        return outcome.toString();
    }

    private static String cluster(Snapshot snapshot) {
        Cluster cluster = snapshot.cluster;
        String flink = "Flink " + Objects.toString(cluster.flink, "of unknown version");
        if (!cluster.isKnown) {
            return flink + " with a stock lib/";
        }
        return snapshot.subject.equals(cluster.lib) ? flink : flink + " with " + cluster.lib;
    }

    private static String extent(Snapshot snapshot) {
        Set<String> identifiers = new HashSet<>();
        for (Use use : snapshot.tables.uses) {
            if (use.role != FactoryRole.PLANNER) {
                identifiers.add(use.identifier);
            }
        }
        String extent = FactoryTable.discovered(snapshot).size() + " factories, "
                + Words.count(identifiers.size(), "identifier") + " used, "
                + Words.count(snapshot.links.classCount, "class") + " walked";
        return snapshot.job != null && snapshot.project == null ? extent + ", without the pom" : extent;
    }
}
