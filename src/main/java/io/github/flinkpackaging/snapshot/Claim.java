package io.github.flinkpackaging.snapshot;

import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.model.Place;
import org.jspecify.annotations.Nullable;

/** A version of Flink or Java, and what says so. */
public final class Claim<T> {
    public enum Source {
        CLUSTER_LIB("clusterLib"),
        PARAMETER("the configuration"),
        DEPLOYMENT("the deployment"),
        /** The flinkVersion of an operator's resource. */
        OPERATOR("the resource's flinkVersion"),
        DEPENDENCIES("the dependencies");

        public final String label;

        Source(String label) {
            this.label = label;
        }
    }

    public final T version;
    public final Source source;
    public final @Nullable Place place;

    public Claim(T version, Source source, @Nullable Place place) {
        this.version = version;
        this.source = source;
        this.place = place;
    }

    /** Another Flink, as it would be written here. */
    public String spell(FlinkVersion other) {
        return source == Source.OPERATOR ? "v" + other.minorName().replace('.', '_') : other.toString();
    }

    /** Such as {@code the deployment (Dockerfile:1)}. */
    public String origin() {
        return source.label + (place == null ? "" : " (" + place + ")");
    }
}
