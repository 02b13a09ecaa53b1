package io.github.flinkpackaging.analysis.facts;

import io.github.flinkpackaging.flink.ConnectorClient;
import io.github.flinkpackaging.model.CodeOwner;
import org.jspecify.annotations.Nullable;

/** What is known around a break, from which its cause is told. Immutable. */
public final class LinkageContext {
    /** Whose code it is that gets to the break. */
    public final CodeOwner codeOwner;

    /** An artifact that has what is needed, and is not where the caller looks or lost to another copy. */
    public final @Nullable Component holder;

    /** What the caller asked for and did not get, of which the needed class is part. */
    public final @Nullable RequestedVersion requested;

    /** The library that the calling connector cannot do without, if the needed class is its. */
    public final @Nullable ConnectorClient client;

    /** {@code group:artifact} of the library that should have answered, where the plugin's data tells it. */
    public final @Nullable String library;

    /** Whether the needed class is, or once was, part of Flink's own lib/. */
    public final boolean isFlinksOwn;

    /** Whether the same thing exists with its client's classes relocated, or unrelocated. */
    public final boolean relocationMismatch;

    /** The class of the cluster's that the job's packager has given another name, here. */
    public final @Nullable String renamedClass;

    /** Whether code on the way tests for the library of the missing class. */
    public final boolean isProbed;

    /** For an override that Flink no longer calls, whether other code does. */
    public final boolean isCalledAnyway;

    /** Whether the build has the pom of the calling library. */
    public final boolean callerHasPom;

    /** Whether the caller's pom calls the library of the missing class optional. */
    public final boolean isOptional;

    /** Whether the caller is one of several classes for the versions of a library, and another of them links. */
    public final boolean isOtherVariant;

    /** The package that the answering jar has relocated, and that the caller knows by its original name. */
    public final @Nullable String relocatedByBundle;

    /** Whether the way leads through one of several providers, or through code that has a name of the missing library as a string. */
    public final boolean mayBeGuarded;

    /** How many breaks the job would meet before this one, if it met them all. */
    public final int order;

    /** Whether one published dependency brings the caller and the other version, and the job has changed neither. */
    public final boolean isReleasedThatWay;

    /** Whether the job has really failed on it. */
    public final boolean isObserved;

    private LinkageContext(Builder builder) {
        isObserved = builder.isObserved;
        isReleasedThatWay = builder.isReleasedThatWay;
        order = builder.order;
        mayBeGuarded = builder.mayBeGuarded;
        relocatedByBundle = builder.relocatedByBundle;
        isOtherVariant = builder.isOtherVariant;
        isOptional = builder.isOptional;
        callerHasPom = builder.callerHasPom;
        codeOwner = builder.codeOwner;
        holder = builder.holder;
        requested = builder.requested;
        client = builder.client;
        library = builder.client != null ? builder.client.artifact : builder.library;
        isFlinksOwn = builder.isFlinksOwn;
        relocationMismatch = builder.relocationMismatch;
        renamedClass = builder.renamedClass;
        isProbed = builder.isProbed;
        isCalledAnyway = builder.isCalledAnyway;
    }

    public static final class Builder {
        public CodeOwner codeOwner = CodeOwner.MODULE;
        public @Nullable Component holder;
        public @Nullable RequestedVersion requested;
        public @Nullable ConnectorClient client;
        public @Nullable String library;
        public boolean isFlinksOwn;
        public boolean relocationMismatch;
        public @Nullable String renamedClass;
        public boolean isProbed;
        public boolean isCalledAnyway;
        public boolean callerHasPom;
        public boolean isOptional;
        public boolean isObserved;
        public boolean isReleasedThatWay;
        public int order;
        public boolean mayBeGuarded;
        public boolean isOtherVariant;
        public @Nullable String relocatedByBundle;

        public LinkageContext build() {
            return new LinkageContext(this);
        }
    }
}
