package io.github.flinkpackaging.adapter.maven;

import io.github.flinkpackaging.goals.fix.pom.ModuleModel;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.rules.fix.PomSnippets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Plugin;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** A project as the editor of its poms sees it. */
final class EffectiveModel implements ModuleModel {
    private final MavenProject project;
    private final MavenSession session;
    private final String pluginVersion;

    EffectiveModel(MavenProject project, MavenSession session, String pluginVersion) {
        this.project = project;
        this.session = session;
        this.pluginVersion = pluginVersion;
    }

    @Override
    public Map<Path, List<String>> hierarchy() {
        Map<Path, List<String>> hierarchy = new LinkedHashMap<>();
        for (MavenProject each = project;
                each != null && (each.equals(project) || isInBuild(each));
                each = each.getParent()) {
            hierarchy.put(MavenModule.pomOf(each), activeProfilesOf(each));
        }
        return hierarchy;
    }

    @Override
    public String evaluate(String text) {
        return new MavenExpressions(project, session).evaluate(text);
    }

    @Override
    public boolean isOverridden(String property) {
        List<String> fromSettings = project.getInjectedProfileIds().getOrDefault("external", List.of());
        return session.getUserProperties().containsKey(property)
                || session.getRequest().getProfiles().stream()
                        .anyMatch(profile -> fromSettings.contains(profile.getId())
                                && profile.getProperties().containsKey(property));
    }

    @Override
    public String managedVersion(String key) {
        return managed(key).map(Dependency::getVersion).orElse("");
    }

    @Override
    public String managedScope(String key) {
        return managed(key).map(Dependency::getScope).orElse("");
    }

    @Override
    public @Nullable ModuleModel sibling(Coordinates coordinates) {
        for (MavenProject other : session.getAllProjects()) {
            // Maven 4 infers the version of a module of the build.
            if (idOf(other).equals(coordinates.toString())
                    || (coordinates.version.isEmpty() && idOf(other).startsWith(coordinates.key() + ":"))) {
                return new EffectiveModel(other, session, pluginVersion);
            }
        }
        return null;
    }

    @Override
    public boolean inheritsShadeSetting(String name) {
        MavenProject outside = project.getParent();
        while (outside != null && isInBuild(outside)) {
            outside = outside.getParent();
        }
        return outside != null
                && declarationsOf(PomSnippets.SHADE.key(), outside).anyMatch(shade -> configures(shade, name));
    }

    @Override
    public boolean hasPluginVersion(String key) {
        return declarationsOf(key, project).anyMatch(plugin -> plugin.getVersion() != null);
    }

    @Override
    public boolean managesShadeExecution() {
        return declarationsOf(PomSnippets.SHADE.key(), project)
                .flatMap(shade -> shade.getExecutions().stream())
                .anyMatch(execution -> execution.getGoals().contains("shade"));
    }

    @Override
    public Coordinates checkingPlugin() {
        String[] key = PluginSetup.KEY.split(":", -1);
        return new Coordinates(key[0], key[1], pluginVersion);
    }

    /** Maven files them under the pom's id, in which a version such as ${revision} may not be filled in. Maven 4 gives a parent's only to the parent. */
    private List<String> activeProfilesOf(MavenProject pom) {
        return Stream.of(project, pom)
                .flatMap(each -> each.getInjectedProfileIds().entrySet().stream())
                .filter(profiles -> profiles.getKey().startsWith(pom.getGroupId() + ":" + pom.getArtifactId() + ":"))
                .flatMap(profiles -> profiles.getValue().stream())
                .collect(Collectors.toList());
    }

    /** A parent above the folder that Maven was started in may have children that this build knows nothing of. */
    private boolean isInBuild(MavenProject parent) {
        return session.getAllProjects().contains(parent)
                || (parent.getFile() != null && MavenModule.pomOf(parent).startsWith(MavenModule.rootOf(session)));
    }

    private Optional<Dependency> managed(String key) {
        return Stream.ofNullable(project.getDependencyManagement())
                .flatMap(management -> management.getDependencies().stream())
                .filter(entry -> entry.getManagementKey().equals(key + ":jar"))
                .findFirst();
    }

    private static Stream<Plugin> declarationsOf(String key, MavenProject pom) {
        return PluginSetup.pluginsOf(pom, key).stream();
    }

    private static boolean configures(Plugin plugin, String name) {
        return Stream.concat(Stream.of(plugin), plugin.getExecutions().stream())
                .anyMatch(owner -> new PluginConfiguration(owner.getConfiguration()).holds(name));
    }

    static String idOf(MavenProject project) {
        return project.getGroupId() + ":" + project.getArtifactId() + ":" + project.getVersion();
    }
}
