package io.github.flinkpackaging.check;

import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.rules.finding.RuleId;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells a rule that found nothing from one that had nothing to look at. */
final class RuleCoverage {
    private RuleCoverage() {}

    /** Why each rule did not run. */
    static Map<RuleId, String> notRun(
            CheckRequest request, Snapshot snapshot, SmokeCheck.@Nullable Outcome run, Policy policy) {
        Map<RuleId, String> reasons = new EnumMap<>(RuleId.class);
        if (request.settings.clusterLibs.size() < 2 && request.deployment.jarsByProcess.size() < 2) {
            reasons.put(RuleId.LIB_DRIFT, "There are no two lib/ folders or processes to compare.");
        }
        if (request.deployment.files.isEmpty()) {
            reasons.put(RuleId.DEPLOYMENT, "No deployment was read.");
        }
        if (snapshot.cluster.javaVersions.isEmpty()) {
            reasons.put(RuleId.JAVA_VERSION, "Nothing says which Java the cluster runs.");
        }
        if (snapshot.cluster.flink == null) {
            put(
                    reasons,
                    "Nothing says which Flink the cluster runs.",
                    List.of(RuleId.FLINK_VERSION, RuleId.CONNECTOR_VERSION));
        }
        if (run == null) {
            reasons.put(RuleId.SMOKE, "Only the smoke goal runs the job's code.");
        }
        if (snapshot.project == null) {
            reasons.put(RuleId.CONNECTOR_PROVIDED, "It needs the job's pom.");
        }
        if (request.job == null) {
            put(
                    reasons,
                    "It needs a job.",
                    List.of(
                            RuleId.JAR_SIGNATURE,
                            RuleId.JAR_DUPLICATE_ENTRY,
                            RuleId.MAIN_CLASS,
                            RuleId.CONNECTOR_PROVIDED,
                            RuleId.CONNECTOR_NOT_BUNDLED,
                            RuleId.FLINK_BUNDLED,
                            RuleId.SERVICE_ENTRY_LOST));
        }
        if (!JarResult.wasOpened(snapshot)) {
            put(reasons, "The jar cannot be opened.", RuleId.configurable());
        }
        put(reasons, "The rule is off.", policy.off());
        return reasons;
    }

    private static void put(Map<RuleId, String> reasons, String reason, Collection<RuleId> rules) {
        for (RuleId rule : rules) {
            reasons.put(rule, reason);
        }
    }
}
