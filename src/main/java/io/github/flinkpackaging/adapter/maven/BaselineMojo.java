package io.github.flinkpackaging.adapter.maven;

import io.github.flinkpackaging.check.BaselineFile;
import io.github.flinkpackaging.check.CheckResult;
import java.util.ArrayList;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.plugin.MavenPluginManager;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;

/**
 * Records today's errors and warnings in flink-packaging-baseline.json, beside each pom that has some. From then on,
 * check accepts them until they get worse. Run it after package.
 */
@Mojo(name = "baseline", aggregator = true, requiresDependencyCollection = ResolutionScope.TEST, threadSafe = true)
public final class BaselineMojo extends AbstractReactorMojo {
    @Inject
    public BaselineMojo(MavenPluginManager plugins) {
        super(plugins);
    }

    @Override
    void run(Reactor reactor) throws MojoFailureException {
        List<String> failures = new ArrayList<>();
        for (MavenProject project : reactor.modules()) {
            try {
                getLog().info(project.getArtifactId() + ": " + record(project, reactor.checksOf(project)));
            } catch (RuntimeException failure) {
                getLog().error(project.getArtifactId() + " could not be recorded. " + obstacle(failure));
                failures.add(project.getArtifactId());
            }
        }
        if (!failures.isEmpty()) {
            throw new MojoFailureException(
                    "The baseline is left as it was in " + String.join(", ", failures) + "; see the errors above.");
        }
    }

    private static String record(MavenProject project, List<CheckMojo> checks) {
        if (checks.isEmpty()) {
            return "Skipped.";
        }
        List<CheckResult> results = new ArrayList<>();
        for (CheckMojo check : checks) {
            results.add(check.judge());
        }
        // Its file stays: the profile that packages the job may only be inactive.
        if (CheckResult.jarResultsOf(results).isEmpty()) {
            return "Not a job.";
        }
        return BaselineFile.in(MavenModule.folderOf(project)).record(results);
    }
}
