package io.github.flinkpackaging.adapter.maven;

import io.github.flinkpackaging.analysis.inventory.JobJarValidator;
import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.analysis.request.CheckSettings;
import io.github.flinkpackaging.check.BaselineFile;
import io.github.flinkpackaging.check.CheckResult;
import io.github.flinkpackaging.check.Checker;
import io.github.flinkpackaging.check.ModuleResult;
import io.github.flinkpackaging.check.Policy;
import io.github.flinkpackaging.goals.smoke.SmokeOptions;
import io.github.flinkpackaging.goals.smoke.SmokeRunner;
import io.github.flinkpackaging.model.build.JobJar;
import io.github.flinkpackaging.report.ReportFolder;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import javax.inject.Inject;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;

/**
 * Does what check does, then has real Flink plan the job in a forked JVM. This runs the job's main method, up to its
 * first submission. With no job it tests the cluster's image, by requiredFactories and sqlFiles.
 */
@Mojo(
        name = "smoke",
        defaultPhase = LifecyclePhase.VERIFY,
        requiresDependencyCollection = ResolutionScope.TEST,
        threadSafe = true)
public final class SmokeMojo extends AbstractCheckMojo {
    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    private MavenProject project;

    /** The arguments of the job's main method: one element each, or a text as on a command line. */
    @Parameter(property = "flink-packaging.smokeArguments")
    private @Nullable List<String> smokeArguments;

    /** The seconds after which the forked JVM is stopped; 120 by default. */
    @Parameter(property = "flink-packaging.smokeTimeout")
    private @Nullable String smokeTimeout;

    /** The seconds for which the job really runs, on a MiniCluster. It reads and writes whatever it is pointed at. Off by default. */
    @Parameter(property = "flink-packaging.smokeRun")
    private @Nullable String smokeRun;

    /** The Java that runs Flink, 11 or later. By default, Maven's. */
    @Parameter(property = "flink-packaging.smokeJavaHome")
    private @Nullable String smokeJavaHome;

    private final RepositorySystem repositories;

    @Inject
    public SmokeMojo(RepositorySystem repositories) {
        this.repositories = repositories;
    }

    @Override
    void run() throws MojoFailureException, IOException {
        Policy policy = policy();
        SmokeRunner runner = new SmokeRunner(
                new SmokeOptions(arguments(), smokeTimeout, smokeRun, smokeJavaHome),
                new ResolverRepository(repositories, session, project.getRemoteProjectRepositories()));
        ReportFolder.clear(CheckMojo.reportFolder(project));
        MavenModule module = new MavenModule(project, session, repositories);
        List<CheckRequest> requests = requests(module);
        CheckResult result = requests.isEmpty()
                ? CheckResult.skipped(project.getArtifactId(), module.whyNoJob(), policy)
                : BaselineFile.in(module.folder).read().accept(Checker.smoke(requests, policy, runner));
        ModuleResult outcome = ModuleResult.of(result, ModuleSources.of(project, project));
        ReportFolder.write(outcome, CheckMojo.reportFolder(project));
        conclude(outcome);
    }

    private List<CheckRequest> requests(MavenModule module) {
        CheckSettings settings = settings(module.folder);
        List<JobJar> jars = module.jobJars(configuredJar(module.folder), settings);
        if (!jars.isEmpty()) {
            return module.requests(jars, settings);
        }
        return buildsAnImage(settings) ? List.of(CheckRequest.forImage(settings)) : List.of();
    }

    /** A parent's settings are meant for its jobs, which may bundle what they require. */
    private boolean buildsAnImage(CheckSettings settings) {
        return project.getPackaging().equals("pom")
                && project.getModules().isEmpty()
                && session.getAllProjects().stream().noneMatch(other -> project.equals(other.getParent()))
                && JobJarValidator.standsForScripts(settings);
    }

    private List<String> arguments() {
        if (smokeArguments == null) {
            return List.of();
        }
        boolean hasElements = execution != null
                && execution.getConfiguration().getChild("smokeArguments").getChildCount() > 0;
        // Maven passes an empty element as null, and has cut a plain text at its commas.
        List<String> values = smokeArguments.stream()
                .map(value -> Objects.toString(value, ""))
                .collect(Collectors.toList());
        return hasElements ? values : SmokeOptions.split(String.join(",", values));
    }
}
