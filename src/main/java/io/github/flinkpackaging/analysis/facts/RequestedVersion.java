package io.github.flinkpackaging.analysis.facts;

import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.build.PomDependency;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a library would get if it stood alone, and what it got in this job. */
public final class RequestedVersion {
    public final Component requester;

    /** The ask for the library whose pom declares this one; null where that is the asker's own. */
    public final @Nullable RequestedVersion parent;

    /** The version is empty where the pom does not tell it. */
    public final Coordinates wanted;

    /** False where it is optional or provided. */
    public final boolean isRequired;

    public final boolean isOptional;

    /** The job's dependency of that name, wherever it ended up. */
    public final @Nullable Component got;

    /** Whether the asker finds that very version, whole; or, if it is not required, none. */
    public final boolean isMet;

    public RequestedVersion(
            Component requester,
            @Nullable RequestedVersion parent,
            PomDependency requirement,
            @Nullable Component got,
            boolean isMet) {
        this.requester = requester;
        this.parent = parent;
        this.wanted = requirement.artifact;
        this.isRequired = requirement.isRequired;
        this.isOptional = requirement.isOptional;
        this.got = got;
        this.isMet = isMet;
    }

    public boolean gotOtherVersion() {
        return got != null && !wanted.version.isEmpty() && !got.coordinates.version.equals(wanted.version);
    }

    /** From the asker to what it wants. */
    public List<Coordinates> path() {
        List<Coordinates> path = parent == null ? new ArrayList<>(List.of(requester.coordinates)) : parent.path();
        path.add(wanted);
        return path;
    }
}
