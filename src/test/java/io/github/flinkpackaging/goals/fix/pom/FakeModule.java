package io.github.flinkpackaging.goals.fix.pom;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.build.Dependency;
import io.github.flinkpackaging.model.build.Scope;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A module whose poms are real files, and whose effective model is stated by the test. */
public final class FakeModule implements ModuleModel {
    final Map<String, String> managedVersions = new HashMap<>();
    final Map<String, String> managedScopes = new HashMap<>();
    final Map<String, String> properties = new HashMap<>();
    final Set<String> overridden = new HashSet<>();
    final Set<String> inheritedShadeSettings = new HashSet<>();
    final List<String> profiles = new ArrayList<>();
    public final Map<String, FakeModule> siblings = new HashMap<>();
    public final List<Path> poms;

    /** Takes the module's pom and then its parents'. */
    public FakeModule(Path... poms) {
        this.poms = List.of(poms);
    }

    /** Takes group:artifact:version of each step from the declared dependency to the one that is meant. */
    public static Component dependency(Scope scope, String... path) {
        List<Coordinates> steps = Stream.of(path).map(FakeModule::coordinates).toList();
        Dependency.Declaration declaration = new Dependency.Declaration(null, null, List.of());
        return Component.dependency(
                new Dependency(
                        steps.get(steps.size() - 1),
                        scope,
                        Path.of("any.jar"),
                        steps.subList(0, steps.size() - 1),
                        false,
                        declaration),
                false,
                true,
                false);
    }

    public static Coordinates coordinates(String text) {
        String[] parts = text.split(":", -1);
        return new Coordinates(parts[0], parts[1], parts[2]);
    }

    @Override
    public Map<Path, List<String>> hierarchy() {
        Map<Path, List<String>> hierarchy = new LinkedHashMap<>();
        poms.forEach(pom -> hierarchy.put(pom, profiles));
        return hierarchy;
    }

    @Override
    public String evaluate(String text) {
        return properties.getOrDefault(text.replaceAll("[${}]", ""), text);
    }

    @Override
    public boolean isOverridden(String property) {
        return overridden.contains(property);
    }

    @Override
    public String managedVersion(String key) {
        return managedVersions.getOrDefault(key, "");
    }

    @Override
    public String managedScope(String key) {
        return managedScopes.getOrDefault(key, "");
    }

    @Override
    public ModuleModel sibling(Coordinates coordinates) {
        return siblings.get(coordinates.key());
    }

    @Override
    public boolean inheritsShadeSetting(String name) {
        return inheritedShadeSettings.contains(name);
    }

    @Override
    public boolean hasPluginVersion(String key) {
        return poms.size() > 1;
    }

    @Override
    public boolean managesShadeExecution() {
        return false;
    }

    @Override
    public Coordinates checkingPlugin() {
        return coordinates("io.github.flinkpackaging:flink-packaging-maven-plugin:1");
    }
}
