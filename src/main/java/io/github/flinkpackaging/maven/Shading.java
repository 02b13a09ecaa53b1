package io.github.flinkpackaging.maven;

import io.github.flinkpackaging.model.Place;
import io.github.flinkpackaging.request.Packaging;
import io.github.flinkpackaging.request.Packaging.Feature;
import io.github.flinkpackaging.request.Packaging.Tool;
import io.github.flinkpackaging.request.Relocation;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads what an execution of the shade plugin does to the jar. */
final class Shading {
    private Shading() {}

    static Packaging of(Configuration shade, @Nullable Place place) {
        return new Packaging(Tool.SHADE, place, features(shade), relocations(shade), excludedArtifacts(shade));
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

    private static List<String> excludedArtifacts(Configuration shade) {
        List<String> excluded = new ArrayList<>();
        for (String exclude : shade.child("artifactSet").child("excludes").texts()) {
            excluded.add(keyPattern(exclude));
        }
        return excluded;
    }

    /** One of shade's artifact patterns as {@code group:artifact}. */
    static String keyPattern(String pattern) {
        String[] parts = pattern.split(":", -1);
        return parts[0] + ":" + (parts.length > 1 ? parts[1] : "*");
    }
}
