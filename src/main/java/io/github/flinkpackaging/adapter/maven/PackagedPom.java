package io.github.flinkpackaging.adapter.maven;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.maven.model.BuildBase;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Exclusion;
import org.apache.maven.model.Model;
import org.apache.maven.model.ModelBase;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginContainer;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.model.Profile;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;
import org.jspecify.annotations.Nullable;

/** What a pom says about the jar that is built from it. Comments, layout, tests and other plugins are left out. */
final class PackagedPom {
    private static final Set<String> PLUGINS = Set.of(
            "maven-compiler-plugin",
            "maven-jar-plugin",
            "maven-shade-plugin",
            "maven-assembly-plugin",
            "spring-boot-maven-plugin");
    private static final Pattern PROPERTY = Pattern.compile("\\$\\{([^}]*)}");

    /** Each setting's value, by the words that name it in a message. */
    private final Map<String, String> settings = new LinkedHashMap<>();

    private final Model model;

    PackagedPom(byte[] pom, Set<String> activeProfiles) throws IOException, XmlPullParserException {
        model = new MavenXpp3Reader().read(new ByteArrayInputStream(pom), false);
        if (model.getParent() != null) {
            put("its parent", model.getParent().getId());
        }
        add(model, model.getBuild());
        for (Profile profile : model.getProfiles()) {
            if (activeProfiles.contains(profile.getId())) {
                add(profile, profile.getBuild());
            }
        }
    }

    /** Names the first setting that differs. */
    @Nullable
    String differenceFrom(PackagedPom other) {
        Set<String> names = new LinkedHashSet<>(settings.keySet());
        names.addAll(other.settings.keySet());
        names.removeIf(name -> Objects.equals(settings.get(name), other.settings.get(name)));
        return names.isEmpty() ? null : names.iterator().next();
    }

    private void add(ModelBase section, @Nullable BuildBase build) {
        addDependencies("the dependency ", section.getDependencies());
        if (section.getDependencyManagement() != null) {
            addDependencies(
                    "the managed dependency ", section.getDependencyManagement().getDependencies());
        }
        for (String name : section.getProperties().stringPropertyNames()) {
            if (name.matches("maven\\.compiler\\.(release|target)")) {
                put("the property " + name, section.getProperties().getProperty(name));
            }
        }
        if (build != null) {
            addPlugins(build);
        }
        if (build != null && build.getPluginManagement() != null) {
            addPlugins(build.getPluginManagement());
        }
    }

    private void addDependencies(String kind, List<Dependency> dependencies) {
        for (Dependency dependency : dependencies) {
            String scope = Objects.requireNonNullElse(dependency.getScope(), "compile");
            if (scope.equals("test")) {
                continue;
            }
            Set<String> exclusions = new TreeSet<>();
            for (Exclusion exclusion : dependency.getExclusions()) {
                exclusions.add(exclusion.getGroupId() + ":" + exclusion.getArtifactId());
            }
            put(
                    kind + dependency.getGroupId() + ":" + dependency.getArtifactId(),
                    dependency.getManagementKey() + " " + dependency.getVersion() + " " + scope + " " + exclusions);
        }
    }

    private void addPlugins(PluginContainer container) {
        for (Plugin plugin : container.getPlugins()) {
            if (PLUGINS.contains(plugin.getArtifactId())) {
                String name = "the set-up of " + plugin.getArtifactId();
                put(name, String.valueOf(plugin.getConfiguration()));
                for (PluginExecution execution : plugin.getExecutions()) {
                    put(name, execution.getPhase() + " " + execution.getGoals() + " " + execution.getConfiguration());
                }
            }
        }
    }

    private void put(String name, String value) {
        settings.merge(name, filled(value, new HashSet<>()), String::concat);
    }

    /** Maven can only evaluate today's pom. Here it is enough that both poms have their own properties filled in. */
    private String filled(String text, Set<String> open) {
        return PROPERTY.matcher(text).replaceAll(match -> {
            String name = match.group(1);
            String value = model.getProperties().getProperty(name);
            if (value == null || !open.add(name)) {
                return Matcher.quoteReplacement(match.group());
            }
            String filled = filled(value, open);
            open.remove(name);
            return Matcher.quoteReplacement(filled);
        });
    }
}
