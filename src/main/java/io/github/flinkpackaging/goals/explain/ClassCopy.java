package io.github.flinkpackaging.goals.explain;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.read.bytecode.ClassMember;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One copy of a class, and what becomes of it. */
public final class ClassCopy {
    public enum Fate {
        /** The job's code gets it. */
        LOADED,
        /** The classes in lib/ get it, and the job's code another. */
        LOADED_BY_CLUSTER,
        /** It is deployed, and another copy comes first. */
        HIDDEN,
        /** It is in the job's jar under another name or folder, which makes it another class or none. */
        RENAMED,
        /** It is in a jar inside the job's that Flink does not put on the class path. */
        IN_IGNORED_JAR,
        /** Its artifact is bundled, and the packager kept another artifact's copy. */
        OVERWRITTEN,
        /** Its scope or the packager keeps it out of the jar. */
        LEFT_OUT
    }

    public final Fate fate;

    /** The artifact that it comes from. */
    public final Component origin;

    /** The artifacts that bring it, ending with its own; inferred where the origin is no dependency, and then often empty. */
    public final List<Coordinates> path;

    /** The job's jar, or an entry of it; null for a copy that is elsewhere. */
    public final @Nullable String inJob;

    /** Whether its bytes are those of the loaded copy; null where that is not known or it is that copy. */
    public final @Nullable Boolean isSame;

    /** The members that it declares under the name that was asked about; null where it cannot be read. */
    public final @Nullable List<ClassMember> members;

    ClassCopy(
            Fate fate,
            Component origin,
            List<Coordinates> path,
            @Nullable String inJob,
            @Nullable Boolean isSame,
            @Nullable List<ClassMember> members) {
        this.fate = fate;
        this.origin = origin;
        this.path = List.copyOf(path);
        this.inJob = inJob;
        this.isSame = isSame;
        this.members = members;
    }
}
