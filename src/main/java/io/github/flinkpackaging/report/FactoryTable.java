package io.github.flinkpackaging.report;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.analysis.facts.FactoryUse;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.check.JarResult;
import io.github.flinkpackaging.flink.FactoryKind;
import io.github.flinkpackaging.model.Printable;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What Flink will discover, as a table. */
public final class FactoryTable {
    private FactoryTable() {}

    /** The table, under a line that names the jar, and over a line for each error. */
    public static List<String> lines(JarResult jarResult) {
        List<String> lines = new ArrayList<>();
        if (jarResult.snapshot.job != null) {
            lines.add(Printable.of("Factories that Flink will discover for " + jarResult.snapshot.subject + ":"));
            lines.addAll(table(jarResult.snapshot));
        }
        for (Finding finding : jarResult.findings) {
            if (finding.severity == Severity.ERROR) {
                lines.add("check reports " + TextReport.heading(finding) + ": " + finding.message.get(0));
            }
        }
        return lines;
    }

    private static List<String> table(Snapshot snapshot) {
        List<List<String>> rows =
                new ArrayList<>(List.of(List.of("IDENTIFIER", "KINDS", "CLASS", "ORIGIN", "USED AT")));
        for (FactoryClass factory : discovered(snapshot)) {
            List<String> locations = usedAt(factory, snapshot);
            String used = locations.size() > 3
                    ? String.join(", ", locations.subList(0, 3)) + ", ..."
                    : String.join(", ", locations);
            rows.add(Stream.of(
                            identifier(factory),
                            String.join(",", FactoryKind.labels(factory.kinds)),
                            factory.className,
                            origin(factory),
                            used)
                    .map(Printable::of)
                    .collect(Collectors.toList()));
        }
        return TextTable.align(rows);
    }

    /** In the order of identifier and class. */
    static Collection<FactoryClass> discovered(Snapshot snapshot) {
        SortedMap<String, FactoryClass> sorted = new TreeMap<>();
        for (FactoryClass factory : snapshot.tables.in(FactoryClass.State.DISCOVERED)) {
            sorted.put(
                    identifier(factory) + "\0" + factory.className + "\0" + FactoryKind.labels(factory.kinds), factory);
        }
        return sorted.values();
    }

    static String identifier(FactoryClass factory) {
        return factory.identifier == null ? "unknown" : factory.identifier;
    }

    static String origin(FactoryClass factory) {
        Component origin = factory.origin;
        boolean assumed = origin.onCluster && origin.kind != Component.Kind.LIB_JAR;
        return origin + (assumed ? " (cluster)" : "");
    }

    static List<String> usedAt(FactoryClass factory, Snapshot snapshot) {
        Set<String> locations = new LinkedHashSet<>();
        for (FactoryUse use : snapshot.tables.servedBy(factory)) {
            locations.add(use.where());
        }
        return new ArrayList<>(locations);
    }
}
