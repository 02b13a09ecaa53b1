package io.github.flinkpackaging.report;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.check.CheckResult;
import io.github.flinkpackaging.check.JarResult;
import io.github.flinkpackaging.check.ModuleResult;
import io.github.flinkpackaging.check.Verdict;
import io.github.flinkpackaging.model.Printable;
import io.github.flinkpackaging.model.Words;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.rules.finding.RuleId;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** The table of a build's jobs, for the console and for Markdown. */
final class SummaryTable {
    static final List<String> HEADINGS = List.of("Module", "Jar", "Flink", "Verdict", "Deployment", "Connectors");
    static final int VERDICT_COLUMN = HEADINGS.indexOf("Verdict");

    private static final int MOST_FILES = 3;

    private SummaryTable() {}

    /** A row for each job, and for each module that was skipped or could not be checked. */
    static List<List<String>> rows(List<ModuleResult> modules) {
        List<List<String>> rows = new ArrayList<>();
        for (ModuleResult module : modules) {
            if (module.whyNotChecked != null) {
                rows.add(List.of(module.name, "", "", "FAILED: not checked", "", ""));
            } else if (module.isSkipped()) {
                rows.add(List.of(module.name, "", "", "skipped", "", ""));
            }
            for (JarResult jar : module.jars()) {

                rows.add(List.of(
                        module.name,
                        Printable.of(jar.snapshot.subject),
                        jar.flinkVersions(),
                        verdict(jar, module.checkOf(jar)),
                        deployment(jar),
                        String.join(", ", connectors(jar.snapshot))));
            }
        }
        return rows;
    }

    /** It is in capitals where the job fails the build. */
    private static String verdict(JarResult jar, CheckResult check) {
        Verdict verdict = check.verdictOn(jar);
        String word = jar.findings.stream().anyMatch(check::fails) ? verdict.name() : verdict.label();
        String counts = ResultLine.outcome(jar).replaceFirst("^(?:OK|no errors or warnings)(?:, )?", "");
        return (verdict == Verdict.OK ? verdict.name() : word) + (counts.isEmpty() ? "" : ": " + counts);
    }

    private static String deployment(JarResult jar) {
        Set<String> files = new LinkedHashSet<>();
        jar.byDeployment()
                .forEach(deployed ->
                        deployed.snapshot.cluster.deployed.files.forEach(file -> files.add(file.toString())));
        if (!files.isEmpty()) {
            return Printable.of(Words.few(files, MOST_FILES));
        }
        return jar.findings.stream().anyMatch(finding -> finding.rule == RuleId.DEPLOYMENT) ? "not read" : "none found";
    }

    /** The names of the parents, libraries and other modules that are no job. */
    static List<String> skipped(List<ModuleResult> modules) {
        List<String> names = new ArrayList<>();
        for (ModuleResult module : modules) {
            if (!module.results.isEmpty() && module.jars().isEmpty()) {
                names.add(module.name);
            }
        }
        return names;
    }

    /** Such as "3 jobs checked; 1 module fails the build." */
    static String total(List<ModuleResult> modules) {
        int failures = ModuleResult.failing(modules).size();
        int jobs = modules.stream().mapToInt(module -> module.jars().size()).sum();
        String checked = Words.count(jobs, "job") + " checked; ";
        if (failures == 0) {
            return checked + "nothing fails the build.";
        }
        return checked + Words.count(failures, "module") + (failures == 1 ? " fails" : " fail") + " the build.";
    }

    /** The connectors and formats that a job declares or uses, less those of a stock lib/. */
    private static SortedSet<String> connectors(Snapshot snapshot) {
        Set<Component> connectors = new LinkedHashSet<>();
        for (Component component : snapshot.components) {
            if (component.dependency != null && !component.hasScope(Scope.TEST)) {
                connectors.add(component);
            }
        }
        for (FactoryClass factory : snapshot.tables.in(FactoryClass.State.DISCOVERED)) {
            if (!snapshot.tables.usesOf(factory).isEmpty()) {
                connectors.add(factory.origin);
            }
        }
        connectors.removeIf(component -> !component.isConnector || snapshot.isStock(component));
        SortedSet<String> names = new TreeSet<>();
        for (Component connector : connectors) {
            if (connectors.stream().noneMatch(other -> other != connector && connector.comesWith(other))) {
                names.add(Printable.of((connector.coordinates.artifact + " " + connector.coordinates.version).strip()));
            }
        }
        return names;
    }
}
