package io.github.flinkpackaging.adapter.maven;

import io.github.flinkpackaging.goals.fix.FixReport;
import io.github.flinkpackaging.goals.fix.Fixer;
import io.github.flinkpackaging.goals.fix.pom.PomDraft;
import io.github.flinkpackaging.model.ToolFailureException;
import io.github.flinkpackaging.read.archive.TemporaryFolder;
import io.github.flinkpackaging.read.log.JobLog;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.model.building.ModelBuilder;
import org.apache.maven.plugin.MavenPluginManager;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.impl.RemoteRepositoryManager;
import org.jspecify.annotations.Nullable;

/**
 * Edits the poms so that the next build passes the check, and lists what is left for a person. It tries each fix
 * before it writes anything. Run it after package.
 */
@Mojo(name = "fix", aggregator = true, requiresDependencyCollection = ResolutionScope.TEST, threadSafe = true)
public final class FixMojo extends AbstractReactorMojo {
    /** Whether to print the edits as a unified diff and write nothing: <code>true</code> or <code>false</code>. */
    @Parameter(property = "flink-packaging.dryRun", defaultValue = "false")
    private @Nullable String dryRun;

    /** Whether to fix the findings that the baseline accepts too: <code>true</code> or <code>false</code>. */
    @Parameter(property = "flink-packaging.includeAccepted", defaultValue = "false")
    private @Nullable String includeAccepted;

    /** The log of a failure of the job. What it shows is fixed too, also where check is silent. */
    @Parameter(property = "flink-packaging.log")
    private @Nullable String log;

    private final DraftBuild.Components maven;

    @Inject
    public FixMojo(
            MavenPluginManager plugins,
            RepositorySystem repositories,
            ModelBuilder models,
            ProjectDependenciesResolver dependencies,
            RemoteRepositoryManager remotes) {
        super(plugins);
        this.maven = new DraftBuild.Components(repositories, models, dependencies, remotes);
    }

    @Override
    void run(Reactor reactor) throws MojoFailureException {
        boolean onlyShows = BooleanParameters.parse("dryRun", dryRun);
        Path root = MavenModule.folderOf(reactor.root());
        List<String> failures = new ArrayList<>();
        PomDraft draft = new PomDraft();
        try (TemporaryFolder scratch = new TemporaryFolder(TemporaryFolder.systemFolder())) {
            List<FixableProject> modules = check(
                    reactor, new DraftBuild(reactor.session, reactor.pluginVersion(), maven, scratch.path), failures);
            Fixer fixer = new Fixer(modules, draft);
            FixReport text = new FixReport(root, onlyShows, new MavenConsole(getLog()));
            for (FixableProject module : modules) {
                text.printAccepted(module.name(), module.jarResults());
                try {
                    if (!module.findings().isEmpty()) {
                        text.print(fixer.fix(module));
                    }
                } catch (IOException | RuntimeException failure) {
                    getLog().error(module.name() + " could not be fixed. "
                            + obstacle(ToolFailureException.of(failure)));
                    failures.add(module.name());
                }
            }
            if (!failures.isEmpty() || modules.stream().noneMatch(FixableProject::isJob)) {
                text.markIncomplete();
            }
            if (onlyShows) {
                // Past the log, whose prefixes would keep it from being applied.
                System.out.print(text.diff(draft));
            } else {
                write(draft, modules);
            }
            text.conclude(draft);
        } catch (IOException failure) {
            throw new MojoFailureException("No pom was changed: " + failure.getMessage(), failure);
        }
        if (!failures.isEmpty()) {
            throw new MojoFailureException("Not fixed: " + String.join(", ", failures) + "; see the errors above.");
        }
    }

    /** Gives every module, since one that -pl leaves out still feels an edit to its parent. */
    private List<FixableProject> check(Reactor reactor, DraftBuild build, List<String> failures) {
        JobLog observed = log == null || log.isBlank() ? null : LogFiles.read(log, reactor.session);
        List<FixableProject> modules = new ArrayList<>();
        for (MavenProject project : reactor.session.getAllProjects()) {
            FixableProject module =
                    new FixableProject(project, build, !BooleanParameters.parse("includeAccepted", includeAccepted));
            modules.add(module);
            try {
                if (reactor.modules().contains(project)) {
                    List<CheckMojo> checks = reactor.checksOf(project);
                    checks.forEach(check -> check.observedLog = observed);
                    module.check(checks);
                }
            } catch (RuntimeException failure) {
                getLog().error(module.name() + " could not be checked. " + obstacle(failure));
                failures.add(module.name());
            }
        }
        return modules;
    }

    private static void write(PomDraft draft, List<FixableProject> modules) throws IOException {
        draft.write();
        for (FixableProject module : modules) {
            if (!Collections.disjoint(
                    draft.pomsBehind(module.model()), draft.state().keySet())) {
                module.outdateJars();
            }
        }
    }
}
