package io.github.flinkpackaging.adapter.maven;

import io.github.flinkpackaging.goals.fix.pom.ModuleModel;
import io.github.flinkpackaging.goals.fix.pom.UneditableException;
import io.github.flinkpackaging.rules.fix.PomSnippets;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.maven.RepositoryUtils;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.building.ModelBuilder;
import org.apache.maven.project.DefaultDependencyResolutionRequest;
import org.apache.maven.project.DependencyResolutionException;
import org.apache.maven.project.DependencyResolutionResult;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.impl.RemoteRepositoryManager;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;

/** Has Maven read a project from poms that are not written yet, and resolve its dependencies. */
final class DraftBuild {
    private final MavenSession session;
    private final String pluginVersion;
    private final DraftModels models;
    private final DraftWorkspace workspace;
    private final Components maven;

    /** The parts of Maven that do the work. */
    static final class Components {
        final RepositorySystem repositories;
        final ModelBuilder models;
        final ProjectDependenciesResolver dependencies;
        final RemoteRepositoryManager remotes;

        Components(
                RepositorySystem repositories,
                ModelBuilder models,
                ProjectDependenciesResolver dependencies,
                RemoteRepositoryManager remotes) {
            this.repositories = repositories;
            this.models = models;
            this.dependencies = dependencies;
            this.remotes = remotes;
        }
    }

    DraftBuild(MavenSession session, String pluginVersion, Components maven, Path scratch) {
        this.session = session;
        this.pluginVersion = pluginVersion;
        this.maven = maven;
        this.models = new DraftModels(session, maven);
        this.workspace = new DraftWorkspace(session, models, scratch);
    }

    ModuleModel modelOf(MavenProject project) {
        return new EffectiveModel(project, session, pluginVersion);
    }

    MavenModule moduleOf(MavenProject project) {
        return new MavenModule(project, session, maven.repositories);
    }

    /** Gives a copy of the project, with the model and the artifacts that it would have. */
    @SuppressWarnings("deprecation") // The resolver prefers the deprecated list to the model, and a copy keeps it.
    MavenProject read(MavenProject real, Map<Path, byte[]> poms) {
        models.show(poms);
        RepositorySystemSession resolver = workspace.resolver();
        MavenProject project = real.clone();
        project.setModel(models.effective(real));
        project.setDependencyArtifacts(null);
        project.setArtifacts(resolve(project, resolver));
        Plugin shade = project.getPlugin(PomSnippets.SHADE.key());
        if (shade != null && shade.getVersion() != null) {
            requireResolvable(shade, project, resolver);
        }
        return project;
    }

    private Set<Artifact> resolve(MavenProject project, RepositorySystemSession resolver) {
        try {
            DependencyResolutionResult result =
                    maven.dependencies.resolve(new DefaultDependencyResolutionRequest(project, resolver)
                            .setResolutionFilter((node, parents) ->
                                    node.getArtifact() == null || !workspace.holds(node.getArtifact())));
            Set<Artifact> artifacts = new LinkedHashSet<>();
            RepositoryUtils.toArtifacts(
                    artifacts,
                    result.getDependencyGraph().getChildren(),
                    List.of(project.getArtifact().getId()),
                    null);
            return artifacts;
        } catch (DependencyResolutionException unresolved) {
            List<org.eclipse.aether.graph.Dependency> missing =
                    unresolved.getResult().getUnresolvedDependencies();
            throw new UneditableException(
                    missing.isEmpty()
                            ? String.valueOf(unresolved.getMessage())
                            : missing.get(0).getArtifact() + " does not resolve");
        }
    }

    private void requireResolvable(Plugin plugin, MavenProject project, RepositorySystemSession resolver) {
        try {
            maven.repositories.resolveArtifact(
                    resolver,
                    new ArtifactRequest(
                            new DefaultArtifact(plugin.getId()), project.getRemotePluginRepositories(), "plugin"));
        } catch (ArtifactResolutionException unresolved) {
            throw new UneditableException(plugin.getId() + " does not resolve");
        }
    }
}
