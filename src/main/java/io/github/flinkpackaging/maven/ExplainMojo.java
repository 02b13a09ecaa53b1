package io.github.flinkpackaging.maven;

import io.github.flinkpackaging.explain.Explanation;
import io.github.flinkpackaging.report.ExplanationText;
import io.github.flinkpackaging.request.JobJar;
import io.github.flinkpackaging.request.Request;
import io.github.flinkpackaging.request.Settings;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;

/**
 * Shows every copy of a class, which one Flink loads and why, the dependency that brought it, and the versions that
 * others asked for. With no class, it shows what the jar's size is made of and what the cluster already has.
 */
@Mojo(name = "explain", requiresDependencyCollection = ResolutionScope.TEST, threadSafe = true)
public final class ExplainMojo extends FlinkPackagingMojo {
    /** A class's name, or an error's line that names it. */
    @Parameter(property = "flink-packaging.class", alias = "class")
    private @Nullable String className;

    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    private MavenProject project;

    private final RepositorySystem repositories;

    @Inject
    public ExplainMojo(RepositorySystem repositories) {
        this.repositories = repositories;
    }

    @Override
    void run() {
        MavenModule module = new MavenModule(project, session, repositories);
        Settings settings = settings(module.folder);
        List<JobJar> jars = module.jobJars(configuredJar(module.folder), settings);
        if (jars.isEmpty()) {
            getLog().info("Nothing to explain: " + module.whyNoJob() + ".");
            return;
        }
        for (Request request : module.requests(jars, settings)) {
            ExplanationText.lines(Explanation.of(request, className)).forEach(getLog()::info);
        }
    }
}
