package io.github.flinkpackaging.rules.deployment;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.Connectors;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.read.deployment.DeploymentRisk;
import io.github.flinkpackaging.rules.cause.Cause;
import io.github.flinkpackaging.rules.cause.SuppressionReason;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A deployment that may keep a jar from a process that needs it. */
public final class RiskyDeployment extends Cause {
    private final DeploymentRisk risk;
    private final Snapshot snapshot;

    private RiskyDeployment(DeploymentRisk risk, Snapshot snapshot) {
        super(risk.subject);
        this.risk = risk;
        this.snapshot = snapshot;
    }

    public static List<Cause> in(Snapshot snapshot) {
        Map<String, Cause> bySubject = new LinkedHashMap<>();
        for (DeploymentRisk risk : snapshot.cluster.deployed.risks) {
            bySubject.putIfAbsent(risk.subject, new RiskyDeployment(risk, snapshot));
        }
        return new ArrayList<>(bySubject.values());
    }

    @Override
    public boolean followsFrom(Cause graver) {
        return risk.kind == DeploymentRisk.Kind.JOB_NOT_ON_TASK_MANAGER && graver instanceof DriftedJar;
    }

    @Override
    public @Nullable SuppressionReason harmless() {
        boolean isOfOneJar =
                risk.kind == DeploymentRisk.Kind.USRLIB_OF_SESSION || risk.kind == DeploymentRisk.Kind.NOT_ON_CLIENT;
        return isOfOneJar && !isNeeded() ? SuppressionReason.NOT_NEEDED : null;
    }

    /** Whether the jar is that of a connector which the job uses and does not bundle. */
    private boolean isNeeded() {
        boolean isUsed = false;
        for (Component connector : snapshot.components) {
            if (connector.isConnector && Connectors.isJarOf(subject, Connectors.family(connector.coordinates))) {
                if (connector.inJar && connector.kind != Component.Kind.WITH_JOB) {
                    return false;
                }
                isUsed |= connector.hasScope(Scope.PROVIDED) || snapshot.tables.usesFactoryOf(connector);
            }
        }
        return isUsed;
    }

    @Override
    public Finding.Builder describe(Snapshot snapshot) {
        Finding.Builder finding = finding(RuleId.LIB_DRIFT, Severity.WARNING).at(risk.location);
        String at = SourceLocation.at(risk.location);
        switch (risk.kind) {
            case FILLED_AT_START:
                return finding.line("The init container '" + risk.subject + "'" + at
                                + " copies jars into lib/ each time a pod starts.")
                        .line("A pod that starts later may get other jars than the running ones, or none.")
                        .byHand("put the jars into the image");
            case USRLIB_OF_SESSION:
                return finding.about("session")
                        .line(risk.subject + at + " is in usrlib/, which a session cluster does not load.")
                        .line("The job will not find this connector, unless it is submitted with it, as by -C.")
                        .byHand("put it into lib/" + at)
                        .byHand("start the JobManager with standalone-job");
            case NOT_ON_CLIENT:
                return finding.about("client")
                        .line(risk.subject + at
                                + " is in the cluster's lib/, but not in the container that submits the job ("
                                + risk.detail + ").")
                        .line("The job's main method runs there, and will not find this connector.")
                        .byHand("give that container the same lib/");
            case JOB_NOT_ON_TASK_MANAGER:
                return finding.about("job")
                        .line("The JobManager" + at + " runs the job from usrlib/, which '" + risk.subject + "' lacks.")
                        .line(
                                "Flink does not send it that jar, so a task that needs one of its classes will fail with ClassNotFoundException.")
                        .byHand("give '" + risk.subject + "' the same usrlib/");
            case JOB_ELSEWHERE:
                return finding.about("job")
                        .line("jarURI" + at + " names " + risk.subject + ", but the job's jar is put at " + risk.detail
                                + ".")
                        .line(
                                "In an image that is built from that Dockerfile, Flink will fail with: JAR file does not exist")
                        .byHand("use the same path in both");
        }
        throw new AssertionError(risk.kind);
    }
}
