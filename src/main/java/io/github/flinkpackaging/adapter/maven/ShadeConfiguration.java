package io.github.flinkpackaging.adapter.maven;

import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.model.build.Packaging.Feature;
import io.github.flinkpackaging.model.build.Packaging.Tool;
import io.github.flinkpackaging.model.build.Relocation;
import io.github.flinkpackaging.model.build.ShadeFilter;
import io.github.flinkpackaging.model.build.ShadeSetup;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.maven.model.PluginExecution;
import org.jspecify.annotations.Nullable;

/** Reads what an execution of the shade plugin does to the jar. */
final class ShadeConfiguration {
    private static final List<String> SETTINGS = List.of("transformers", "filters", "artifactSet", "minimizeJar");

    private ShadeConfiguration() {}

    static Packaging of(
            PluginConfiguration shade,
            PluginExecution execution,
            @Nullable SourceLocation plugin,
            PomLocations locations) {
        Map<String, SourceLocation> settings = new HashMap<>();
        for (String name : SETTINGS) {
            SourceLocation location = locations.of(shade.child(name).location());
            if (location != null) {
                settings.put(name, location);
            }
        }
        SourceLocation configuration =
                locations.of(shade.location() == null ? execution.getLocation("") : shade.location());
        if (configuration != null && !configuration.isInRepository()) {
            settings.put(ShadeSetup.CONFIGURATION, configuration);
        }
        PluginConfiguration artifacts = shade.child("artifactSet");
        ShadeSetup setup = new ShadeSetup(
                execution.getId(),
                keyPatterns(artifacts.child("includes")),
                keyPatterns(artifacts.child("excludes")),
                filters(shade),
                joinedFiles(shade),
                settings);
        return new Packaging(Tool.SHADE, plugin, features(shade), relocations(shade), setup);
    }

    private static Set<Feature> features(PluginConfiguration shade) {
        Set<Feature> features = EnumSet.noneOf(Feature.class);
        for (PluginConfiguration transformer : shade.child("transformers").children()) {
            if (transformer.attribute("implementation").endsWith("ServicesResourceTransformer")) {
                features.add(Feature.MERGES_SERVICES);
            }
        }
        if (shade.flag("minimizeJar", false)) {
            features.add(Feature.MINIMIZES);
        }
        if (!shade.child("filters").children().isEmpty()) {
            features.add(Feature.FILTERS);
        }
        return features;
    }

    private static List<Relocation> relocations(PluginConfiguration shade) {
        List<Relocation> relocations = new ArrayList<>();
        for (PluginConfiguration relocation : shade.child("relocations").children()) {
            String from = relocation.text("pattern", "");
            String to = relocation.text("shadedPattern", "hidden." + from);
            relocations.add(
                    relocation.flag("rawString", false)
                            ? Relocation.ofExpression(from, to)
                            : Relocation.ofPrefix(from, to));
        }
        return relocations;
    }

    private static List<ShadeFilter> filters(PluginConfiguration shade) {
        List<ShadeFilter> filters = new ArrayList<>();
        for (PluginConfiguration filter : shade.child("filters").children()) {
            filters.add(new ShadeFilter(
                    ShadeSetup.keyPattern(filter.text("artifact", "*")),
                    filter.child("includes").texts(),
                    filter.child("excludes").texts()));
        }
        return filters;
    }

    private static List<String> joinedFiles(PluginConfiguration shade) {
        List<String> files = new ArrayList<>();
        for (PluginConfiguration transformer : shade.child("transformers").children()) {
            if (transformer.attribute("implementation").endsWith(".AppendingTransformer")) {
                files.add(transformer.text("resource", ""));
            }
        }
        return files;
    }

    private static List<String> keyPatterns(PluginConfiguration list) {
        List<String> patterns = new ArrayList<>();
        for (String pattern : list.texts()) {
            patterns.add(ShadeSetup.keyPattern(pattern));
        }
        return patterns;
    }
}
