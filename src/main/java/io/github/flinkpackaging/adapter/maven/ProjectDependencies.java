package io.github.flinkpackaging.adapter.maven;

import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.build.ArtifactRepository;
import io.github.flinkpackaging.model.build.Dependency;
import io.github.flinkpackaging.model.build.Scope;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.maven.RepositoryUtils;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;
import org.jspecify.annotations.Nullable;

/**
 * The project's dependencies as plain values. The goals ask Maven only to collect them, because resolving fails on a
 * sibling module that an earlier build packaged and did not install.
 */
final class ProjectDependencies {
    private final MavenProject project;
    private final MavenSession session;
    private final RepositorySystem repositories;
    private final PomLocations locations;

    ProjectDependencies(
            MavenProject project, MavenSession session, RepositorySystem repositories, PomLocations locations) {
        this.project = project;
        this.session = session;
        this.repositories = repositories;
        this.locations = locations;
    }

    ArtifactRepository repository() {
        return new LocalRepository(project, session, repositories);
    }

    List<Dependency> resolved() {
        Map<String, MavenProject> reactor = new HashMap<>();
        if (session.getAllProjects() != null) {
            for (MavenProject sibling : session.getAllProjects()) {
                reactor.put(sibling.getGroupId() + ":" + sibling.getArtifactId() + ":" + sibling.getVersion(), sibling);
            }
        }
        PomDeclarations declared = new PomDeclarations(project, locations);
        List<Dependency> dependencies = new ArrayList<>();
        for (Artifact artifact : project.getArtifacts()) {
            Coordinates coordinates =
                    new Coordinates(artifact.getGroupId(), artifact.getArtifactId(), artifact.getBaseVersion());
            MavenProject sibling = reactor.get(coordinates.toString());
            boolean testJar = "tests".equals(artifact.getClassifier()) && scopeOf(artifact) != Scope.COMPILE;
            Path file = "jar".equals(artifact.getArtifactHandler().getExtension()) && !testJar
                    ? fileOf(artifact, sibling)
                    : null;
            if (file == null) {
                continue;
            }
            List<Coordinates> via = via(artifact);
            MavenProject bringer =
                    via.isEmpty() ? null : reactor.get(via.get(via.size() - 1).toString());
            Dependency.Declaration inSibling = bringer == null
                    ? null
                    : new PomDeclarations(bringer, locations.forSibling(bringer))
                            .declarationOf(coordinates, List.of(), null);
            Dependency.Declaration declaration = declared.declarationOf(coordinates, via, inSibling);
            dependencies.add(new Dependency(coordinates, scopeOf(artifact), file, via, sibling != null, declaration));
        }
        return dependencies;
    }

    private @Nullable Path fileOf(Artifact artifact, @Nullable MavenProject sibling) {
        if (artifact.getFile() != null) {
            return artifact.getFile().toPath();
        }
        if (sibling != null) {
            Path jar = Path.of(
                    sibling.getBuild().getDirectory(),
                    sibling.getBuild().getFinalName() + (artifact.hasClassifier() ? "-" + artifact.getClassifier() : "")
                            + ".jar");
            if (Files.exists(jar)) {
                return jar;
            }
        }
        try {
            ArtifactRequest request = new ArtifactRequest(
                    RepositoryUtils.toArtifact(artifact), project.getRemoteProjectRepositories(), "project");
            return repositories
                    .resolveArtifact(session.getRepositorySession(), request)
                    .getArtifact()
                    .getFile()
                    .toPath();
        } catch (ArtifactResolutionException unresolved) {
            if (sibling != null) {
                return Path.of(sibling.getBuild().getOutputDirectory());
            }
            if (scopeOf(artifact).isPackaged()) {
                throw new InvalidInputException(
                        "The dependency " + artifact + " cannot be resolved: " + unresolved.getMessage());
            }
            return null;
        }
    }

    /** The trail runs from the project to the artifact, each as group:artifact:type[:classifier]:version. */
    private static List<Coordinates> via(Artifact artifact) {
        List<String> trail = artifact.getDependencyTrail();
        List<Coordinates> via = new ArrayList<>();
        for (int i = 1; trail != null && i < trail.size() - 1; i++) {
            String[] parts = trail.get(i).split(":", -1);
            via.add(new Coordinates(parts[0], parts[1], parts[parts.length - 1]));
        }
        return via;
    }

    private static Scope scopeOf(Artifact artifact) {
        String scope = artifact.getScope() == null ? "compile" : artifact.getScope();
        switch (scope) {
            case "provided":
            case "system":
                return Scope.PROVIDED;
            case "test":
                return Scope.TEST;
            case "runtime":
                return Scope.RUNTIME;
            default:
                return Scope.COMPILE;
        }
    }
}
