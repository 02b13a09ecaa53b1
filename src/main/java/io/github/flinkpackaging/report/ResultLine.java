package io.github.flinkpackaging.report;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Cluster;
import io.github.flinkpackaging.analysis.facts.FactoryUse;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.check.JarResult;
import io.github.flinkpackaging.flink.FactoryRole;
import io.github.flinkpackaging.model.Printable;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.Words;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;

/** The last line on a jar: how it fared, on which cluster, and how much was looked at. */
public final class ResultLine {
    private ResultLine() {}

    static String of(JarResult jarResult) {
        Snapshot snapshot = jarResult.snapshot;
        String line = snapshot.subject + ": " + outcome(jarResult);
        if (jarResult.wasOpened()) {
            line += " on " + clusters(jarResult) + " (" + extent(snapshot) + ")";
        }
        if (jarResult.isIncomplete()) {
            line += ". Not everything was read.";
        }
        return Printable.of(line);
    }

    /** It is "OK" only where everything was read. */
    static String outcome(JarResult jarResult) {
        int errors = jarResult.count(Severity.ERROR);
        int warnings = jarResult.count(Severity.WARNING);
        StringJoiner outcome = new StringJoiner(", ");
        if (errors + warnings > 0) {
            outcome.add(Words.count(errors, "error")).add(Words.count(warnings, "warning"));
        } else if (jarResult.failedSmokeTest()) {
            outcome.add("Flink failed in the smoke test");
        } else {
            outcome.add(jarResult.isIncomplete() ? "no errors or warnings" : "OK");
        }
        if (!jarResult.ignored.isEmpty()) {
            outcome.add(jarResult.ignored.size() + " ignored");
        }
        if (!jarResult.accepted.isEmpty()) {
            outcome.add(jarResult.accepted.size() + " accepted by the baseline");
        }
        return outcome.toString();
    }

    /** Deployments on one kind of cluster are named together. */
    private static String clusters(JarResult jarResult) {
        Map<String, Set<String>> filesByCluster = new LinkedHashMap<>();
        for (JarResult deployed : jarResult.byDeployment()) {
            Cluster cluster = deployed.snapshot.cluster;
            String name = cluster(cluster, jarResult.snapshot.subject);
            filesByCluster.putIfAbsent(name, new LinkedHashSet<>());
            for (SourceLocation file : cluster.deployed.files) {
                requireNonNull(filesByCluster.get(name)).add(file.toString());
            }
        }
        StringJoiner clusters = new StringJoiner(", and on ");
        for (Map.Entry<String, Set<String>> cluster : filesByCluster.entrySet()) {
            Set<String> files = cluster.getValue();
            clusters.add(cluster.getKey() + (files.isEmpty() ? "" : ", as deployed by " + Words.few(files, 6)));
        }
        return clusters.toString();
    }

    public static String cluster(Cluster cluster, String subject) {
        String flink = "Flink " + Objects.toString(cluster.flink, "of unknown version");
        if (!cluster.isKnown) {
            return flink + " with a stock lib/" + (cluster.deployed.addsToLib() ? " and added jars" : "");
        }
        return subject.equals(cluster.lib) ? flink : flink + " with " + cluster.lib;
    }

    private static String extent(Snapshot snapshot) {
        Set<String> identifiers = new HashSet<>();
        for (FactoryUse use : snapshot.tables.uses) {
            if (use.role != FactoryRole.PLANNER) {
                identifiers.add(use.identifier);
            }
        }
        String extent = FactoryTable.discovered(snapshot).size() + " factories, "
                + Words.count(identifiers.size(), "identifier") + " used, "
                + Words.count(snapshot.links.classCount, "class") + " walked";
        return snapshot.job != null && snapshot.project == null ? extent + ", without the pom" : extent;
    }
}
