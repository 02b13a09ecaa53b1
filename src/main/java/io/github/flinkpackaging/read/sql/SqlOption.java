package io.github.flinkpackaging.read.sql;

import io.github.flinkpackaging.model.SourceLocation;

/** One {@code 'key' = 'value'}. */
public final class SqlOption {
    public final String key;
    public final String value;

    /** Where the value starts in the text, and where it is written. */
    public final int offset;

    public final SourceLocation location;

    SqlOption(String key, String value, int offset, SourceLocation location) {
        this.key = key;
        this.value = value;
        this.offset = offset;
        this.location = location;
    }
}
