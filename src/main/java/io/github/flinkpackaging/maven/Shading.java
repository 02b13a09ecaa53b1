package io.github.flinkpackaging.maven;

import io.github.flinkpackaging.model.Place;
import io.github.flinkpackaging.request.Packaging;
import io.github.flinkpackaging.request.Packaging.Feature;
import io.github.flinkpackaging.request.Packaging.Tool;
import io.github.flinkpackaging.request.Relocation;
import io.github.flinkpackaging.request.ShadeFilter;
import io.github.flinkpackaging.request.ShadeSetup;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.maven.model.PluginExecution;
import org.jspecify.annotations.Nullable;

/** Reads what an execution of the shade plugin does to the jar. */
final class Shading {
    private static final List<String> SETTINGS = List.of("transformers", "filters", "artifactSet", "minimizeJar");

    private Shading() {}

    static Packaging of(Configuration shade, PluginExecution execution, @Nullable Place plugin, PomPlaces places) {
        Map<String, Place> settings = new HashMap<>();
        for (String name : SETTINGS) {
            Place place = places.of(shade.child(name).location());
            if (place != null) {
                settings.put(name, place);
            }
        }
        Place configuration = places.of(shade.location() == null ? execution.getLocation("") : shade.location());
        if (configuration != null && !configuration.isInRepository()) {
            settings.put(ShadeSetup.CONFIGURATION, configuration);
        }
        Configuration artifacts = shade.child("artifactSet");
        ShadeSetup setup = new ShadeSetup(
                execution.getId(),
                keyPatterns(artifacts.child("includes")),
                keyPatterns(artifacts.child("excludes")),
                filters(shade),
                joinedFiles(shade),
                settings);
        return new Packaging(Tool.SHADE, plugin, features(shade), relocations(shade), setup);
    }

    private static Set<Feature> features(Configuration shade) {
        Set<Feature> features = EnumSet.noneOf(Feature.class);
        for (Configuration transformer : shade.child("transformers").children()) {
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

    private static List<Relocation> relocations(Configuration shade) {
        List<Relocation> relocations = new ArrayList<>();
        for (Configuration relocation : shade.child("relocations").children()) {
            String from = relocation.text("pattern", "");
            String to = relocation.text("shadedPattern", "hidden." + from);
            relocations.add(
                    relocation.flag("rawString", false)
                            ? Relocation.ofExpression(from, to)
                            : Relocation.ofPrefix(from, to));
        }
        return relocations;
    }

    private static List<ShadeFilter> filters(Configuration shade) {
        List<ShadeFilter> filters = new ArrayList<>();
        for (Configuration filter : shade.child("filters").children()) {
            filters.add(new ShadeFilter(
                    ShadeSetup.keyPattern(filter.text("artifact", "*")),
                    filter.child("includes").texts(),
                    filter.child("excludes").texts()));
        }
        return filters;
    }

    private static List<String> joinedFiles(Configuration shade) {
        List<String> files = new ArrayList<>();
        for (Configuration transformer : shade.child("transformers").children()) {
            if (transformer.attribute("implementation").endsWith(".AppendingTransformer")) {
                files.add(transformer.text("resource", ""));
            }
        }
        return files;
    }

    private static List<String> keyPatterns(Configuration list) {
        List<String> patterns = new ArrayList<>();
        for (String pattern : list.texts()) {
            patterns.add(ShadeSetup.keyPattern(pattern));
        }
        return patterns;
    }
}
