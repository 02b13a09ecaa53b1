package io.github.flinkpackaging.adapter.maven;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.maven.model.InputLocation;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** What a module's pom and its parents say about this plugin, and which of them says it. */
final class PluginSetup {
    static final String KEY = "io.github.flinkpackaging:flink-packaging-maven-plugin";

    private final MavenProject project;

    PluginSetup(MavenProject project) {
        this.project = project;
    }

    /** The plugin as the module declares or, failing that, manages it. */
    @Nullable
    Plugin plugin() {
        List<Plugin> plugins = pluginsOf(project);
        return plugins.isEmpty() ? null : plugins.get(0);
    }

    boolean runs(String goal) {
        Plugin declared = project.getPlugin(KEY);
        return declared != null
                && declared.getExecutions().stream()
                        .anyMatch(execution ->
                                isBound(execution) && execution.getGoals().contains(goal));
    }

    /** The executions that name the check goal, those that are bound to no phase included. */
    List<PluginExecution> checks() {
        List<PluginExecution> checks = new ArrayList<>();
        Plugin plugin = plugin();
        if (plugin != null) {
            for (PluginExecution execution : plugin.getExecutions()) {
                if (execution.getGoals().contains("check")) {
                    checks.add(execution);
                }
            }
        }
        return checks;
    }

    /**
     * The ignore elements of an execution, of the plugin, and of both in every parent. Maven keeps only the nearest
     * list, so that adding one ignore to a module would drop all of its parent's.
     */
    Collection<PluginConfiguration> ignores(String executionId) {
        Map<String, PluginConfiguration> byLocation = new LinkedHashMap<>();
        for (MavenProject pom = project; pom != null; pom = pom.getParent()) {
            for (PluginConfiguration configuration : configurations(pom, executionId)) {
                PluginConfiguration ignores = configuration.child("ignores");
                for (PluginConfiguration ignore : ignores.children()) {
                    byLocation.putIfAbsent(String.valueOf(ignore.location()), ignore);
                }
                if (overrides(configuration) || overrides(ignores)) {
                    return byLocation.values();
                }
            }
        }
        return byLocation.values();
    }

    /** Where a parent pom gives a list parameter this value; null where the module or the command line does. */
    @Nullable
    InputLocation inherited(String parameter, String value, String executionId) {
        for (PluginConfiguration configuration : configurations(project, executionId)) {
            List<PluginConfiguration> elements = configuration.child(parameter).children();
            elements.add(configuration.child(parameter));
            for (PluginConfiguration element : elements) {
                if (element.text().contains(value)) {
                    return isInherited(element.location()) ? element.location() : null;
                }
            }
        }
        String property = "flink-packaging." + parameter;
        InputLocation properties = project.getModel().getLocation("properties");
        if (properties == null
                || !project.getProperties().getProperty(property, "").contains(value)) {
            return null;
        }
        return isInherited(properties.getLocation(property)) ? properties.getLocation(property) : null;
    }

    boolean isInherited(@Nullable InputLocation location) {
        return location != null
                && !pomOf(location).equals(pomOf(project.getModel().getLocation("")));
    }

    /** A field of a list's entry. Maven fills one that is left out from the parent's entry at the same position. */
    static String fieldOf(PluginConfiguration entry, String name) {
        PluginConfiguration field = entry.child(name);
        return pomOf(field.location()).equals(pomOf(entry.location())) ? field.text() : "";
    }

    /** The nearest first. */
    private List<PluginConfiguration> configurations(MavenProject pom, String executionId) {
        boolean isOwn = pom.equals(project);
        List<PluginConfiguration> configurations = new ArrayList<>();
        for (Plugin plugin : pluginsOf(pom)) {
            PluginExecution execution = executionOf(plugin, executionId);
            if (execution != null && (isOwn || reachesChildren(plugin, execution))) {
                configurations.add(new PluginConfiguration(execution.getConfiguration()));
            }
            if (isOwn || plugin.isInherited()) {
                configurations.add(new PluginConfiguration(plugin.getConfiguration()));
            }
        }
        return configurations;
    }

    static @Nullable PluginExecution executionOf(Plugin plugin, String id) {
        for (PluginExecution execution : plugin.getExecutions()) {
            if (execution.getId().equals(id)) {
                return execution;
            }
        }
        return null;
    }

    /** A module turns an inherited execution off with a phase that does not exist, by custom "none". */
    static boolean isBound(PluginExecution execution) {
        return execution.getPhase() == null || !execution.getPhase().matches("(?i)|none|never");
    }

    private static boolean reachesChildren(Plugin plugin, PluginExecution execution) {
        return execution.getInherited() == null ? plugin.isInherited() : execution.isInherited();
    }

    private static List<Plugin> pluginsOf(MavenProject pom) {
        return pluginsOf(pom, KEY);
    }

    /** A plugin as a pom declares it, and then as it manages it. */
    static List<Plugin> pluginsOf(MavenProject pom, String key) {
        List<Plugin> all = new ArrayList<>(pom.getBuildPlugins());
        if (pom.getPluginManagement() != null) {
            all.addAll(pom.getPluginManagement().getPlugins());
        }
        List<Plugin> ours = new ArrayList<>();
        for (Plugin plugin : all) {
            if (plugin.getKey().equals(key)) {
                ours.add(plugin);
            }
        }
        return ours;
    }

    private static boolean overrides(PluginConfiguration element) {
        return element.attribute("combine.self").equals("override");
    }

    private static String pomOf(@Nullable InputLocation location) {
        return location == null || location.getSource() == null
                ? ""
                : String.valueOf(location.getSource().getModelId());
    }
}
