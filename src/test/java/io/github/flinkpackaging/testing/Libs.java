package io.github.flinkpackaging.testing;

import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.build.ArtifactRepository;
import io.github.flinkpackaging.model.build.PomDependency;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The artifacts that a test has made up, as the local repository would have them. */
public final class Libs implements ArtifactRepository {
    private final Map<String, Lib> byCoordinates = new HashMap<>();
    private boolean hasJars;

    /** By default it has only poms, as on a machine that never resolved what the job excludes. */
    public void holdJars() {
        hasJars = true;
    }

    Lib add(Lib lib) {
        byCoordinates.put(lib.coordinates.toString(), lib);
        return lib;
    }

    @Override
    public List<PomDependency> requirementsOf(Coordinates artifact) {
        Lib lib = byCoordinates.get(artifact.toString());
        return lib == null ? null : lib.requirements;
    }

    @Override
    public Path jarOf(Coordinates artifact) {
        Lib lib = byCoordinates.get(artifact.toString());
        return lib == null || !hasJars ? null : lib.jar();
    }
}
