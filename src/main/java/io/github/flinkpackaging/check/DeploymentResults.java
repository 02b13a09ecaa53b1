package io.github.flinkpackaging.check;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.rules.cause.Suppression;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Joins the verdicts on a jar's several deployments. A finding that they share is told once, and names them. */
final class DeploymentResults {
    private DeploymentResults() {}

    static JarResult joined(List<JarResult> jarResults) {
        if (jarResults.size() == 1) {
            return jarResults.get(0);
        }
        Map<String, Finding> findings = new LinkedHashMap<>();
        Map<String, Set<String>> deployments = new HashMap<>();
        Map<String, Map.Entry<Finding, Ignore>> ignored = new LinkedHashMap<>();
        Map<String, Finding> accepted = new LinkedHashMap<>();
        List<Suppression> suppressions = new ArrayList<>();
        Map<RuleId, String> notRun = new EnumMap<>(RuleId.class);
        notRun.putAll(jarResults.get(0).notRun);
        for (JarResult jarResult : jarResults) {
            for (Finding finding : jarResult.findings) {
                findings.merge(keyOf(finding), finding, DeploymentResults::graver);
                deployments
                        .computeIfAbsent(keyOf(finding), key -> new LinkedHashSet<>())
                        .add(jarResult.snapshot.cluster.deployed.fileNames());
            }
            for (Map.Entry<Finding, Ignore> entry : jarResult.ignored.entrySet()) {
                ignored.putIfAbsent(keyOf(entry.getKey()), entry);
            }
            for (Finding finding : jarResult.accepted) {
                accepted.merge(keyOf(finding), finding, DeploymentResults::graver);
            }
            suppressions.addAll(jarResult.suppressions);
            notRun.keySet().retainAll(jarResult.notRun.keySet());
        }
        List<Finding> told = new ArrayList<>();
        findings.forEach((key, finding) -> told.add(
                finding.severity == Severity.INFO
                        ? finding
                        : namingDeployments(finding, requireNonNull(deployments.get(key)))));
        told.sort(Comparator.comparing(finding -> finding.severity));
        Map<Finding, Ignore> ignoredOnce = new LinkedHashMap<>();
        ignored.values().forEach(entry -> ignoredOnce.put(entry.getKey(), entry.getValue()));
        JarResult first = jarResults.get(0);
        return new JarResult(
                first.snapshot,
                jarResults,
                told,
                ignoredOnce,
                new ArrayList<>(accepted.values()),
                suppressions,
                notRun,
                first.smoke,
                first::withoutLocalRepository);
    }

    /** Notices of one kind differ by what they say and where. */
    private static String keyOf(Finding finding) {
        return finding.severity == Severity.INFO ? finding.id + finding.locations + finding.message : finding.id;
    }

    /** It has the symptoms of both. */
    private static Finding graver(Finding first, Finding later) {
        if (first.severity == Severity.INFO) {
            return first;
        }
        return later.severity.compareTo(first.severity) < 0 ? later.withSymptomsOf(first) : first.withSymptomsOf(later);
    }

    private static Finding namingDeployments(Finding finding, Set<String> deployments) {
        Finding named = finding.withLine("Deployments:");
        for (String deployment : deployments) {
            named = named.withLine("  " + deployment);
        }
        return named;
    }
}
