package io.github.flinkpackaging.model;

/** Whose code a class is. */
public enum CodeOwner {
    MODULE,
    IN_HOUSE,
    /** Written for Flink by someone else: a connector, a format or a library of functions. */
    FLINK_AWARE,
    /** Knows nothing of Flink. */
    LIBRARY,
    /** The JDK and Flink's distribution, which are never walked. */
    PLATFORM;

    public boolean isOwn() {
        return this == MODULE || this == IN_HOUSE;
    }

    public boolean isWrittenForFlink() {
        return isOwn() || this == FLINK_AWARE;
    }
}
