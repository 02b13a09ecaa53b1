package io.github.flinkpackaging.model.build;

import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.SourceLocation;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the build knows about the module that made the jar. */
public final class Project {
    public final Coordinates coordinates;
    public final Path classesFolder;

    /** In class path order. */
    public final List<Dependency> dependencies;

    /** The {@code group:artifact} of all that dependency management gives a version. */
    public final Set<String> managedKeys;

    /** The line that sets the compiler's release. */
    public final @Nullable SourceLocation javaReleaseAt;

    /** Whether the module builds several job jars, each of which may hold and run only a part of it. */
    public final boolean buildsSeveralJars;

    public Project(
            Coordinates coordinates,
            Path classesFolder,
            List<Dependency> dependencies,
            Set<String> managedKeys,
            @Nullable SourceLocation javaReleaseAt,
            boolean buildsSeveralJars) {
        this.coordinates = coordinates;
        this.classesFolder = classesFolder;
        this.dependencies = List.copyOf(dependencies);
        this.managedKeys = managedKeys;

        this.javaReleaseAt = javaReleaseAt;
        this.buildsSeveralJars = buildsSeveralJars;
    }
}
