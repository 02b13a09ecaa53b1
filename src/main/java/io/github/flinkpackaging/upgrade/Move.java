package io.github.flinkpackaging.upgrade;

import io.github.flinkpackaging.flink.Build;
import io.github.flinkpackaging.flink.Builds;
import io.github.flinkpackaging.flink.Connectors;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.flink.Minors;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.snapshot.Component;
import org.jspecify.annotations.Nullable;

/** Where a connector, a format or one of Flink's modules goes with a new Flink. */
public final class Move {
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
    public final @Nullable Build build;

    private Move(Component artifact, Kind kind, @Nullable Build build) {
        this.artifact = artifact;
        this.kind = kind;
        this.build = build;
    }

    static Move dropped(Component module) {
        return new Move(module, Kind.DROPPED, null);
    }

    /** @param java the release that the new cluster will run */
    static Move of(Component connector, FlinkVersion to, int java) {
        Coordinates current = connector.coordinates;
        Minors served = Connectors.builtFor(current);
        if (served != null && served.contains(to)) {
            return new Move(connector, Kind.STAYS, null);
        }
        Build build = Builds.replacing(current, to, java);
        if (build != null) {
            return new Move(connector, isBuild(connector, build) ? Kind.STAYS : Kind.NEW_BUILD, build);
        }
        Build successor = Builds.succeeding(current, to, java);
        if (successor != null) {
            return new Move(connector, Kind.SUCCESSOR, successor);
        }
        return Connectors.isKnown(current)
                ? new Move(connector, Kind.NONE, newestBefore(current, to, java))
                : new Move(connector, Kind.UNKNOWN, null);
    }

    /** A build for an earlier minor of the same major, which often runs on the next. */
    private static @Nullable Build newestBefore(Coordinates connector, FlinkVersion to, int java) {
        for (FlinkVersion minor : to.earlierMinors()) {
            Build build = Builds.replacing(connector, minor, java);
            Build found = build == null ? Builds.succeeding(connector, minor, java) : build;
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    boolean replaces(Component other) {
        return build != null && !isBuild(artifact, build) && other.comesWith(artifact);
    }

    private static boolean isBuild(Component connector, Build build) {
        return build.coordinates.toString().equals(connector.coordinates.toString());
    }
}
