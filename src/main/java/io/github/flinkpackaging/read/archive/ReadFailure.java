package io.github.flinkpackaging.read.archive;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A jar, or an entry of one, that could not be read. */
public final class ReadFailure {
    /** The label of the file on disk. */
    public final String file;

    /** Where in that file; null where all of it is lost. */
    public final @Nullable String entry;

    public final String reason;

    ReadFailure(String file, @Nullable String entry, IOException cause) {
        this.file = file;
        this.entry = entry;
        this.reason = String.valueOf(cause.getMessage());
    }

    /** How messages name what is damaged. */
    public String name() {
        return entry == null ? file : file + "!/" + entry;
    }
}
