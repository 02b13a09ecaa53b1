package io.github.flinkpackaging.flink;

import io.github.flinkpackaging.model.Coordinates;

/** A release of a connector for one Flink minor. */
public final class ConnectorBuild {
    public final Coordinates coordinates;

    /** The Java release that it needs, or 0 where any will do that runs its Flink. */
    public final int java;

    public ConnectorBuild(Coordinates coordinates, int java) {
        this.coordinates = coordinates;
        this.java = java;
    }
}
