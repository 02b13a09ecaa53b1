package io.github.flinkpackaging.diagnosis;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.analysis.facts.JobFacts;
import io.github.flinkpackaging.analysis.facts.LinkFault;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.Connectors;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.model.build.Scope;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A connector or format of the pom's that is neither in the jar nor on the cluster. */
public final class AbsentConnector extends Cause {
    public enum Reason {
        PROVIDED,
        /** Its jar is inside the job's, where Flink does not look. */
        NESTED,
        NO_PACKAGER,
        EXCLUDED,
        MINIMIZED,
        LEFT_OUT
    }

    public final Component connector;
    public final Reason reason;
    public final @Nullable String nestedJar;

    private final JobFacts job;
    private final boolean picksContent;
    private final boolean mayBeDeployed;

    private AbsentConnector(Component connector, JobFacts job, Snapshot snapshot) {
        super(connector.key());
        this.connector = connector;
        this.job = job;
        this.mayBeDeployed = snapshot.cluster.deployed.addsUnknownJars;
        this.nestedJar = nestedJar(connector.coordinates, job);
        this.reason = nestedJar != null && connector.isPackaged() ? Reason.NESTED : reason(connector, job.packaging);
        this.picksContent =
                requireNonNull(snapshot.project).buildsSeveralJars || job.packaging.has(Packaging.Feature.MINIMIZES);
    }

    static List<Cause> in(Snapshot snapshot) {
        List<Cause> causes = new ArrayList<>();
        for (Component connector : snapshot.components) {
            boolean isNeeded = connector.isConnector && (connector.isPackaged() || connector.hasScope(Scope.PROVIDED));
            if (snapshot.job != null
                    && isNeeded
                    && !isSupplied(connector, snapshot)
                    && !comesWithAnother(connector, snapshot)) {
                causes.add(new AbsentConnector(connector, snapshot.job, snapshot));
            }
        }
        return causes;
    }

    /** A jar that cannot be submitted may leave its connectors to the job that uses it. */
    public boolean isLeftToAJob() {
        return job.isLibrary() && uses().isEmpty();
    }

    @Override
    protected boolean explains(FactoryClass factory) {
        return factory.state != FactoryClass.State.DISCOVERED && factory.origin.comesWith(connector);
    }

    @Override
    protected boolean explains(LinkFault fault) {
        Component holder = fault.evidence.holder;
        // Then the change that brings in this connector brings in every other dependency.
        boolean nothingIsBundled =
                connector.isPackaged() && (job.packaging.tool == Packaging.Tool.NONE || job.contents.springBootLayout);
        return holder != null
                && (holder.comesWith(connector) || (nothingIsBundled && holder.isPackaged() && !holder.isConnector));
    }

    @Override
    protected Suppression.@Nullable Reason harmless() {
        if (mayBeDeployed) {
            return Harmless.MAY_BE_DEPLOYED;
        }
        return connector.isPackaged() && picksContent && symptoms().isEmpty() ? Harmless.LEFT_OUT_ON_PURPOSE : null;
    }

    private static Reason reason(Component connector, Packaging packaging) {
        if (!connector.isPackaged()) {
            return Reason.PROVIDED;
        }
        if (packaging.tool == Packaging.Tool.NONE) {
            return Reason.NO_PACKAGER;
        }
        if (packaging.excludes(connector.coordinates)) {
            return Reason.EXCLUDED;
        }
        return packaging.has(Packaging.Feature.MINIMIZES) ? Reason.MINIMIZED : Reason.LEFT_OUT;
    }

    private static @Nullable String nestedJar(Coordinates connector, JobFacts job) {
        for (String jar : job.contents.ignoredJars) {
            if (jar.contains(connector.artifact + "-" + connector.version)
                    || jar.endsWith("/" + connector.artifact + ".jar")) {
                return jar;
            }
        }
        return null;
    }

    /** Whether the cluster or the jar has the connector, in either of its two jars and in any version. */
    private static boolean isSupplied(Component connector, Snapshot snapshot) {
        if (connector.inJar || connector.onCluster || snapshot.isStock(connector)) {
            return true;
        }
        String family = Connectors.family(connector.coordinates);
        return snapshot.components.stream()
                .anyMatch(other -> other.isConnector
                        && (other.inJar || other.onCluster)
                        && Connectors.family(other.coordinates).equals(family));
    }

    /** Flink and other connectors answer for what they bring: a SQL jar, for one, holds what its thin twin needs. */
    private static boolean comesWithAnother(Component connector, Snapshot snapshot) {
        for (Component other : snapshot.components) {
            boolean answersForIt = other.isConnector
                    ? !other.inJar || Connectors.isSqlJar(other.coordinates) || !connector.isPackaged()
                    : FlinkModule.of(other.coordinates) != null;
            if (other != connector && connector.comesWith(other) && answersForIt) {
                return true;
            }
        }
        return false;
    }
}
