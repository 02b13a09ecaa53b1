package io.github.flinkpackaging.report;

import io.github.flinkpackaging.findings.Severity;
import io.github.flinkpackaging.fix.Advice;
import io.github.flinkpackaging.mend.Mending;
import io.github.flinkpackaging.mend.Repair;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.Printable;
import io.github.flinkpackaging.model.Words;
import io.github.flinkpackaging.pom.Draft;
import io.github.flinkpackaging.pom.PomFile;
import io.github.flinkpackaging.request.BuildTool;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What the fix goal did, as lines for a console. */
public final class MendingText {
    private final Path root;
    private final TextReport.Console console;
    private int left;
    private String whenNoneIsLeft = " Nothing is left to mend.";

    /** Takes the folder that poms are named from. */
    public MendingText(Path root, TextReport.Console console) {
        this.root = root;
        this.console = console;
    }

    public void print(Mending mending) {
        String module = Printable.of(mending.module.name());
        if (mending.repairs.isEmpty() && mending.left.isEmpty()) {
            console.print(Severity.INFO, List.of(module + " is mended by the same edits."));
        }
        for (Repair repair : mending.repairs) {
            List<String> lines = new ArrayList<>(
                    List.of("Mended in " + module + ": " + repair.finding.rule.id() + ": " + repair.finding.subject));
            Advice.lines(List.of(repair.fix), BuildTool.MAVEN).forEach(line -> lines.add("  " + line));
            lines.add(Printable.of("  " + whereMade(repair)));
            console.print(Severity.INFO, lines);
        }
        mending.left.forEach((finding, reason) -> {
            List<String> lines =
                    new ArrayList<>(List.of("Left for you in " + module + ": " + TextReport.heading(finding)));
            lines.addAll(TextReport.body(finding));
            lines.add("  Not mended, as " + Printable.of(reason) + ".");
            console.print(Severity.WARNING, lines);
        });
        left += mending.left.size();
    }

    private String whereMade(Repair repair) {
        if (repair.poms.isEmpty()) {
            return "An earlier edit has done that.";
        }
        String made = "Made in " + namesOf(repair.poms);
        return repair.detour == null
                ? made + "."
                : made + ", and not where the value is set. There, " + repair.detour + ".";
    }

    /** Keeps the last line from claiming that all is well, where a job or every job went unchecked. */
    public void markIncomplete() {
        whenNoneIsLeft = "";
    }

    public String diff(Draft draft) {
        StringBuilder diff = new StringBuilder();
        for (PomFile pom : draft.changed()) {
            pom.difference()
                    .unified(nameOf(pom.path))
                    .forEach(line -> diff.append(line).append('\n'));
        }
        return diff.toString();
    }

    public void printPlanned(Draft draft) {
        conclude("This is a dry run, and nothing was written. It would change ", draft);
    }

    public void printWritten(Draft draft) {
        conclude("Changed ", draft);
    }

    private void conclude(String opening, Draft draft) {
        String poms = namesOf(draft.state().keySet());
        String changes = poms.isEmpty() ? "No pom was changed." : opening + poms + ".";
        String rest = left == 0 ? whenNoneIsLeft : " Left for you: " + Words.count(left, "finding") + ".";
        console.print(Severity.INFO, List.of(Printable.of(changes + rest)));
    }

    private String namesOf(Set<Path> poms) {
        return poms.stream().map(this::nameOf).sorted().collect(Collectors.joining(", "));
    }

    private String nameOf(Path pom) {
        return Names.slashed(root.relativize(pom));
    }
}
