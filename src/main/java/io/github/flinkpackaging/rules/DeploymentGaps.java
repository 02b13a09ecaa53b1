package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.analysis.facts.Cluster;
import io.github.flinkpackaging.analysis.facts.VersionSource;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.read.deployment.Deployment.Unread;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Says what was not read of a deployment. What a parameter tells instead is not missed. */
final class DeploymentGaps {
    private DeploymentGaps() {}

    static Collection<Finding.Builder> of(Cluster cluster) {
        Map<String, Finding.Builder> findings = new LinkedHashMap<>();
        for (Unread unread : cluster.deployed.deployment.unread) {
            String what = describe(unread, cluster);
            if (what != null) {
                findings.putIfAbsent(
                        what,
                        Finding.of(ruleOf(unread.kind), Severity.INFO, unread.place.path)
                                .about(Names.label(unread.kind))
                                .at(unread.place)
                                .line("Not checked: " + what)
                                .gap());
            }
        }
        return findings.values();
    }

    private static RuleId ruleOf(Unread.Kind kind) {
        return kind == Unread.Kind.JAVA_OF_IMAGE ? RuleId.JAVA_VERSION : RuleId.FLINK_VERSION;
    }

    private static @Nullable String describe(Unread unread, Cluster cluster) {
        String subject = unread.subject;

        switch (unread.kind) {
            case FLINK_OF_IMAGE:
                return cluster.flinkClaims.isEmpty()
                                || cluster.flinkClaims.get(0).source == VersionSource.Source.DEPENDENCIES
                        ? "the Flink of the image " + subject
                                + ", whose tag does not say. Pin the tag, or set flinkVersion."
                        : null;
            case JAVA_OF_IMAGE:
                return cluster.javaClaims.isEmpty()
                        ? "the Java of the image " + subject
                                + ", which neither its tag nor JAVA_HOME tells. clusterJava can say so instead."
                        : null;
            case CONTENT_OF_IMAGE:
                return cluster.isDescribed()
                        ? null
                        : "what the image " + subject
                                + " holds. It is taken for a stock Flink; flinkVersion, clusterJava and clusterProvides, or clusterLib, can say more.";
            case SESSION_CLUSTER:
                return cluster.isDescribed()
                        ? null
                        : "the session cluster '" + subject
                                + "', which no FlinkDeployment here describes. It is taken for a stock Flink; clusterProvides or clusterLib can say more.";
            case TEMPLATE:
                return "what this template's values and conditions decide. To have them read, render it and name the result in deploymentFiles.";
            case VOLUME:
                return "what the volume at " + subject + " holds. It is taken to hold the job's jar and no other.";
            case SETTING:
                return subject
                        + ", whose value is filled in later. mainClass and flinkConfiguration can say so instead.";
            case FILE:
                return "this file, which may deploy the job: " + subject.replaceFirst("\\.?$", ".");
            case REST_OF_SEARCH:
                return "deployment files from " + subject
                        + " on, where the search reached its limit. Name them in deploymentFiles, or set that to none.";
        }
        throw new AssertionError(unread.kind);
    }
}
