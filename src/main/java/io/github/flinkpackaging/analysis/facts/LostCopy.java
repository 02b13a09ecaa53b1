package io.github.flinkpackaging.analysis.facts;

import io.github.flinkpackaging.flink.AppendedFile;
import org.jspecify.annotations.Nullable;

/** An artifact's copy of a file that must be appended, which the jar lacks in whole or in part. */
public final class LostCopy {
    public final AppendedFile file;
    public final Component origin;

    /** Whether it has keys that the jar's file lacks, rather than only other values. */
    public final boolean hasLostKeys;

    /** The way to code that loads the file; null where there is none. */
    public final @Nullable CallPath load;

    /** The lost setting that is likeliest to be read; null where reached code names none. */
    public final @Nullable Read read;

    public LostCopy(
            AppendedFile file, Component origin, boolean hasLostKeys, @Nullable CallPath load, @Nullable Read read) {
        this.file = file;
        this.origin = origin;
        this.hasLostKeys = hasLostKeys;
        this.load = load;
        this.read = read;
    }

    /** A class that asks for a setting by name. */
    public static final class Read {
        public final String key;
        public final CallPath reach;

        public Read(String key, CallPath reach) {
            this.key = key;
            this.reach = reach;
        }
    }
}
