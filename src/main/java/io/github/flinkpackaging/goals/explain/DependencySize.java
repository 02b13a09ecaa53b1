package io.github.flinkpackaging.goals.explain;

import io.github.flinkpackaging.analysis.classpath.ClassPath;
import io.github.flinkpackaging.model.Coordinates;
import org.jspecify.annotations.Nullable;

/** What one dependency adds to a job's jar, in compressed bytes. */
public final class DependencySize {
    /** An artifact or, where none is known, a tree of packages or a folder. */
    public final String name;

    /** The declared dependency that brings it, where it is not declared itself. */
    public final @Nullable Coordinates through;

    private long bytes;
    private long bytesOnCluster;
    private long bytesNeverLoaded;

    DependencySize(String name, @Nullable Coordinates through) {
        this.name = name;
        this.through = through;
    }

    public long bytes() {
        return bytes;
    }

    /** Of the classes that the cluster has too. */
    public long bytesOnCluster() {
        return bytesOnCluster;
    }

    /** Of those, the classes that Flink takes from the cluster. */
    public long bytesNeverLoaded() {
        return bytesNeverLoaded;
    }

    void add(long size, @Nullable String className, ClassPath path) {
        bytes += size;
        if (className != null && path.isOnCluster(className)) {
            bytesOnCluster += size;
            if (path.loading.prefersCluster(className)) {
                bytesNeverLoaded += size;
            }
        }
    }
}
