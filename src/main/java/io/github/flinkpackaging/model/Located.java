package io.github.flinkpackaging.model;

/** A value, and the line of a user's file that gives it. */
public final class Located<T> {
    public final T value;
    public final SourceLocation place;

    public Located(T value, SourceLocation place) {
        this.value = value;
        this.place = place;
    }
}
