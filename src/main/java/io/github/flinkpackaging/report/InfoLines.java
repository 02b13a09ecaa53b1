package io.github.flinkpackaging.report;

import io.github.flinkpackaging.model.Words;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Keeps info to a few lines: what is said of several subjects is said once, and what was not read comes first. */
final class InfoLines {
    private static final int MAX_LINES = 5;
    private static final int MAX_SUBJECTS = 3;

    private final Map<String, List<Finding>> gaps = new LinkedHashMap<>();
    private final Map<String, List<Finding>> rest = new LinkedHashMap<>();

    /** Takes the info among the findings, less that which ordinary jobs have. */
    InfoLines(List<Finding> findings) {
        for (Finding finding : findings) {
            if (finding.severity == Severity.INFO && (finding.isGap || !finding.routine)) {
                Map<String, List<Finding>> byText = finding.isGap ? gaps : rest;
                byText.computeIfAbsent(finding.rule + " " + finding.message, text -> new ArrayList<>())
                        .add(finding);
            }
        }
    }

    void print(String prefix, TextReport.Console console) {
        List<List<Finding>> all = new ArrayList<>(gaps.values());
        all.addAll(rest.values());
        int shown = all.size() > MAX_LINES ? MAX_LINES - 1 : all.size();
        for (List<Finding> alike : all.subList(0, shown)) {
            console.print(Severity.INFO, List.of(prefix + line(alike)));
        }
        if (shown < all.size()) {
            console.print(
                    Severity.INFO,
                    List.of(prefix + (all.size() - shown) + " more lines of info are in the JSON report."));
        }
    }

    private static String line(List<Finding> alike) {
        Finding first = alike.get(0);
        Set<String> subjects = new LinkedHashSet<>();
        for (Finding finding : alike) {
            subjects.add(TextReport.subjectAndPlace(finding));
        }
        return first.rule.id() + ": " + Words.few(subjects, MAX_SUBJECTS) + ": " + String.join(" ", first.message);
    }
}
