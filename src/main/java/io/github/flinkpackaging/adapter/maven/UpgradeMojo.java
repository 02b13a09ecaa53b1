package io.github.flinkpackaging.adapter.maven;

import io.github.flinkpackaging.analysis.request.CheckSettings;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.goals.upgrade.UpgradePlan;
import io.github.flinkpackaging.goals.upgrade.UpgradeReport;
import io.github.flinkpackaging.goals.upgrade.UpgradeScan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.SessionData;
import org.jspecify.annotations.Nullable;

/**
 * Tells what will break on another Flink, before any pom changes: the connectors to move, the Java that is needed, and
 * every reference that the new Flink lacks. Run it after compile. It changes nothing, and what it finds fails no build.
 */
@Mojo(name = "upgrade", requiresDependencyCollection = ResolutionScope.TEST, threadSafe = true)
public final class UpgradeMojo extends AbstractJobMojo {
    /** The Flink to move to, such as 2.2 or 2.2.0. */
    @Parameter(property = "flink-packaging.to")
    private @Nullable String to;

    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    private MavenProject project;

    private final RepositorySystem repositories;

    @Inject
    public UpgradeMojo(RepositorySystem repositories) {
        this.repositories = repositories;
    }

    @Override
    void clean() throws IOException {
        Files.deleteIfExists(reportFile());
    }

    @Override
    void run() throws IOException {
        FlinkVersion target = UpgradeScan.target(to);
        MavenModule module = new MavenModule(project, session, repositories);
        CheckSettings settings = settings(module.folder);
        String obstacle = module.whyNoFlinkCode();
        UpgradePlan upgrade = obstacle == null ? UpgradeScan.of(module.beforePackaging(settings), target) : null;
        if (upgrade == null) {
            getLog().info("Nothing to upgrade: "
                    + Objects.toString(obstacle, "no dependency tells its Flink, so set flinkVersion") + ".");
            return;
        }
        UpgradeReport report = new UpgradeReport(upgrade);
        report.write(reportFile());
        report.lines(settings.display(reportFile()), this::firstModuleWith).forEach(getLog()::info);
    }

    private String firstModuleWith(String section) {
        SessionData build = session.getRepositorySession().getData();
        String key = "flink-packaging upgrade " + section;
        build.set(key, null, project.getArtifactId());
        return String.valueOf(build.get(key));
    }

    private Path reportFile() {
        return CheckMojo.reportFolder(project).resolve(UpgradeReport.FILE);
    }
}
