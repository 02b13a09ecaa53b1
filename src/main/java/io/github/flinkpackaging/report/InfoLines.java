package io.github.flinkpackaging.report;

import io.github.flinkpackaging.check.ModuleResult;
import io.github.flinkpackaging.model.Words;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Keeps info to a few lines. What is said of several subjects is said once, and what was not checked comes first. */
final class InfoLines {
    private static final int MAX_NOTICES = 2;
    private static final int MAX_REMARKS = 4;
    private static final int MAX_SUBJECTS = 3;
    private static final int MAX_SUBJECTS_OF_ALL_NOTICES = 6;

    /** The subjects of each notice of something that was not checked, by its text. */
    private final Map<String, Set<String>> notices = new LinkedHashMap<>();
    /** The same for other info, by its rule and text. */
    private final Map<List<String>, Set<String>> remarks = new LinkedHashMap<>();

    /** Takes the info among the findings, less that which ordinary jobs have. */
    InfoLines add(ModuleResult module, List<Finding> findings) {
        Set<Finding> shownAsFailures = new HashSet<>();
        module.results.forEach(result -> shownAsFailures.addAll(result.failures()));
        for (Finding finding : findings) {
            if (finding.severity != Severity.INFO || shownAsFailures.contains(finding)) {
                continue;
            }
            String text = String.join(" ", finding.message);
            if (finding.isNotChecked) {
                notices.computeIfAbsent(text, first -> new LinkedHashSet<>()).add(subjectOf(finding, module));
            } else if (!finding.routine) {
                remarks.computeIfAbsent(List.of(finding.rule.id(), text), first -> new LinkedHashSet<>())
                        .add(subjectOf(finding, module));
            }
        }
        return this;
    }

    void print(TextReport.Console console) {
        for (String line : noticeLines(console)) {
            console.print(Severity.INFO, List.of(line));
        }
        int shown = 0;
        for (Map.Entry<List<String>, Set<String>> remark : remarks.entrySet()) {
            String line = remark.getKey().get(0) + ": "
                    + line(remark.getValue(), remark.getKey().get(1));
            if (shown++ < MAX_REMARKS) {
                console.print(Severity.INFO, List.of(line));
            } else {
                console.debug(line);
            }
        }
        if (shown > MAX_REMARKS) {
            console.print(
                    Severity.INFO,
                    List.of("The JSON report has " + Words.count(shown - MAX_REMARKS, "more line") + " of info."));
        }
    }

    /** Up to two notices are shown whole. More become one line, and only a verbose run shows them. */
    private List<String> noticeLines(TextReport.Console console) {
        List<String> lines = new ArrayList<>();
        Set<String> subjects = new LinkedHashSet<>();
        for (Map.Entry<String, Set<String>> notice : notices.entrySet()) {
            lines.add(line(notice.getValue(), notice.getKey()));
            subjects.addAll(notice.getValue());
        }
        if (lines.size() <= MAX_NOTICES) {
            return lines;
        }
        lines.forEach(console::debug);
        return List.of("Not checked in full: " + Words.few(subjects, MAX_SUBJECTS_OF_ALL_NOTICES)
                + ". The JSON report, or a verbose run, says why and how to have each checked.");
    }

    private static String line(Set<String> subjects, String text) {
        return Words.few(subjects, MAX_SUBJECTS) + ": " + text;
    }

    /** In a summary it names the module, unless the subject is a file that the modules share. */
    private static String subjectOf(Finding finding, ModuleResult module) {
        String subject = TextReport.subjectAndLocation(finding);
        boolean needsModule = !module.name.isEmpty()
                && (finding.locations.isEmpty() || !module.sources.isShared(finding.locations.get(0)));
        return needsModule ? subject + " in " + module.name : subject;
    }
}
