package io.github.flinkpackaging.adapter.maven;

import io.github.flinkpackaging.goals.fix.pom.ExplicitPom;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Model;
import org.apache.maven.model.io.xpp3.MavenXpp3Writer;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.DefaultRepositoryCache;
import org.eclipse.aether.DefaultRepositorySystemSession;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.repository.WorkspaceReader;
import org.eclipse.aether.repository.WorkspaceRepository;
import org.jspecify.annotations.Nullable;

/** Shows Maven's resolver the dependencies that the build's modules would have, through poms in a scratch folder. */
final class DraftWorkspace implements WorkspaceReader {
    private final MavenSession session;
    private final DraftModels models;
    private final Path scratch;
    private final WorkspaceRepository repository = new WorkspaceRepository("draft");

    /** Whether the resolver has read, and remembers, a module as it was then. */
    private boolean hasServed;

    private @Nullable RepositorySystemSession resolver;

    DraftWorkspace(MavenSession session, DraftModels models, Path scratch) {
        this.session = session;
        this.models = models;
        this.scratch = scratch;
    }

    /** One that keeps what it has learnt of published artifacts, unless it may remember an earlier draft. */
    RepositorySystemSession resolver() {
        if (resolver == null || hasServed) {
            hasServed = false;
            resolver = new DefaultRepositorySystemSession(session.getRepositorySession())
                    .setCache(new DefaultRepositoryCache())
                    .setWorkspaceReader(this);
        }
        return resolver;
    }

    boolean holds(Artifact artifact) {
        return projectOf(artifact) != null;
    }

    @Override
    public WorkspaceRepository getRepository() {
        return repository;
    }

    @Override
    public @Nullable File findArtifact(Artifact artifact) {
        MavenProject project = projectOf(artifact);
        if (project == null || !artifact.getExtension().equals("pom")) {
            return null;
        }
        hasServed = true;
        boolean isReduced =
                !project.getFile().toPath().toAbsolutePath().normalize().equals(MavenModule.pomOf(project));
        return isReduced && !project.getPackaging().equals("pom")
                ? project.getFile()
                : write(models.effective(project));
    }

    @Override
    public List<String> findVersions(Artifact artifact) {
        return holds(artifact) ? List.of(artifact.getVersion()) : List.of();
    }

    /** It names no parent, which Maven 4 would take from the real build. */
    private File write(Model effective) {
        Model flat = new Model();
        flat.setModelVersion(ExplicitPom.MODEL);
        flat.setGroupId(effective.getGroupId());
        flat.setArtifactId(effective.getArtifactId());
        flat.setVersion(effective.getVersion());
        flat.setPackaging(effective.getPackaging());
        flat.setProperties(effective.getProperties());
        flat.setRepositories(effective.getRepositories());
        flat.setDependencyManagement(effective.getDependencyManagement());
        flat.setDependencies(effective.getDependencies());
        try {
            Path pom = Files.createTempFile(scratch, "draft", ".pom");
            try (OutputStream out = Files.newOutputStream(pom)) {
                new MavenXpp3Writer().write(out, flat);
            }
            return pom.toFile();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private @Nullable MavenProject projectOf(Artifact artifact) {
        return models.projectOf(artifact.getGroupId() + ":" + artifact.getArtifactId(), artifact.getVersion());
    }
}
