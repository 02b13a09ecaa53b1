package io.github.flinkpackaging.model;

/** A value, and the line of a user's file that gives it. */
public final class Located<T> {
    public final T value;
    public final SourceLocation location;

    public Located(T value, SourceLocation location) {
        this.value = value;
        this.location = location;
    }
}
