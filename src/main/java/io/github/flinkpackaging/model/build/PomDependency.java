package io.github.flinkpackaging.model.build;

import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Wildcard;
import java.util.List;

/** A dependency as a library's own pom declares it. */
public final class PomDependency {
    public final Coordinates artifact;

    /** False for one that is optional or provided, which Maven does not bring along. */
    public final boolean isRequired;

    /** Whether the pom says that the library can do without it. The scope provided does not say so. */
    public final boolean isOptional;

    /** {@code group:artifact} of each exclusion. */
    public final List<String> exclusions;

    public PomDependency(Coordinates artifact, boolean isProvided, boolean isOptional, List<String> exclusions) {
        this.artifact = artifact;
        this.isRequired = !isProvided && !isOptional;
        this.isOptional = isOptional;
        this.exclusions = List.copyOf(exclusions);
    }

    public boolean excludes(Coordinates other) {
        for (String exclusion : exclusions) {
            if (Wildcard.matches(exclusion, other.key())) {
                return true;
            }
        }
        return false;
    }
}
