package io.github.flinkpackaging.adapter.maven;

import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.check.Checker;
import io.github.flinkpackaging.check.ModuleResult;
import io.github.flinkpackaging.check.Policy;
import io.github.flinkpackaging.check.SourceFolders;
import io.github.flinkpackaging.report.ReportFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.project.MavenProject;

/**
 * Checks a cluster's lib/ folders (clusterLib), its image (clusterImage), or one connector or format jar (jar). Needs no project. Writes its
 * reports to target/flink-packaging.
 */
@Mojo(name = "check-lib", requiresProject = false, aggregator = true, threadSafe = true)
public final class CheckLibMojo extends AbstractCheckMojo {
    @Override
    void clean() throws IOException {
        if (Files.isWritable(reportFolder())) {
            clearOnce(reportFolder());
        }
    }

    @Override
    void run() throws MojoFailureException {
        Policy policy = policy();
        MavenProject project = projectWithPom();
        Path folder = project == null ? Path.of("").toAbsolutePath() : MavenModule.folderOf(project);
        CheckRequest request = CheckRequest.forLib(settings(folder), configuredJar(folder));
        ModuleResult result =
                ModuleResult.of(Checker.check(List.of(request), policy), new SourceFolders(folder, folder, List.of()));
        try {
            ReportFolder.write(result, reportFolder());
        } catch (IOException readOnly) {
            // An image's build may run in any folder, and the verdict matters more than its files.
            getLog().warn("The reports could not be written: " + readOnly);
        }
        conclude(result);
    }

    private Path reportFolder() {
        MavenProject project = projectWithPom();
        return project == null
                ? Path.of("target", "flink-packaging").toAbsolutePath()
                : CheckMojo.reportFolder(project);
    }
}
