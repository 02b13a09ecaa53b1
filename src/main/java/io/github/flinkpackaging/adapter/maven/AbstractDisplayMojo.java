package io.github.flinkpackaging.adapter.maven;

import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.analysis.request.CheckSettings;
import io.github.flinkpackaging.model.build.JobJar;
import java.util.List;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;

/** A goal that prints something of a module's packaged jobs, and judges nothing. */
abstract class AbstractDisplayMojo extends AbstractJobMojo {
    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    private MavenProject project;

    private final RepositorySystem repositories;

    AbstractDisplayMojo(RepositorySystem repositories) {
        this.repositories = repositories;
    }

    abstract void show(List<CheckRequest> requests);

    @Override
    final void run() {
        MavenModule module = new MavenModule(project, session, repositories);
        CheckSettings settings = settings(module.folder);
        List<JobJar> jars = module.jobJars(configuredJar(module.folder), settings);
        if (jars.isEmpty()) {
            getLog().info("Nothing to show: " + module.whyNoJob() + ".");
        } else {
            show(module.requests(jars, settings));
        }
    }
}
