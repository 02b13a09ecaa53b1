package io.github.flinkpackaging.adapter.maven;

import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.analysis.request.CheckSettings;
import io.github.flinkpackaging.check.ServiceMerger;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.Printable;
import io.github.flinkpackaging.model.build.JobJar;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;

/** Writes the merged service files into the job's jar, atomically. Declare it after the packager. */
@Mojo(
        name = "merge-services",
        defaultPhase = LifecyclePhase.PACKAGE,
        requiresDependencyCollection = ResolutionScope.TEST,
        threadSafe = true)
public final class MergeServicesMojo extends AbstractJobMojo {
    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    private MavenProject project;

    private final RepositorySystem repositories;

    @Inject
    public MergeServicesMojo(RepositorySystem repositories) {
        this.repositories = repositories;
    }

    @Override
    void run() {
        MavenModule module = new MavenModule(project, session, repositories);
        CheckSettings settings = settings(module.folder);
        String later = execution == null || !module.hasFlink() ? null : module.packagerAfter(execution);
        if (later != null) {
            throw new InvalidInputException("merge-services runs before " + later
                    + " has packaged the jar. Declare flink-packaging-maven-plugin after it.");
        }
        List<JobJar> jars = module.jobJars(configuredJar(module.folder), settings);
        if (jars.isEmpty()) {
            getLog().info("Nothing to merge: " + module.whyNoJob() + ".");
            return;
        }
        for (CheckRequest request : module.requests(jars, settings)) {
            for (String line : ServiceMerger.merge(request)) {
                getLog().info(Printable.of(line));
            }
        }
    }
}
