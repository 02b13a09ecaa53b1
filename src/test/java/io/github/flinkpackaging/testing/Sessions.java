package io.github.flinkpackaging.testing;

import java.util.List;
import org.apache.maven.execution.DefaultMavenExecutionRequest;
import org.apache.maven.execution.DefaultMavenExecutionResult;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.DefaultRepositorySystemSession;

/** Maven sessions for the tests that run no build. */
public final class Sessions {
    private Sessions() {}

    /** A build of these projects, of which the first is the current one. */
    @SuppressWarnings("deprecation") // Maven 3 has no other public way to make one.
    public static MavenSession of(MavenProject... projects) {
        MavenSession session = new MavenSession(
                null,
                new DefaultRepositorySystemSession(),
                new DefaultMavenExecutionRequest(),
                new DefaultMavenExecutionResult());
        session.setProjects(List.of(projects));
        session.setAllProjects(List.of(projects));
        return session;
    }
}
