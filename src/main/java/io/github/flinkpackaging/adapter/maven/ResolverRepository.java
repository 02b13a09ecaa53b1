package io.github.flinkpackaging.adapter.maven;

import io.github.flinkpackaging.goals.smoke.FlinkRepository;
import io.github.flinkpackaging.model.Coordinates;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.maven.execution.MavenSession;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.repository.RemoteRepository;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.resolution.DependencyResolutionException;

/** Resolves from the project's repositories. Its managed versions do not apply, as they do not on the cluster. */
final class ResolverRepository implements FlinkRepository {
    private final RepositorySystem system;
    private final MavenSession session;
    private final List<RemoteRepository> remotes;

    ResolverRepository(RepositorySystem system, MavenSession session, List<RemoteRepository> remotes) {
        this.system = system;
        this.session = session;
        this.remotes = remotes;
    }

    @Override
    public List<Path> withDependencies(List<Coordinates> artifacts) throws IOException {
        CollectRequest graph = new CollectRequest().setRepositories(remotes);
        artifacts.forEach(each -> graph.addDependency(new Dependency(artifact(each), "runtime")));
        try {
            return system
                    .resolveDependencies(session.getRepositorySession(), new DependencyRequest(graph, null))
                    .getArtifactResults()
                    .stream()
                    .map(result -> result.getArtifact().getFile().toPath())
                    .collect(Collectors.toList());
        } catch (DependencyResolutionException unresolved) {
            throw new IOException(unresolved.getMessage(), unresolved);
        }
    }

    @Override
    public Path alone(Coordinates artifact) throws IOException {
        try {
            ArtifactRequest request = new ArtifactRequest(artifact(artifact), remotes, "project");
            return system.resolveArtifact(session.getRepositorySession(), request)
                    .getArtifact()
                    .getFile()
                    .toPath();
        } catch (ArtifactResolutionException unresolved) {
            throw new IOException(unresolved.getMessage(), unresolved);
        }
    }

    private static Artifact artifact(Coordinates coordinates) {
        return new DefaultArtifact(coordinates.group, coordinates.artifact, "jar", coordinates.version);
    }
}
