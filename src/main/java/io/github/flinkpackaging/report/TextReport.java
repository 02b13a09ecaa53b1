package io.github.flinkpackaging.report;

import io.github.flinkpackaging.check.CheckResult;
import io.github.flinkpackaging.check.JarResult;
import io.github.flinkpackaging.check.ModuleResult;
import io.github.flinkpackaging.model.Printable;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A result as lines for a console. */
public final class TextReport {
    /** Takes the lines. The first line of a finding is a heading, and the rest are indented. */
    public interface Console {
        void print(Severity severity, List<String> lines);

        /** How the user would accept this finding. */
        String ignoreFor(Finding finding);

        boolean isVerbose();

        /** Takes what only a verbose run shows. */
        void debug(String line);
    }

    private static final int MAX_IGNORES_SHOWN = 5;

    private TextReport() {}

    public static void print(ModuleResult module, Console console) {
        printCauses(List.of(module), console);
        for (CheckResult result : module.results) {
            for (JarResult jarResult : result.jarResults) {
                if (jarResult.smoke != null) {
                    printAccepted(jarResult, console);
                }
                new InfoLines().add(module, jarResult.findings).print(console);
                printSuppressions(jarResult, console);
                console.print(Severity.INFO, List.of(ResultLine.of(jarResult)));
            }
            new InfoLines().add(module, result.remarks).print(console);
        }
    }

    /** The errors and warnings, once for each cause. */
    static void printCauses(List<ModuleResult> modules, Console console) {
        for (FindingGroup group : FindingGroup.of(modules)) {
            if (group.finding.severity != Severity.INFO || !group.failures().isEmpty()) {
                List<String> lines = group.lines();
                group.failures().stream()
                        .limit(MAX_IGNORES_SHOWN)
                        .forEach(failure -> lines.add("  To accept it: " + console.ignoreFor(failure)));
                console.print(group.finding.severity == Severity.INFO ? Severity.ERROR : group.finding.severity, lines);
            }
        }
    }

    static void printSuppressions(JarResult jarResult, Console console) {
        if (console.isVerbose()) {
            jarResult.suppressions.forEach(suppression -> console.debug("Silent on " + suppression));
        }
    }

    /** Where Flink failed, an accepted finding is the likely reason, and is shown whole. */
    private static void printAccepted(JarResult jarResult, Console console) {
        boolean failed = jarResult.failedSmokeTest();
        acceptedHeadings(jarResult).forEach((finding, heading) -> {
            List<String> lines = new ArrayList<>(List.of(heading));
            if (failed) {
                lines.addAll(body(finding));
            }
            console.print(failed ? Severity.WARNING : Severity.INFO, lines);
        });
    }

    /** A line for each error or warning that an ignore or the baseline accepts. */
    public static Map<Finding, String> acceptedHeadings(JarResult jarResult) {
        Map<Finding, String> headings = new LinkedHashMap<>();
        for (Finding finding : jarResult.accepted) {
            headings.put(finding, "Accepted by the baseline: " + finding.severity.label() + " " + heading(finding));
        }
        for (Finding finding : jarResult.ignored.keySet()) {
            if (finding.severity != Severity.INFO) {
                headings.put(finding, "Ignored: " + finding.severity.label() + " " + heading(finding));
            }
        }
        return headings;
    }

    public static String heading(Finding finding) {
        return finding.rule.id() + ": " + subjectAndLocation(finding);
    }

    static String heading(Finding finding, SourceLocation location) {
        return finding.rule.id() + ": " + subjectAndLocation(finding, location);
    }

    static String subjectAndLocation(Finding finding) {
        return finding.locations.isEmpty() ? finding.subject : subjectAndLocation(finding, finding.locations.get(0));
    }

    private static String subjectAndLocation(Finding finding, SourceLocation location) {
        return Printable.of(
                location.path.equals(finding.subject)
                        ? location.toString()
                        : finding.subject + SourceLocation.at(location));
    }

    /** The message and the fix, indented. */
    public static List<String> body(Finding finding) {
        List<String> lines = new ArrayList<>();
        for (String line : finding.message) {
            lines.add("  " + line);
        }
        for (int i = 0; i < finding.fix.size(); i++) {
            lines.add((i == 0 ? "  Fix: " : "  ") + finding.fix.get(i));
        }
        return lines;
    }
}
