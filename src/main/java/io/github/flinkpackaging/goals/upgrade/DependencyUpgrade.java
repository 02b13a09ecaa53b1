package io.github.flinkpackaging.goals.upgrade;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.flink.ConnectorBuild;
import io.github.flinkpackaging.flink.ConnectorBuilds;
import io.github.flinkpackaging.flink.Connectors;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.flink.MinorRange;
import io.github.flinkpackaging.model.Coordinates;
import org.jspecify.annotations.Nullable;

/** Where a connector, a format or one of Flink's modules goes with a new Flink. */
public final class DependencyUpgrade {
    public enum Kind {
        /** This build already serves the new Flink. */
        STAYS,
        NEW_BUILD,
        /** Another artifact has taken over. */
        SUCCESSOR,
        /** The connector is a known one, with no build for the new Flink. */
        NONE,
        /** Nothing is known of the connector's builds. */
        UNKNOWN,
        /** A module of Flink's that the new distribution no longer holds. */
        DROPPED
    }

    public final Component artifact;
    public final Kind kind;
    /** What to move to; with {@link Kind#NONE}, the nearest that there is. */
    public final @Nullable ConnectorBuild build;

    private DependencyUpgrade(Component artifact, Kind kind, @Nullable ConnectorBuild build) {
        this.artifact = artifact;
        this.kind = kind;
        this.build = build;
    }

    static DependencyUpgrade dropped(Component module) {
        return new DependencyUpgrade(module, Kind.DROPPED, null);
    }

    /** @param java the release that the new cluster will run */
    static DependencyUpgrade of(Component connector, FlinkVersion to, int java) {
        Coordinates current = connector.coordinates;
        MinorRange served = Connectors.builtFor(current);
        if (served != null && served.contains(to)) {
            return new DependencyUpgrade(connector, Kind.STAYS, null);
        }
        ConnectorBuild build = ConnectorBuilds.replacing(current, to, java);
        if (build != null) {
            return new DependencyUpgrade(connector, isBuild(connector, build) ? Kind.STAYS : Kind.NEW_BUILD, build);
        }
        ConnectorBuild successor = ConnectorBuilds.succeeding(current, to, java);
        if (successor != null) {
            return new DependencyUpgrade(connector, Kind.SUCCESSOR, successor);
        }
        return Connectors.isKnown(current)
                ? new DependencyUpgrade(connector, Kind.NONE, newestBefore(current, to, java))
                : new DependencyUpgrade(connector, Kind.UNKNOWN, null);
    }

    /** A build for an earlier minor of the same major, which often runs on the next. */
    private static @Nullable ConnectorBuild newestBefore(Coordinates connector, FlinkVersion to, int java) {
        for (FlinkVersion minor : to.earlierMinors()) {
            ConnectorBuild build = ConnectorBuilds.replacing(connector, minor, java);
            ConnectorBuild found = build == null ? ConnectorBuilds.succeeding(connector, minor, java) : build;
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    boolean replaces(Component other) {
        return build != null && !isBuild(artifact, build) && other.comesWith(artifact);
    }

    private static boolean isBuild(Component connector, ConnectorBuild build) {
        return build.coordinates.toString().equals(connector.coordinates.toString());
    }
}
