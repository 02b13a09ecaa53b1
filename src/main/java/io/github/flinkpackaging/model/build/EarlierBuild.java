package io.github.flinkpackaging.model.build;

import org.jspecify.annotations.Nullable;

/** The build that left a jar behind. The project may have changed since. */
public interface EarlierBuild {
    /** Whether the packager is set up so that it may leave out or alter this file of the module. */
    boolean mayFilter(String entry);

    /** What shapes the jar and differs between today's pom and the one in the jar; null where nothing does. */
    @Nullable
    String pomChangeSince(byte[] packagedPom);
}
