package io.github.flinkpackaging.goals.explain;

import io.github.flinkpackaging.analysis.facts.RequestedVersion;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Everything that decides which copy of a class a job gets. */
public final class ClassExplanation {
    public enum Outcome {
        FROM_JDK,
        FROM_JOB,
        FROM_CLUSTER,
        /** The part of the cluster that could not be looked at may have it. */
        UNSEEN,
        MISSING
    }

    /** An internal name. */
    public final String className;

    /** Empty where none was asked about. */
    public final String member;

    public final Outcome outcome;
    public final List<ClassCopy> copies;

    /** A supertype that is missing, so that the class is found and cannot be loaded. */
    public final @Nullable String missingSupertype;

    /** Who asked for which version of the artifacts that have the class. */
    public final List<RequestedVersion> requests;

    /** Where this Flink has a class that others had under this name. */
    public final @Nullable String movedTo;

    ClassExplanation(
            ClassQuery query,
            Outcome outcome,
            List<ClassCopy> copies,
            @Nullable String missingSupertype,
            List<RequestedVersion> requests,
            @Nullable String movedTo) {
        this.className = query.className;
        this.member = query.member;
        this.outcome = outcome;
        this.copies = List.copyOf(copies);
        this.missingSupertype = missingSupertype;
        this.requests = List.copyOf(requests);
        this.movedTo = movedTo;
    }
}
