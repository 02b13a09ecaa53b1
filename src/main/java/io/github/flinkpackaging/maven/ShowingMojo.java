package io.github.flinkpackaging.maven;

import io.github.flinkpackaging.request.JobJar;
import io.github.flinkpackaging.request.Request;
import io.github.flinkpackaging.request.Settings;
import java.util.List;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;

/** A goal that prints something of a module's packaged jobs, and judges nothing. */
abstract class ShowingMojo extends FlinkPackagingMojo {
    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    private MavenProject project;

    private final RepositorySystem repositories;

    ShowingMojo(RepositorySystem repositories) {
        this.repositories = repositories;
    }

    abstract void show(List<Request> requests);

    @Override
    final void run() {
        MavenModule module = new MavenModule(project, session, repositories);
        Settings settings = settings(module.folder);
        List<JobJar> jars = module.jobJars(configuredJar(module.folder), settings);
        if (jars.isEmpty()) {
            getLog().info("Nothing to show: " + module.whyNoJob() + ".");
        } else {
            show(module.requests(jars, settings));
        }
    }
}
