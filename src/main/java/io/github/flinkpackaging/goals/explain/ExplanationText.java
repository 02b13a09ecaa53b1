package io.github.flinkpackaging.goals.explain;

import io.github.flinkpackaging.analysis.facts.Cluster;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.Printable;
import io.github.flinkpackaging.model.Words;
import io.github.flinkpackaging.report.ResultLine;
import io.github.flinkpackaging.report.TextTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Words an explanation for a console. */
public final class ExplanationText {
    private static final int MOST_NAMESAKES = 10;

    private ExplanationText() {}

    public static List<String> lines(Explanation explanation) {
        List<String> lines = new ArrayList<>();
        String size = explanation.answers.isEmpty() ? ", " + size(explanation.jarBytes) + "," : "";
        lines.add(explanation.subject + size + " on " + ResultLine.cluster(explanation.cluster, explanation.subject));
        for (ClassExplanation answer : explanation.answers) {
            lines.add("");
            lines.addAll(new ClassExplanationText(answer, explanation).lines());
        }
        if (!explanation.namesakes.isEmpty()) {
            List<String> names =
                    explanation.namesakes.stream().map(Names::dotted).collect(Collectors.toList());
            lines.add("");
            lines.add("Other classes of that name: " + Words.few(names, MOST_NAMESAKES));
        }
        if (explanation.answers.isEmpty()) {
            lines.add("");
            lines.addAll(makeup(explanation));
        }
        return lines.stream().map(Printable::of).collect(Collectors.toList());
    }

    private static List<String> makeup(Explanation explanation) {
        long entries =
                explanation.sizes.stream().mapToLong(DependencySize::bytes).sum();
        long onCluster = explanation.sizes.stream()
                .mapToLong(DependencySize::bytesOnCluster)
                .sum();
        long neverLoaded = explanation.sizes.stream()
                .mapToLong(DependencySize::bytesNeverLoaded)
                .sum();
        List<List<String>> rows = new ArrayList<>(List.of(List.of("Size", "Share", "On the cluster", "From")));
        for (DependencySize size : explanation.sizes) {
            rows.add(List.of(
                    size(size.bytes()),
                    percent(size.bytes(), explanation.jarBytes),
                    size.bytesOnCluster() == 0 ? "-" : size(size.bytesOnCluster()),
                    size.name + (size.through == null ? "" : ", through " + size.through.artifact)));
        }
        long overhead = explanation.jarBytes - entries;
        rows.add(List.of(size(overhead), percent(overhead, explanation.jarBytes), "-", "the zip file's own headers"));
        List<String> lines = new ArrayList<>(TextTable.align(rows));
        lines.add("");
        if (!explanation.hasBuild) {
            lines.add("Artifacts are inferred from the poms in the jar. What carries none is listed by folder.");
        }
        lines.add(onCluster(onCluster, neverLoaded, explanation.cluster));
        return lines;
    }

    private static String onCluster(long bytes, long neverLoaded, Cluster cluster) {
        if (!cluster.isKnown && !cluster.stock.knowsClasses()) {
            return "Not checked: what Flink's distribution already has. Its version or its real lib/ would tell.";
        }
        if (bytes == 0) {
            return "The cluster has none of the jar's classes.";
        }
        return "The cluster already has " + size(bytes) + " of the jar's classes, in some version. "
                + (neverLoaded == 0
                        ? "The job loads its own."
                        : "It takes " + size(neverLoaded)
                                + " of them from lib/, so the jar's copies of those are never loaded.");
    }

    private static String percent(long part, long whole) {
        return String.format(Locale.ROOT, "%4.1f%%", 100.0 * part / whole);
    }

    private static String size(long bytes) {
        return bytes < 1_000_000
                ? String.format(Locale.ROOT, "%.1f kB", bytes / 1e3)
                : String.format(Locale.ROOT, "%.1f MB", bytes / 1e6);
    }
}
