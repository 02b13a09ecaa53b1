package io.github.flinkpackaging.adapter.maven;

import io.github.flinkpackaging.check.BaselineFile;
import io.github.flinkpackaging.check.CheckResult;
import io.github.flinkpackaging.check.InheritedSetting;
import io.github.flinkpackaging.check.ModuleResult;
import io.github.flinkpackaging.check.SourceFolders;
import io.github.flinkpackaging.goals.fix.FixPatches;
import io.github.flinkpackaging.report.ReportFolder;
import io.github.flinkpackaging.report.SummaryText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.plugin.MavenPluginManager;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;

/**
 * Checks every module of the build with its own configuration, prints one table of jobs, and fails once at the end.
 * Writes one set of reports to the root's target/flink-packaging. Run it after package.
 */
@Mojo(name = "summary", aggregator = true, requiresDependencyCollection = ResolutionScope.TEST, threadSafe = true)
public final class SummaryMojo extends AbstractReactorMojo {
    @Inject
    public SummaryMojo(MavenPluginManager plugins) {
        super(plugins);
    }

    @Override
    void run(Reactor reactor) throws MojoFailureException, IOException {
        Path reports = CheckMojo.reportFolder(reactor.root());
        ReportFolder.clear(reports);
        List<ModuleResult> modules = new ArrayList<>();
        for (MavenProject project : reactor.modules()) {
            modules.add(check(project, reactor));
        }

        MavenConsole console = new MavenConsole(getLog());
        SummaryText.printFindings(modules, console);
        if (reactor.isWhole()) {
            SummaryText.printUnusedSettings(modules, MavenModule.folderOf(reactor.root()), console);
        }
        SummaryText.printTable(modules, console);
        ReportFolder.writeSummary(modules, reports);
        getLog().info("The reports are in " + reports + ".");
        FixHint.offer(modules, reactor.session, reactor.pluginVersion(), getLog());
        List<String> failures = ModuleResult.failing(modules);
        if (!failures.isEmpty()) {
            throw new MojoFailureException(
                    "The Flink packaging check failed in " + String.join(", ", failures) + "; see the findings above.");
        }
    }

    private ModuleResult check(MavenProject project, Reactor reactor) throws IOException {
        SourceFolders sources = ModuleSources.of(project, reactor.root());
        Path reports = CheckMojo.reportFolder(project);
        ReportFolder.clear(reports);
        try {
            List<CheckResult> results = new ArrayList<>();
            List<InheritedSetting> inherited = new ArrayList<>();
            for (CheckMojo check : reactor.checksOf(project)) {
                CheckResult result = check.judge();
                results.add(result);
                if (!result.jarResults.isEmpty()) {
                    inherited.addAll(result.inheritedIgnores());
                    inherited.addAll(check.inheritedFiles(MavenModule.folderOf(project)));
                }
            }
            if (!results.isEmpty()) {
                results = BaselineFile.in(MavenModule.folderOf(project)).read().applyTo(results);
                ReportFolder.writeDetails(results.get(results.size() - 1), reports);
            }
            return FixPatches.addTo(
                    ModuleResult.of(project.getArtifactId(), sources, results, inherited),
                    new EffectiveModel(project, reactor.session, reactor.pluginVersion()));
        } catch (RuntimeException failure) {
            return ModuleResult.notChecked(project.getArtifactId(), sources, obstacle(failure));
        }
    }
}
