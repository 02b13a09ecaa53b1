package io.github.flinkpackaging.report;

import io.github.flinkpackaging.check.Result;
import io.github.flinkpackaging.check.Verdict;
import io.github.flinkpackaging.diagnosis.Silence;
import io.github.flinkpackaging.findings.Finding;
import io.github.flinkpackaging.findings.Severity;
import io.github.flinkpackaging.flink.FactoryRole;
import io.github.flinkpackaging.model.Printable;
import io.github.flinkpackaging.snapshot.Cluster;
import io.github.flinkpackaging.snapshot.Snapshot;
import io.github.flinkpackaging.snapshot.Use;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A result as lines for a console. */
public final class TextReport {
    private static final int MAX_INFO = 10;

    /** Takes the lines. The first line of a finding is a heading, and the rest are indented. */
    public interface Console {
        void print(Severity severity, List<String> lines);

        /** How the user would accept this finding. */
        String ignoreFor(Finding finding);

        /** Takes what only a verbose run shows. */
        void explain(Silence silence);
    }

    private TextReport() {}

    public static void print(Result result, Console console) {
        for (Verdict verdict : result.verdicts) {
            int infos = 0;
            for (Finding finding : verdict.findings) {
                if (finding.severity != Severity.INFO) {
                    console.print(
                            finding.severity,
                            lines(finding, result.showsAsFailure(finding) ? console.ignoreFor(finding) : null));
                } else if (!finding.routine && infos++ < MAX_INFO) {
                    console.print(Severity.INFO, oneLine(finding));
                }
            }
            if (infos > MAX_INFO) {
                console.print(
                        Severity.INFO, List.of((infos - MAX_INFO) + " more lines of info are in the JSON report."));
            }
            for (Silence silence : verdict.silences) {
                console.explain(silence);
            }
            console.print(Severity.INFO, List.of(Printable.of(summary(verdict))));
        }
        for (Finding remark : result.remarks) {
            console.print(Severity.INFO, oneLine(remark));
        }
    }

    static List<String> lines(Finding finding, @Nullable String ignore) {
        List<String> lines = new ArrayList<>(List.of(heading(finding)));
        for (String line : finding.message) {
            lines.add("  " + line);
        }
        for (int i = 0; i < finding.fix.size(); i++) {
            lines.add((i == 0 ? "  Fix: " : "  ") + finding.fix.get(i));
        }
        if (ignore != null) {
            lines.add("  To accept it: " + ignore);
        }
        return lines;
    }

    static String heading(Finding finding) {
        return finding.rule.id() + ": " + finding.subject
                + (finding.places.isEmpty() ? "" : Printable.of(" (" + finding.places.get(0) + ")"));
    }

    private static List<String> oneLine(Finding finding) {
        return List.of(heading(finding) + ": " + String.join(" ", finding.message));
    }

    private static String summary(Verdict verdict) {
        Snapshot snapshot = verdict.snapshot;
        int errors = verdict.count(Severity.ERROR);
        int warnings = verdict.count(Severity.WARNING);
        String outcome = errors + warnings == 0 ? "OK" : count(errors, "error") + ", " + count(warnings, "warning");
        if (snapshot.components.isEmpty()) {
            return snapshot.subject + ": " + outcome;
        }
        Set<String> identifiers = new HashSet<>();
        for (Use use : snapshot.tables.uses) {
            if (use.role != FactoryRole.PLANNER) {
                identifiers.add(use.identifier);
            }
        }
        Cluster cluster = snapshot.cluster;
        return snapshot.subject + ": " + outcome
                + (verdict.ignored.isEmpty() ? "" : ", " + verdict.ignored.size() + " ignored")
                + " on Flink " + (cluster.flink == null ? "of unknown version" : cluster.flink)
                + (!cluster.isKnown
                        ? " with a stock lib/"
                        : snapshot.subject.equals(cluster.lib) ? "" : " with " + cluster.lib)
                + " (" + FactoryTable.discovered(snapshot).size() + " factories, "
                + count(identifiers.size(), "identifier") + " used, "
                + snapshot.links.classCount + (snapshot.links.classCount == 1 ? " class" : " classes") + " walked)";
    }

    private static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
