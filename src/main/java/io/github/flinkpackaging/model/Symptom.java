package io.github.flinkpackaging.model;

import org.jspecify.annotations.Nullable;

/** One way in which a cause shows. Its kind and name stay the same when lines move and versions change. */
public final class Symptom {
    public static final String IDENTIFIER = "identifier";
    public static final String STATEMENT = "statement";

    /** Such as {@code identifier}, {@code missing-method} or {@code provider}. */
    public final String kind;

    public final String name;
    public final @Nullable SourceLocation location;

    /** Whether a condition, something that is only put off, or nothing at all lies on the job's way to it. */
    public final Certainty certainty;

    public Symptom(String kind, String name, @Nullable SourceLocation location) {
        this(kind, name, location, Certainty.SURE);
    }

    public Symptom(String kind, String name, @Nullable SourceLocation location, Certainty certainty) {
        this.certainty = certainty;
        this.kind = kind;
        this.name = Printable.of(name);
        this.location = location;
    }

    /** Whether its place is in the job's own SQL, and so does not move with the version of a library. */
    public boolean isInSql() {
        return kind.equals(IDENTIFIER) || kind.equals(STATEMENT);
    }
}
