package io.github.flinkpackaging.adapter.maven;

import io.github.flinkpackaging.model.InvalidInputException;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.execution.BuildFailure;
import org.apache.maven.execution.BuildSummary;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.lifecycle.internal.MojoDescriptorCreator;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.MavenPluginManager;
import org.apache.maven.plugin.Mojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.PluginConfigurationException;
import org.apache.maven.plugin.PluginContainerException;
import org.apache.maven.plugin.descriptor.MojoDescriptor;
import org.apache.maven.plugin.descriptor.Parameter;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/**
 * The modules of a build, for a goal that runs once after them all. Such a goal is an aggregator that collects test
 * dependencies.
 */
final class Reactor {
    private static final String COMMAND_LINE = "default-cli";

    final MavenSession session;
    private final MojoDescriptor checkGoal;
    private final MavenPluginManager plugins;

    Reactor(MavenSession session, MojoExecution goal, MavenPluginManager plugins) {
        if (goal.getSource() != MojoExecution.Source.CLI) {
            throw new InvalidInputException(goal.getGoal()
                    + " runs once, after all modules are packaged, so it cannot be"
                    + " bound to a phase. Bind check instead, and run: mvn package flink-packaging:" + goal.getGoal());
        }
        this.session = session;
        this.checkGoal = goal.getMojoDescriptor().getPluginDescriptor().getMojo("check");
        this.plugins = plugins;
    }

    /** The pom that Maven was started on, also where -pl leaves it out. */
    MavenProject root() {
        for (MavenProject project : session.getAllProjects()) {
            if (project.isExecutionRoot()) {
                return project;
            }
        }
        return session.getTopLevelProject();
    }

    /** Those that -pl and the like leave in, in the order of the build. */
    List<MavenProject> modules() {
        return session.getProjects();
    }

    String pluginVersion() {
        return checkGoal.getPluginDescriptor().getVersion();
    }

    boolean isWhole() {
        return modules().size() == session.getAllProjects().size();
    }

    /**
     * The check goal as the module configures it, once for each of its executions; none where the module skips it.
     *
     * @throws InvalidInputException where the module's build failed, or its configuration cannot be read
     */
    List<CheckMojo> checksOf(MavenProject module) {
        List<CheckMojo> checks = new ArrayList<>();
        for (MojoExecution execution : executionsOf(module)) {
            CheckMojo check = configured(module, execution);
            if (!check.isSkipped()) {
                checks.add(check);
            }
        }
        if (!checks.isEmpty()) {
            requireBuilt(module);
        }
        return checks;
    }

    /** With --fail-at-end, the jar of a module that did not get through is that of an earlier build. */
    private void requireBuilt(MavenProject module) {
        BuildSummary build = session.getResult().getBuildSummary(module);
        if (build instanceof BuildFailure) {
            throw new InvalidInputException("Its build failed.");
        }
        if (build == null && session.getResult().hasExceptions()) {
            throw new InvalidInputException("It was not built, as the build of another module failed.");
        }
    }

    private List<MojoExecution> executionsOf(MavenProject module) {
        PluginSetup setup = new PluginSetup(module);
        Plugin plugin = setup.plugin();
        if (plugin == null) {
            return List.of(execution(COMMAND_LINE, null));
        }
        if (setup.checks().isEmpty()) {
            PluginExecution direct = PluginSetup.executionOf(plugin, COMMAND_LINE);
            return List.of(execution(COMMAND_LINE, (direct == null ? plugin : direct).getConfiguration()));
        }
        List<MojoExecution> executions = new ArrayList<>();
        for (PluginExecution check : setup.checks()) {
            if (PluginSetup.isBound(check)) {
                executions.add(execution(check.getId(), check.getConfiguration()));
            }
        }
        return executions;
    }

    /** Gives each of check's parameters the pom's value over its property and default, as Maven does. */
    private MojoExecution execution(String id, @Nullable Object given) {
        Xpp3Dom defaults = MojoDescriptorCreator.convert(checkGoal);
        Xpp3Dom configuration = new Xpp3Dom("configuration");
        for (Parameter parameter : checkGoal.getParameters()) {
            Xpp3Dom inPom = given == null ? null : ((Xpp3Dom) given).getChild(parameter.getName());
            Xpp3Dom value = Xpp3Dom.mergeXpp3Dom(
                    inPom == null ? null : new Xpp3Dom(inPom), defaults.getChild(parameter.getName()), true);
            if (value != null) {
                configuration.addChild(value);
            }
        }
        MojoExecution execution = new MojoExecution(checkGoal, id);
        execution.setConfiguration(configuration);
        return execution;
    }

    private CheckMojo configured(MavenProject module, MojoExecution execution) {
        MavenSession inModule = session.clone();
        inModule.setCurrentProject(module);
        try {
            CheckMojo check = (CheckMojo) plugins.getConfiguredMojo(Mojo.class, inModule, execution);
            plugins.releaseMojo(check, execution);
            return check;
        } catch (PluginConfigurationException | PluginContainerException unreadable) {
            throw new InvalidInputException(String.valueOf(unreadable.getMessage()));
        }
    }
}
