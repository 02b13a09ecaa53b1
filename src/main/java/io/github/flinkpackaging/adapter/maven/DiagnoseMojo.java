package io.github.flinkpackaging.adapter.maven;

import io.github.flinkpackaging.analysis.request.CheckSettings;
import io.github.flinkpackaging.goals.diagnose.LogDiagnosis;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.build.JobJar;
import io.github.flinkpackaging.read.log.JobLog;
import io.github.flinkpackaging.report.JsonReport;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;

/**
 * Tells the root cause of the failure in a log, and the packaging fault behind it, with its fix. It uses the jar that the last build
 * has left, and writes target/flink-packaging/diagnosis.json.
 */
@Mojo(name = "diagnose", requiresDependencyCollection = ResolutionScope.TEST, threadSafe = true)
public final class DiagnoseMojo extends AbstractJobMojo {
    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    private MavenProject project;

    /** The log of the job's failure, or its stack trace. */
    @Parameter(property = "flink-packaging.log")
    private @Nullable String log;

    private final RepositorySystem repositories;

    @Inject
    public DiagnoseMojo(RepositorySystem repositories) {
        this.repositories = repositories;
    }

    @Override
    void clean() throws IOException {
        Files.deleteIfExists(report());
    }

    @Override
    void run() throws IOException {
        if (log == null || log.isBlank()) {
            throw new InvalidInputException("diagnose needs a log: -Dflink-packaging.log=FILE");
        }
        JobLog read = LogFiles.read(log, session);
        observedLog = read;
        MavenModule module = new MavenModule(project, session, repositories);
        CheckSettings settings = settings(module.folder);
        List<JobJar> jars = module.jobJars(configuredJar(module.folder), settings);
        if (jars.isEmpty() && session.getProjects().size() > 1) {
            getLog().info("Skipped: " + module.whyNoJob() + ".");
            return;
        }
        LogDiagnosis diagnosis = new LogDiagnosis(
                read, jars.isEmpty() ? List.of() : module.requests(jars, settings), settings.flinkVersion);
        diagnosis.print(new MavenConsole(getLog()));
        Files.createDirectories(CheckMojo.reportFolder(project));
        try (Writer out = Files.newBufferedWriter(report())) {
            JsonReport.write(diagnosis.result(), out);
        }
    }

    private Path report() {
        return CheckMojo.reportFolder(project).resolve("diagnosis.json");
    }
}
