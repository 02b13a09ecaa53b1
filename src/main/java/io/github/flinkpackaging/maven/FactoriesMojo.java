package io.github.flinkpackaging.maven;

import io.github.flinkpackaging.check.Checker;
import io.github.flinkpackaging.check.Policy;
import io.github.flinkpackaging.check.Verdict;
import io.github.flinkpackaging.report.FactoryTable;
import io.github.flinkpackaging.request.JobJar;
import io.github.flinkpackaging.request.Settings;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;

/** Lists the factories that Flink will discover for the packaged job, and where the job uses each. */
@Mojo(name = "factories", requiresDependencyCollection = ResolutionScope.TEST, threadSafe = true)
public final class FactoriesMojo extends FlinkPackagingMojo {
    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    private MavenProject project;

    private final RepositorySystem repositories;

    @Inject
    public FactoriesMojo(RepositorySystem repositories) {
        this.repositories = repositories;
    }

    @Override
    void run() {
        MavenModule module = new MavenModule(project, session, repositories);
        Settings settings = settings(module.folder);
        List<JobJar> jars = module.jobJars(configuredJar(module.folder), settings);
        if (jars.isEmpty()) {
            getLog().info("Nothing to list: " + module.whyNoJob() + ".");
            return;
        }
        for (Verdict verdict : Checker.check(module.requests(jars, settings), new Policy(null, null)).verdicts) {
            FactoryTable.lines(verdict).forEach(getLog()::info);
        }
    }
}
