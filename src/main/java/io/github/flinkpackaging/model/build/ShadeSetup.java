package io.github.flinkpackaging.model.build;

import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.Wildcard;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What an execution of shade lets into the jar, and where it is configured. */
public final class ShadeSetup {
    /** Names the element that holds the settings, where a new one belongs. */
    public static final String CONFIGURATION = "configuration";

    public static final ShadeSetup NONE =
            new ShadeSetup("default", List.of(), List.of(), List.of(), List.of(), Map.of());

    /** The execution's id, by which a module overrides what it inherits. */
    public final String execution;

    public final List<ShadeFilter> filters;

    /** The files whose copies a transformer joins. */
    public final List<String> joinedFiles;

    private final List<String> includedArtifacts;
    private final List<String> excludedArtifacts;
    private final Map<String, SourceLocation> settings;

    /** Takes the artifact set as {@code group:artifact} patterns, and the place of each configured setting by name. */
    public ShadeSetup(
            String execution,
            List<String> includedArtifacts,
            List<String> excludedArtifacts,
            List<ShadeFilter> filters,
            List<String> joinedFiles,
            Map<String, SourceLocation> settings) {
        this.execution = execution;
        this.includedArtifacts = List.copyOf(includedArtifacts);
        this.excludedArtifacts = List.copyOf(excludedArtifacts);
        this.filters = List.copyOf(filters);
        this.joinedFiles = List.copyOf(joinedFiles);
        this.settings = Map.copyOf(settings);
    }

    /** One of shade's artifact patterns as {@code group:artifact}. */
    public static String keyPattern(String pattern) {
        String[] parts = pattern.split(":", -1);
        return parts[0] + ":" + (parts.length > 1 ? parts[1] : "*");
    }

    /** Whether the artifact set's includes let it through, as they do where there are none. */
    public boolean includes(Coordinates artifact) {
        return includedArtifacts.isEmpty() || matches(includedArtifacts, artifact);
    }

    public boolean excludes(Coordinates artifact) {
        return matches(excludedArtifacts, artifact);
    }

    /** The pattern of the filters that keeps an artifact's entry out; null if none does. */
    public @Nullable String filterExcluding(Coordinates artifact, String entry) {
        for (ShadeFilter filter : filters) {
            String pattern = filter.appliesTo(artifact) ? filter.excluding(entry) : null;
            if (pattern != null) {
                return pattern;
            }
        }
        return null;
    }

    /** The line of the element that wins for a setting such as {@code transformers}; null if there is none. */
    public @Nullable SourceLocation locationOf(String setting) {
        return settings.get(setting);
    }

    private static boolean matches(List<String> patterns, Coordinates artifact) {
        for (String pattern : patterns) {
            if (Wildcard.matches(pattern, artifact.key())) {
                return true;
            }
        }
        return false;
    }
}
