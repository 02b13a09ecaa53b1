package io.github.flinkpackaging.model.build;

import io.github.flinkpackaging.model.Coordinates;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The part of a local repository that every machine has after the build: the poms of the resolved dependencies. */
public final class ResolvedOnlyRepository implements ArtifactRepository {
    private final ArtifactRepository whole;
    private final Set<String> resolved = new HashSet<>();

    public ResolvedOnlyRepository(ArtifactRepository whole, List<Dependency> dependencies) {
        this.whole = whole;
        for (Dependency dependency : dependencies) {
            resolved.add(dependency.coordinates.toString());
        }
    }

    @Override
    public @Nullable List<PomDependency> requirementsOf(Coordinates artifact) {
        return resolved.contains(artifact.toString()) ? whole.requirementsOf(artifact) : null;
    }

    @Override
    public @Nullable Path jarOf(Coordinates artifact) {
        return resolved.contains(artifact.toString()) ? whole.jarOf(artifact) : null;
    }
}
