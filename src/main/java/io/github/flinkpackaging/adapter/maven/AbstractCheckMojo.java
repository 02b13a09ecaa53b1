package io.github.flinkpackaging.adapter.maven;

import io.github.flinkpackaging.check.Ignore;
import io.github.flinkpackaging.check.ModuleResult;
import io.github.flinkpackaging.check.Policy;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.report.ReportFolder;
import io.github.flinkpackaging.report.TextReport;
import io.github.flinkpackaging.rules.finding.Finding;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** A goal that reports findings and may fail the build for them. */
abstract class AbstractCheckMojo extends AbstractJobMojo {
    private static final String FAIL_ON = "flink-packaging.failOn";
    private static final String FAIL_ON_INCOMPLETE = "flink-packaging.failOnIncomplete";

    /** The least severity that fails the build: error, warning or never. Of the pom's and the command line's, the stricter wins. */
    @Parameter(property = FAIL_ON, defaultValue = "error")
    private @Nullable String failOn;

    /** Whether the build fails too where something that could matter was not read. The pom's true or the command line's is enough. */
    @Parameter(property = FAIL_ON_INCOMPLETE, defaultValue = "false")
    private @Nullable String failOnIncomplete;

    /** A severity for each rule that is named: error, warning or off. */
    @Parameter
    private @Nullable Map<String, String> rules;

    /**
     * Findings to accept, each with a rule, a subject (* allowed) and optionally a reason. A module's are added to its
     * parents'.
     */
    @Parameter
    @SuppressWarnings("unused") // Maven checks its form. It holds only the nearest list, so the poms are read instead.
    private @Nullable List<IgnoreParameter> ignores;

    final Policy policy() {
        Policy policy = new Policy(failOn, rules);
        policy.alsoFailOnIncomplete(BooleanParameters.parse("failOnIncomplete", failOnIncomplete));
        policy.alsoFailOnIncomplete(BooleanParameters.parse("failOnIncomplete", property(FAIL_ON_INCOMPLETE)));
        String demanded = property(FAIL_ON);
        if (!demanded.isBlank()) {
            policy.alsoFailOn(demanded);
        }
        MavenProject project = projectWithPom();
        if (execution == null || project == null) {
            return policy;
        }
        PluginSetup setup = new PluginSetup(project);
        PomLocations locations = new PomLocations(project, session);
        for (PluginConfiguration entry : setup.ignores(execution.getExecutionId())) {
            Ignore ignore = Ignore.of(
                    PluginSetup.fieldOf(entry, "rule"),
                    PluginSetup.fieldOf(entry, "subject"),
                    PluginSetup.fieldOf(entry, "reason"));
            SourceLocation location = locations.of(entry.location());
            policy.ignore(setup.isInherited(entry.location()) ? ignore.inheritedFrom(location) : ignore.at(location));
        }
        return policy;
    }

    /** Maven lets a pom's configuration hide a property of the command line. */
    private String property(String name) {
        return session.getUserProperties()
                .getProperty(name, session.getSystemProperties().getProperty(name, ""));
    }

    /** Null where Maven runs without one. */
    final @Nullable MavenProject projectWithPom() {
        MavenProject project = session.getCurrentProject();
        return project == null || project.getFile() == null ? null : project;
    }

    /** Only the first execution of a build does so, or one that is skipped would remove another's reports. */
    final void clearOnce(Path reports) throws IOException {
        if (session.getRepositorySession().getData().set("flink-packaging cleared " + reports, null, true)) {
            ReportFolder.clear(reports);
        }
    }

    final void conclude(ModuleResult module) throws MojoFailureException {
        TextReport.print(module, new MavenConsole(getLog()));
        Set<String> failures = new LinkedHashSet<>();
        for (Finding finding : module.results.get(0).failures()) {
            failures.add(finding.rule.id() + ": " + finding.subject);
        }
        if (!failures.isEmpty()) {
            throw new MojoFailureException(
                    "The Flink packaging check failed; see the findings above: " + String.join("; ", failures));
        }
    }
}
