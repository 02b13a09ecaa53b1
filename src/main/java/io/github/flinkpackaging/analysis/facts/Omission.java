package io.github.flinkpackaging.analysis.facts;

import io.github.flinkpackaging.model.build.Packaging;
import org.jspecify.annotations.Nullable;

/** Why an artifact of the build, or one of its classes, is not in the job's jar. */
public final class Omission {
    public enum Reason {
        /** Its scope is provided or test. */
        SCOPE,
        NO_PACKAGER,
        ARTIFACT_SET,
        MINIMIZED,
        /** A filter keeps it out, or the build does not show what does. */
        FILTERED
    }

    public final Reason reason;
    /** The pattern of shade's filters that keeps the class out, if one does. */
    public final @Nullable String filter;

    /** Takes the class's internal name, or null to ask about the whole artifact. */
    public Omission(Component artifact, @Nullable String className, Packaging packaging) {
        filter = className == null ? null : packaging.shade.filterExcluding(artifact.coordinates, className + ".class");
        if (artifact.dependency != null && !artifact.isPackaged()) {
            reason = Reason.SCOPE;
        } else if (packaging.tool == Packaging.Tool.NONE) {
            reason = Reason.NO_PACKAGER;
        } else if (packaging.excludes(artifact.coordinates)) {
            reason = Reason.ARTIFACT_SET;
        } else if (packaging.has(Packaging.Feature.MINIMIZES) && filter == null) {
            reason = Reason.MINIMIZED;
        } else {
            reason = Reason.FILTERED;
        }
    }
}
