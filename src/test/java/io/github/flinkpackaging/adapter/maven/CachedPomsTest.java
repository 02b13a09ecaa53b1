package io.github.flinkpackaging.adapter.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.repository.internal.MavenRepositorySystemUtils;
import org.eclipse.aether.DefaultRepositoryCache;
import org.eclipse.aether.DefaultRepositorySystemSession;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.collection.DependencyCollectionException;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.graph.DependencyNode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CachedPomsTest {
    private static final Artifact LIBRARY = new DefaultArtifact("org.lib:library:1");

    @SuppressWarnings("deprecation") // The other way needs a container.
    private final RepositorySystem resolver =
            MavenRepositorySystemUtils.newServiceLocator().getService(RepositorySystem.class);

    private final DefaultRepositorySystemSession session = MavenRepositorySystemUtils.newSession();

    @TempDir
    Path repository;

    @BeforeEach
    void startBuild() {
        session.setOffline(true).setCache(new DefaultRepositoryCache());
        session.setLocalRepositoryManager(resolver.newLocalRepositoryManager(
                session, new org.eclipse.aether.repository.LocalRepository(repository.toFile())));
    }

    @Test
    void tellsAllThatAPomDeclaresWithoutReadingItAgain() throws Exception {
        Path pom = installLibrary();
        collectAsMavenDoes();
        Files.delete(pom);

        assertThat(CachedPoms.dependenciesOf(LIBRARY, resolver, session))
                .extracting(dependency -> dependency.getArtifact().getArtifactId() + " " + dependency.getScope())
                .containsExactly("core compile", "api provided");
    }

    @Test
    void leavesMavenFreeToFindAPomLater() throws Exception {
        assertThat(CachedPoms.dependenciesOf(LIBRARY, resolver, session)).isNull();

        installLibrary();
        assertThat(collectAsMavenDoes())
                .extracting(child -> child.getArtifact().getArtifactId())
                .containsExactly("core");
    }

    private List<DependencyNode> collectAsMavenDoes() throws DependencyCollectionException {
        CollectRequest request = new CollectRequest().addDependency(new Dependency(LIBRARY, "compile"));
        return resolver.collectDependencies(session, request)
                .getRoot()
                .getChildren()
                .get(0)
                .getChildren();
    }

    private Path installLibrary() throws IOException {
        Path folder = Files.createDirectories(repository.resolve("org/lib/library/1"));
        return Files.writeString(folder.resolve("library-1.pom"), """
                <project>
                  <modelVersion>4.0.0</modelVersion>
                  <groupId>org.lib</groupId><artifactId>library</artifactId><version>1</version>
                  <dependencies>
                    <dependency><groupId>org.lib</groupId><artifactId>core</artifactId><version>1</version></dependency>
                    <dependency>
                      <groupId>org.lib</groupId><artifactId>api</artifactId><version>1</version><scope>provided</scope>
                    </dependency>
                  </dependencies>
                </project>
                """);
    }
}
