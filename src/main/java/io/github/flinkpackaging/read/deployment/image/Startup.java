package io.github.flinkpackaging.read.deployment.image;

import io.github.flinkpackaging.model.Located;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a container is seen to do when it starts. */
public final class Startup {
    /** What it starts of Flink. */
    public final List<FlinkCommand> launches = new ArrayList<>();

    /** Whether the official entry point runs, which applies FLINK_PROPERTIES and ENABLE_BUILT_IN_PLUGINS. */
    public boolean usesOfficialEntryPoint;

    /** The arguments of a plain {@code java} that it runs. */
    public @Nullable Located<List<String>> java;

    /** The last program that is not understood, and that may start anything. */
    public @Nullable Located<String> unknownProgram;
}
