package io.github.flinkpackaging.model.build;

import io.github.flinkpackaging.model.Coordinates;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The poms and jars that the build has available. Nothing is downloaded. */
public interface ArtifactRepository {
    /** What an artifact's pom declares, except for tests; null where the pom is not available. */
    @Nullable
    List<PomDependency> requirementsOf(Coordinates artifact);

    @Nullable
    Path jarOf(Coordinates artifact);
}
