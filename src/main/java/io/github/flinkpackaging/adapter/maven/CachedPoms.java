package io.github.flinkpackaging.adapter.maven;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.aether.DefaultRepositorySystemSession;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.collection.DependencyCollectionContext;
import org.eclipse.aether.collection.DependencyCollectionException;
import org.eclipse.aether.collection.DependencySelector;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.repository.WorkspaceReader;
import org.eclipse.aether.repository.WorkspaceRepository;
import org.jspecify.annotations.Nullable;

/** The poms that Maven has read in this build. Reading one again is slow, and only its collector remembers them. */
final class CachedPoms {
    private CachedPoms() {}

    /** What an artifact's pom declares; null where Maven does not remember it. */
    static @Nullable List<Dependency> dependenciesOf(
            Artifact artifact, RepositorySystem resolver, RepositorySystemSession session) {
        DeclaredDependencies declared = new DeclaredDependencies();
        RepositorySystemSession fromMemory = new DefaultRepositorySystemSession(session)
                .setDependencySelector(declared)
                .setDependencyGraphTransformer(null)
                .setWorkspaceReader(new NoReading());
        try {
            resolver.collectDependencies(
                    fromMemory, new CollectRequest().addDependency(new Dependency(artifact, "compile")));
            return declared.found;
        } catch (DependencyCollectionException | NotCached unknown) {
            return null;
        }
    }

    /** Takes the one dependency that is asked for, and notes what it declares without going on. */
    private static final class DeclaredDependencies implements DependencySelector {
        final List<Dependency> found = new ArrayList<>();

        private boolean isBelowFirst;

        @Override
        public boolean selectDependency(Dependency dependency) {
            if (isBelowFirst) {
                found.add(dependency);
            }
            return !isBelowFirst;
        }

        @Override
        public DependencySelector deriveChildSelector(DependencyCollectionContext context) {
            isBelowFirst = context.getDependency() != null;
            return this;
        }
    }

    /**
     * Stops the collector where it starts to look for a file. It would remember a pom that it does not find, and the modules
     * that are built later would lose that pom's dependencies.
     */
    private static final class NoReading implements WorkspaceReader {
        @Override
        public WorkspaceRepository getRepository() {
            return new WorkspaceRepository();
        }

        @Override
        public File findArtifact(Artifact artifact) {
            throw new NotCached();
        }

        @Override
        public List<String> findVersions(Artifact artifact) {
            throw new NotCached();
        }
    }

    private static final class NotCached extends RuntimeException {
        private static final long serialVersionUID = 1;
    }
}
