package io.github.flinkpackaging.adapter.maven;

import io.github.flinkpackaging.analysis.request.CheckSettings;
import io.github.flinkpackaging.check.Baseline;
import io.github.flinkpackaging.check.BaselineFile;
import io.github.flinkpackaging.check.CheckResult;
import io.github.flinkpackaging.check.Checker;
import io.github.flinkpackaging.check.ModuleResult;
import io.github.flinkpackaging.check.Policy;
import io.github.flinkpackaging.goals.fix.FixPatches;
import io.github.flinkpackaging.model.build.JobJar;
import io.github.flinkpackaging.report.ReportFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;

/**
 * Checks that the job's jar will find and link everything that it uses on the cluster. Writes its reports and the
 * merged service files to target/flink-packaging, and never changes the jar.
 */
@Mojo(
        name = "check",
        defaultPhase = LifecyclePhase.VERIFY,
        requiresDependencyCollection = ResolutionScope.TEST,
        threadSafe = true)
public final class CheckMojo extends AbstractCheckMojo {
    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    private MavenProject project;

    private final RepositorySystem repositories;

    @Inject
    public CheckMojo(RepositorySystem repositories) {
        this.repositories = repositories;
    }

    @Override
    void clean() throws IOException {
        clearOnce(reportFolder(project));
    }

    static Path reportFolder(MavenProject project) {
        return Path.of(project.getBuild().getDirectory(), "flink-packaging");
    }

    @Override
    void run() throws MojoFailureException, IOException {
        boolean isBound = execution != null && execution.getSource() == MojoExecution.Source.LIFECYCLE;
        String later = isBound ? CommandLineGoals.takingOver(session.getGoals()) : null;
        if (later != null) {
            getLog().info("Left to " + later + ", at the end of the build.");
            return;
        }
        Baseline baseline = BaselineFile.in(MavenModule.folderOf(project)).read();
        // An entry that one execution does not find may be another's.
        CheckResult result =
                new PluginSetup(project).checks().size() > 1 ? baseline.accept(judge()) : baseline.applyTo(judge());
        String version = execution == null ? "" : execution.getVersion();
        ModuleResult module = FixPatches.addTo(
                ModuleResult.of(result, ModuleSources.of(project, project)),
                new EffectiveModel(project, session, version));
        ReportFolder.write(module, reportFolder(project));
        try {
            conclude(module);
        } finally {
            FixHint.offer(List.of(module), session, version, getLog());
        }
    }

    /** The module's findings, before the baseline accepts any. */
    CheckResult judge() {
        Policy policy = policy();
        MavenModule module = new MavenModule(project, session, repositories);
        CheckSettings settings = settings(module.folder);
        List<JobJar> jars = module.jobJars(configuredJar(module.folder), settings);
        return jars.isEmpty()
                ? CheckResult.skipped(project.getArtifactId(), module.whyNoJob(), policy)
                : Checker.check(withObserved(module.requests(jars, settings)), policy);
    }
}
