package io.github.flinkpackaging.model.build;

import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Wildcard;
import java.util.List;
import org.codehaus.plexus.util.SelectorUtils;
import org.jspecify.annotations.Nullable;

/** One of shade's filters: which entries of the matching artifacts go into the jar. */
public final class ShadeFilter {
    private final String artifacts;
    private final List<String> includes;
    private final List<String> excludes;

    /** Takes a {@code group:artifact} pattern, and patterns of entries as shade does. */
    public ShadeFilter(String artifacts, List<String> includes, List<String> excludes) {
        this.artifacts = artifacts;
        this.includes = List.copyOf(includes);
        this.excludes = List.copyOf(excludes);
    }

    public boolean appliesTo(Coordinates artifact) {
        return Wildcard.matches(artifacts, artifact.key());
    }

    public boolean keeps(String entry) {
        return (includes.isEmpty() || matching(includes, entry) != null) && excluding(entry) == null;
    }

    /** The exclusion that matches an entry, as the pom has it. */
    public @Nullable String excluding(String entry) {
        return matching(excludes, entry);
    }

    /** SelectorUtils is what shade itself matches with. */
    private static @Nullable String matching(List<String> patterns, String entry) {
        for (String pattern : patterns) {
            if (SelectorUtils.matchPath(pattern.endsWith("/") ? pattern + "**" : pattern, entry, "/", true)) {
                return pattern;
            }
        }
        return null;
    }
}
