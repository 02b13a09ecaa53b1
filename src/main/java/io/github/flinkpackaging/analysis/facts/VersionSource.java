package io.github.flinkpackaging.analysis.facts;

import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.model.SourceLocation;
import org.jspecify.annotations.Nullable;

/** A version of Flink or Java, and what says so. */
public final class VersionSource<T> {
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
    public final @Nullable SourceLocation location;

    public VersionSource(T version, Source source, @Nullable SourceLocation location) {
        this.version = version;
        this.source = source;
        this.location = location;
    }

    /** Another Flink, as it would be written here. */
    public String spell(FlinkVersion other) {
        return source == Source.OPERATOR ? "v" + other.minorName().replace('.', '_') : other.toString();
    }

    /** Such as {@code the deployment (Dockerfile:1)}. */
    public String origin() {
        return source.label + (location == null ? "" : " (" + location + ")");
    }
}
