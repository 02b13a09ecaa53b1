package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.Connectors;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.read.deployment.DeploymentRisk;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A deployment that may keep a jar from a process that needs it. */
public final class HazardousDeployment extends Cause {
    public final DeploymentRisk hazard;
    private final Snapshot snapshot;

    private HazardousDeployment(DeploymentRisk hazard, Snapshot snapshot) {
        super(hazard.subject);
        this.hazard = hazard;
        this.snapshot = snapshot;
    }

    static List<Cause> in(Snapshot snapshot) {
        Map<String, Cause> bySubject = new LinkedHashMap<>();
        for (DeploymentRisk hazard : snapshot.cluster.deployed.deployment.hazards) {
            bySubject.putIfAbsent(hazard.subject, new HazardousDeployment(hazard, snapshot));
        }
        return new ArrayList<>(bySubject.values());
    }

    @Override
    protected boolean followsFrom(Cause graver) {
        return hazard.kind == DeploymentRisk.Kind.JOB_NOT_ON_TASK_MANAGER && graver instanceof DriftedJar;
    }

    @Override
    protected Suppression.@Nullable Reason harmless() {
        boolean isOfOneJar = hazard.kind == DeploymentRisk.Kind.USRLIB_OF_SESSION
                || hazard.kind == DeploymentRisk.Kind.NOT_ON_CLIENT;
        return isOfOneJar && !isNeeded() ? Harmless.NOT_NEEDED : null;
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
}
