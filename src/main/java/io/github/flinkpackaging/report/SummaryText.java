package io.github.flinkpackaging.report;

import io.github.flinkpackaging.check.CheckResult;
import io.github.flinkpackaging.check.InheritedSetting;
import io.github.flinkpackaging.check.ModuleResult;
import io.github.flinkpackaging.model.Printable;
import io.github.flinkpackaging.model.Words;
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

    public static void printFindings(List<ModuleResult> modules, TextReport.Console console) {
        TextReport.printCauses(modules, console);
        InfoLines info = new InfoLines();
        for (ModuleResult module : modules) {
            if (module.whyNotChecked != null) {
                console.print(Severity.ERROR, List.of(module.name + " could not be checked. " + module.whyNotChecked));
            }
            for (CheckResult result : module.results) {
                if (!result.jarResults.isEmpty()) {
                    info.add(module, result.findings());
                }
            }
            module.jars().forEach(jar -> TextReport.printSuppressions(jar, console));
        }
        info.print(console);
    }

    /** Only a run in which every module was checked can tell these. */
    public static void printUnusedSettings(List<ModuleResult> modules, Path root, TextReport.Console console) {
        Set<String> unused = new LinkedHashSet<>();
        Set<String> used = new HashSet<>();
        for (ModuleResult module : modules) {
            if (module.whyNotChecked != null) {
                return;
            }
            for (InheritedSetting setting : module.inherited) {
                // A pom above the root, or from a repository, also serves other builds.
                if (module.sources.isUnder(root, setting.location)) {
                    String name = setting.parameter + " (" + setting.location + ") names '" + setting.value + "'";
                    (setting.used ? used : unused).add(name);
                }
            }
        }
        unused.removeAll(used);
        for (String setting : unused) {
            console.print(Severity.INFO, List.of(Printable.of(setting + ", which matches nothing in any job.")));
        }
    }

    public static void printTable(List<ModuleResult> modules, TextReport.Console console) {
        List<List<String>> rows = SummaryTable.rows(modules);
        List<String> lines = new ArrayList<>();
        if (!rows.isEmpty()) {
            rows.add(0, SummaryTable.HEADINGS);
            lines.addAll(TextTable.align(rows));
        }
        List<String> skipped = SummaryTable.skipped(modules);
        if (!skipped.isEmpty()) {
            lines.add("Not jobs: " + Words.few(skipped, MAX_NAMES) + ".");
        }
        lines.add(SummaryTable.total(modules));
        for (String line : lines) {
            console.print(Severity.INFO, List.of(line));
        }
    }
}
