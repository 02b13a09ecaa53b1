package io.github.flinkpackaging.goals.fix;

import io.github.flinkpackaging.check.JarResult;
import io.github.flinkpackaging.goals.fix.pom.PomDraft;
import io.github.flinkpackaging.goals.fix.pom.PomFile;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.Printable;
import io.github.flinkpackaging.model.Words;
import io.github.flinkpackaging.model.build.BuildTool;
import io.github.flinkpackaging.report.TextReport;
import io.github.flinkpackaging.rules.finding.Severity;
import io.github.flinkpackaging.rules.fix.Advice;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** What the fix goal did, as lines for a console. */
public final class FixReport {
    private final Path root;
    private final TextReport.Console console;
    private final boolean isDryRun;
    private int left;
    private int accepted;
    private int ignored;
    private boolean isComplete = true;

    /** Takes the folder that poms are named from. */
    public FixReport(Path root, boolean isDryRun, TextReport.Console console) {
        this.isDryRun = isDryRun;
        this.root = root;
        this.console = console;
    }

    public void printAccepted(String module, List<JarResult> jarResults) {
        for (JarResult jarResult : jarResults) {
            Collection<String> headings = TextReport.acceptedHeadings(jarResult).values();
            headings.forEach(heading -> console.print(Severity.INFO, List.of(Printable.of(module) + ": " + heading)));
            accepted += jarResult.accepted.size();
            ignored += headings.size() - jarResult.accepted.size();
        }
    }

    public void print(FixOutcome outcome) {
        String module = Printable.of(outcome.module.name());
        if (outcome.appliedFixes.isEmpty() && outcome.left.isEmpty()) {
            console.print(
                    Severity.INFO, List.of(module + (isDryRun ? " would be" : " is") + " fixed by the same edits."));
        }
        for (AppliedFix applied : outcome.appliedFixes) {
            List<String> lines = new ArrayList<>(List.of((isDryRun ? "Would fix in " : "Fixed in ") + module + ": "
                    + applied.finding.rule.id() + ": " + applied.finding.subject));
            Advice.lines(List.of(applied.fix), BuildTool.MAVEN).forEach(line -> lines.add("  " + line));
            lines.add(Printable.of("  " + whereMade(applied)));
            console.print(Severity.INFO, lines);
        }
        outcome.left.forEach((finding, reason) -> {
            List<String> lines =
                    new ArrayList<>(List.of("Left for you in " + module + ": " + TextReport.heading(finding)));
            lines.addAll(TextReport.body(finding));
            lines.add("  Not fixed, as " + Printable.of(reason) + ".");
            console.print(Severity.WARNING, lines);
        });
        left += outcome.left.size();
    }

    private String whereMade(AppliedFix applied) {
        if (applied.poms.isEmpty()) {
            return "An earlier edit does that too.";
        }
        String made = (isDryRun ? "To be made in " : "Made in ") + namesOf(applied.poms);
        return applied.detour == null
                ? made + "."
                : made + ", and not where the value is set. There, " + applied.detour + ".";
    }

    /** Keeps the last line from claiming that all is well, where a job or every job went unchecked. */
    public void markIncomplete() {
        isComplete = false;
    }

    public String diff(PomDraft draft) {
        StringBuilder diff = new StringBuilder();
        for (PomFile pom : draft.changed()) {
            pom.difference()
                    .unified(nameOf(pom.path))
                    .forEach(line -> diff.append(line).append('\n'));
        }
        return diff.toString();
    }

    public void conclude(PomDraft draft) {
        String poms = namesOf(draft.state().keySet());
        String opening = isDryRun ? "This is a dry run, and nothing was written. It would change " : "Changed ";
        StringJoiner line = new StringJoiner(" ").add(poms.isEmpty() ? "No pom was changed." : opening + poms + ".");
        if (left > 0) {
            line.add("Left for you: " + Words.count(left, "finding") + ".");
        }
        if (accepted > 0) {
            line.add("Not tried: " + Words.count(accepted, "finding")
                    + " that the baseline accepts; add -Dflink-packaging.includeAccepted to fix those too.");
        }
        if (ignored > 0) {
            line.add("Not tried: " + Words.count(ignored, "ignored finding") + ".");
        }
        if (isComplete && left + accepted + ignored == 0) {
            line.add(isDryRun && !poms.isEmpty() ? "Nothing would be left to fix." : "Nothing is left to fix.");
        }
        console.print(Severity.INFO, List.of(Printable.of(line.toString())));
    }

    private String namesOf(Set<Path> poms) {
        return poms.stream().map(this::nameOf).sorted().collect(Collectors.joining(", "));
    }

    private String nameOf(Path pom) {
        return Names.slashed(root.relativize(pom));
    }
}
