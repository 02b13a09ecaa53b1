package io.github.flinkpackaging.analysis.facts;

import io.github.flinkpackaging.model.SourceLocation;

/** A statement that Flink rejects before it can look a factory up. */
public final class RejectedSql {
    public enum Kind {
        CURLY_QUOTE,
        /** An option that is not in single quotes. */
        UNQUOTED_OPTION,
        MISSPELT_KEY,
        MISSING_KEY,
        /** A table with connector.type that nothing serves. */
        LEGACY_CONNECTOR
    }

    public final Kind kind;

    /** The key that names the factory; empty for a fault in the quotes. */
    public final String key;

    /** The misspelt key, or the legacy connector; else empty. */
    public final String written;

    public final SourceLocation location;
    public final Necessity necessity;

    public RejectedSql(Kind kind, String key, String written, SourceLocation location, Necessity necessity) {
        this.kind = kind;
        this.key = key;
        this.written = written;
        this.location = location;
        this.necessity = necessity;
    }
}
