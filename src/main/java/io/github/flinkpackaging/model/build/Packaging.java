package io.github.flinkpackaging.model.build;

import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.SourceLocation;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How a jar was built. It explains what is seen in the jar, and never stands in for looking. */
public final class Packaging {
    public static final Packaging UNKNOWN = by(Tool.UNKNOWN, null);

    public enum Tool {
        SHADE,
        ASSEMBLY,
        SPRING_BOOT,
        NONE,
        UNKNOWN
    }

    public enum Feature {
        MERGES_SERVICES,
        MINIMIZES,
        FILTERS
    }

    public final Tool tool;
    public final @Nullable SourceLocation at;

    /** Shade's relocations, in order. Several may have one pattern. */
    public final List<Relocation> relocations;

    public final ShadeSetup shade;

    private final Set<Feature> features;

    public Packaging(
            Tool tool,
            @Nullable SourceLocation at,
            Set<Feature> features,
            List<Relocation> relocations,
            ShadeSetup shade) {
        this.tool = tool;
        this.at = at;
        this.features = Set.copyOf(features);
        this.relocations = List.copyOf(relocations);
        this.shade = shade;
    }

    public static Packaging by(Tool tool, @Nullable SourceLocation at) {
        return new Packaging(tool, at, Set.of(), List.of(), ShadeSetup.NONE);
    }

    public boolean has(Feature feature) {
        return features.contains(feature);
    }

    /** The line of one of shade's settings or, where nothing sets it, of the configuration that it belongs in. */
    public @Nullable SourceLocation locationOf(String setting) {
        SourceLocation location = shade.locationOf(setting) == null
                ? shade.locationOf(ShadeSetup.CONFIGURATION)
                : shade.locationOf(setting);
        return location == null ? at : location;
    }

    public boolean excludes(Coordinates artifact) {
        return !shade.includes(artifact) || shade.excludes(artifact);
    }

    /** The names that relocation may have given a class; the jar decides which one it has. */
    public List<String> relocatedNames(String className) {
        List<String> names = new ArrayList<>();
        for (Relocation relocation : relocations) {
            String relocated = relocation.apply(className);
            if (relocated != null) {
                names.add(relocated);
            }
        }
        return names;
    }

    /** The dotted name that a class had before relocation. Of two shaded patterns that fit, the longer is meant. */
    public String originalName(String className) {
        Relocation best = null;
        for (Relocation relocation : relocations) {
            if (className.startsWith(relocation.to) && (best == null || relocation.to.length() > best.to.length())) {
                best = relocation;
            }
        }
        return best == null ? className : best.from + className.substring(best.to.length());
    }
}
