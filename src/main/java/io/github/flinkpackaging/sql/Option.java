package io.github.flinkpackaging.sql;

import io.github.flinkpackaging.model.Place;

/** One {@code 'key' = 'value'}. */
public final class Option {
    public final String key;
    public final String value;

    /** Where the value starts in the text, and where it is written. */
    public final int offset;

    public final Place place;

    Option(String key, String value, int offset, Place place) {
        this.key = key;
        this.value = value;
        this.offset = offset;
        this.place = place;
    }
}
