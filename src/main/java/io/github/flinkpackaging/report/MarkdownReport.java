package io.github.flinkpackaging.report;

import io.github.flinkpackaging.check.ModuleResult;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.Severity;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/** Writes summary.md. Text from a jar or pom stands only in code, where nothing is a link, a tag or a mention. */
public final class MarkdownReport {
    /** GitHub takes 65,536 characters in a comment. */
    private static final int MAX_LENGTH = 60_000;

    private MarkdownReport() {}

    static void write(List<ModuleResult> modules, Writer out) throws IOException {
        StringBuilder page = new StringBuilder("## Flink packaging\n\n" + SummaryTable.total(modules) + "\n");
        appendTable(modules, page);
        List<String> sections = new ArrayList<>();
        for (ModuleResult module : modules) {
            if (module.whyNotChecked != null) {
                sections.add(section("Not checked", module.name, List.of("  " + module.whyNotChecked)));
            }
        }
        for (FindingGroup group : FindingGroup.of(modules)) {
            if (group.finding.severity != Severity.INFO || group.finding.isNotChecked) {
                List<String> lines = group.lines();
                sections.add(section(title(group.finding), lines.get(0), lines.subList(1, lines.size())));
            }
        }
        int shown = 0;
        while (shown < sections.size() && page.length() + sections.get(shown).length() <= MAX_LENGTH) {
            page.append(sections.get(shown++));
        }
        if (shown < sections.size()) {
            page.append("\nFindings that did not fit here: ")
                    .append(sections.size() - shown)
                    .append(". They are in report.sarif.\n");
        }
        out.append(page);
    }

    private static void appendTable(List<ModuleResult> modules, StringBuilder page) {
        List<List<String>> rows = SummaryTable.rows(modules);
        if (rows.isEmpty()) {
            return;
        }
        page.append('\n').append(row(SummaryTable.HEADINGS));
        page.append(row(Collections.nCopies(SummaryTable.HEADINGS.size(), "---")));
        for (List<String> row : rows) {
            List<String> cells = row.stream().map(MarkdownReport::code).collect(Collectors.toList());
            cells.set(SummaryTable.VERDICT_COLUMN, row.get(SummaryTable.VERDICT_COLUMN));
            page.append(row(cells));
        }
    }

    private static String row(List<String> cells) {
        return "| " + String.join(" | ", cells) + " |\n";
    }

    private static String title(Finding finding) {
        if (finding.severity == Severity.INFO) {
            return "Not checked";
        }
        return finding.severity == Severity.ERROR ? "Error" : "Warning";
    }

    /** Lines that come indented by two get two more, which makes a code block that no text can end. */
    private static String section(String title, String heading, List<String> indented) {
        StringBuilder section = new StringBuilder("\n### " + title + ": " + code(heading) + "\n\n");
        for (String line : indented) {
            section.append("  ").append(line).append('\n');
        }
        return section.toString();
    }

    /** A backtick would end the code, and a bar the table's cell. */
    public static String code(String text) {
        return text.isEmpty() ? "" : "`" + text.replace("`", "\\u0060").replace("|", "\\u007c") + "`";
    }
}
