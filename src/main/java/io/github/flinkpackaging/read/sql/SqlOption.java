package io.github.flinkpackaging.read.sql;

import io.github.flinkpackaging.model.SourceLocation;

/** One {@code 'key' = 'value'}. */
public final class SqlOption {
    public final String key;
    public final String value;

    /** Where the value starts in the text, and where it is written. */
    public final int offset;

    public final SourceLocation place;

    SqlOption(String key, String value, int offset, SourceLocation place) {
        this.key = key;
        this.value = value;
        this.offset = offset;
        this.place = place;
    }
}
