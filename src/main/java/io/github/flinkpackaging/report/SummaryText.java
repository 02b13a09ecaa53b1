package io.github.flinkpackaging.report;

import io.github.flinkpackaging.check.CheckResult;
import io.github.flinkpackaging.check.InheritedSetting;
import io.github.flinkpackaging.model.Printable;
import io.github.flinkpackaging.model.Words;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A build's findings and its table of jobs, as lines for a console. */
public final class SummaryText {
    private static final int MAX_NAMES = 10;

    private SummaryText() {}

    public static void printFindings(Fleet fleet, TextReport.Console console) {
        for (FindingGroup problem : fleet.problems) {
            if (problem.finding.severity != Severity.INFO) {
                List<String> lines = problem.lines();
                if (problem.showsAsFailure()) {
                    lines.add(TextReport.howToAccept(problem.finding, console));
                }
                console.print(problem.finding.severity, lines);
            }
        }
        for (FleetModule module : fleet.modules) {
            if (module.obstacle != null) {
                console.print(Severity.ERROR, List.of(module.name + " could not be checked. " + module.obstacle));
            }
            List<Finding> findings = new ArrayList<>();
            for (CheckResult result : module.results) {
                findings.addAll(result.findings());
            }
            findings.removeIf(finding -> finding.rule == RuleId.NOT_A_JOB);
            new InfoLines(findings).print(module.name + ": ", console);
            for (FleetJob job : module.jobs()) {
                job.verdict.silences.forEach(console::explain);
            }
        }
    }

    /** Only a run in which every module was checked can tell these. */
    public static void printUnusedSettings(Fleet fleet, Path root, TextReport.Console console) {
        Set<String> unused = new LinkedHashSet<>();
        Set<String> used = new HashSet<>();
        for (FleetModule module : fleet.modules) {
            if (module.obstacle != null) {
                return;
            }
            for (InheritedSetting setting : module.inherited) {
                // A pom above the root, or from a repository, also serves other builds.
                if (module.sources.isUnder(root, setting.place)) {
                    String name = setting.parameter + " (" + module.sources.fromRoot(setting.place) + ") names '"
                            + setting.value + "'";
                    (setting.used ? used : unused).add(name);
                }
            }
        }
        unused.removeAll(used);
        for (String setting : unused) {
            console.print(Severity.INFO, List.of(Printable.of(setting + ", which matches nothing in any job.")));
        }
    }

    public static void printTable(Fleet fleet, TextReport.Console console) {
        List<List<String>> rows = SummaryTable.rows(fleet);
        List<String> lines = new ArrayList<>();
        if (!rows.isEmpty()) {
            rows.add(0, SummaryTable.HEADINGS);
            lines.addAll(TextTable.align(rows));
        }
        List<String> passedOver = SummaryTable.passedOver(fleet);
        if (!passedOver.isEmpty()) {
            lines.add("Not jobs: " + Words.few(passedOver, MAX_NAMES) + ".");
        }
        lines.add(SummaryTable.total(fleet));
        for (String line : lines) {
            console.print(Severity.INFO, List.of(line));
        }
    }
}
