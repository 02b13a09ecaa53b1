package io.github.flinkpackaging.adapter.maven;

import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.build.ArtifactRepository;
import io.github.flinkpackaging.model.build.PomDependency;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.artifact.versioning.ArtifactVersion;
import org.apache.maven.artifact.versioning.DefaultArtifactVersion;
import org.apache.maven.artifact.versioning.InvalidVersionSpecificationException;
import org.apache.maven.artifact.versioning.Restriction;
import org.apache.maven.artifact.versioning.VersionRange;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.DefaultRepositorySystemSession;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.ArtifactType;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.graph.Exclusion;
import org.eclipse.aether.repository.LocalArtifactRequest;
import org.eclipse.aether.resolution.ArtifactDescriptorException;
import org.eclipse.aether.resolution.ArtifactDescriptorPolicy;
import org.eclipse.aether.resolution.ArtifactDescriptorRequest;
import org.jspecify.annotations.Nullable;

/** Asks Maven's resolver, offline, what the libraries' poms declare. */
final class LocalRepository implements ArtifactRepository {
    private final MavenProject project;
    private final MavenSession session;
    private final RepositorySystem resolver;

    LocalRepository(MavenProject project, MavenSession session, RepositorySystem resolver) {
        this.project = project;
        this.session = session;
        this.resolver = resolver;
    }

    @Override
    public @Nullable List<PomDependency> requirementsOf(Coordinates artifact) {
        List<Dependency> declared =
                isResolved(artifact) ? CachedPoms.dependenciesOf(jar(artifact), resolver, offline()) : null;
        if (declared == null) {
            try {
                declared = read(artifact);
            } catch (ArtifactDescriptorException notAtHand) {
                return null;
            }
        }
        List<PomDependency> requirements = new ArrayList<>();
        for (Dependency dependency : declared) {
            if (!dependency.getScope().equals("test")
                    && dependency.getArtifact().getExtension().equals("jar")) {
                requirements.add(requirement(dependency));
            }
        }
        return requirements;
    }

    /** For another version, Maven may remember a pom that is missing as one that declares nothing. */
    private boolean isResolved(Coordinates artifact) {
        org.apache.maven.artifact.Artifact got = project.getArtifactMap().get(artifact.key());
        return got != null && got.getBaseVersion().equals(artifact.version);
    }

    private List<Dependency> read(Coordinates artifact) throws ArtifactDescriptorException {
        RepositorySystemSession strict =
                offline().setArtifactDescriptorPolicy((unused, request) -> ArtifactDescriptorPolicy.STRICT);
        return resolver.readArtifactDescriptor(
                        strict,
                        new ArtifactDescriptorRequest(jar(artifact), project.getRemoteProjectRepositories(), "project"))
                .getDependencies();
    }

    private DefaultRepositorySystemSession offline() {
        return new DefaultRepositorySystemSession(session.getRepositorySession())
                .setOffline(true)
                .setRepositoryListener(null);
    }

    @Override
    public @Nullable Path jarOf(Coordinates artifact) {
        File file = session.getRepositorySession()
                .getLocalRepositoryManager()
                .find(
                        session.getRepositorySession(),
                        new LocalArtifactRequest(jar(artifact), project.getRemoteProjectRepositories(), "project"))
                .getFile();
        return file == null ? null : file.toPath();
    }

    private Artifact jar(Coordinates artifact) {
        ArtifactType type =
                session.getRepositorySession().getArtifactTypeRegistry().get("jar");
        return new DefaultArtifact(artifact.group, artifact.artifact, "", "jar", artifact.version, type);
    }

    private PomDependency requirement(Dependency dependency) {
        List<String> exclusions = new ArrayList<>();
        for (Exclusion exclusion : dependency.getExclusions()) {
            exclusions.add(exclusion.getGroupId() + ":" + exclusion.getArtifactId());
        }
        Artifact wanted = dependency.getArtifact();
        boolean isBroughtAlong =
                dependency.getScope().equals("compile") || dependency.getScope().equals("runtime");
        return new PomDependency(
                new Coordinates(wanted.getGroupId(), wanted.getArtifactId(), versionOf(wanted)),
                !isBroughtAlong,
                dependency.isOptional(),
                exclusions);
    }

    /** A range asks for the project's version if it allows that, and otherwise for its first bound. */
    private String versionOf(Artifact wanted) {
        String version = wanted.getBaseVersion();
        if (!version.startsWith("[") && !version.startsWith("(")) {
            return version;
        }
        try {
            VersionRange range = VersionRange.createFromVersionSpec(version);
            org.apache.maven.artifact.Artifact got =
                    project.getArtifactMap().get(wanted.getGroupId() + ":" + wanted.getArtifactId());
            if (got != null && range.containsVersion(new DefaultArtifactVersion(got.getBaseVersion()))) {
                return got.getBaseVersion();
            }
            Restriction first = range.getRestrictions().get(0);
            ArtifactVersion bound = first.getLowerBound() != null ? first.getLowerBound() : first.getUpperBound();
            return String.valueOf(bound);
        } catch (InvalidVersionSpecificationException invalid) {
            return version;
        }
    }
}
