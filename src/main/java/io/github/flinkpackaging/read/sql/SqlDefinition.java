package io.github.flinkpackaging.read.sql;

import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.SourceLocation;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Something that SQL declares or changes with options. */
public final class SqlDefinition {
    /** The key of the only option of a function or a module, which is its class or its name. */
    public static final String SUBJECT = "";

    public enum Kind {
        TABLE("connector"),
        /** Options that a hint or ALTER TABLE adds to a table. */
        TABLE_OVERRIDE("connector"),
        CATALOG("type"),
        CATALOG_OVERRIDE("type"),
        MODEL("provider"),
        MODEL_OVERRIDE("provider"),
        VIEW(SUBJECT),
        /** A function whose class Flink loads when a statement calls it. */
        FUNCTION(SUBJECT),
        /** A function whose class Flink loads at once. */
        TEMPORARY_FUNCTION(SUBJECT),
        MODULE(SUBJECT);

        /** The key of the option that names its factory or class. */
        public final String namingKey;

        Kind(String namingKey) {
            this.namingKey = namingKey;
        }

        public boolean isOverride() {
            return this == TABLE_OVERRIDE || this == CATALOG_OVERRIDE || this == MODEL_OVERRIDE;
        }
    }

    /** How much of its option list was there to read. */
    public enum Extent {
        WHOLE,
        /** The list has a hole, or something that is no option. */
        PARTLY_UNKNOWN,
        /** The text is a piece of a statement. */
        FRAGMENT
    }

    public final Kind kind;

    /** As it is written, with its catalog and database if it has them; empty where it is not known. */
    public final String name;

    /** Only those that can name a factory, a class or a file system, or that are meant to. */
    public final List<SqlOption> options;

    /** The keys of all its options, with their places. */
    public final Map<String, SourceLocation> keys;

    public final Extent extent;

    /** The table whose options it takes over with LIKE; empty where that is not known, and null without one. */
    public final @Nullable String like;

    public final SourceLocation location;

    SqlDefinition(
            Kind kind,
            String name,
            List<SqlOption> options,
            Extent extent,
            @Nullable String like,
            SourceLocation location) {
        this(kind, name, options, Map.of(), extent, like, location);
    }

    SqlDefinition(Kind kind, String name, OptionListParser list, Extent extent, @Nullable String like) {
        this(kind, name, list.options, list.keys, extent, like, list.location);
    }

    private SqlDefinition(
            Kind kind,
            String name,
            List<SqlOption> options,
            Map<String, SourceLocation> keys,
            Extent extent,
            @Nullable String like,
            SourceLocation location) {
        this.keys = Map.copyOf(keys);
        this.kind = kind;
        this.name = name;
        this.options = List.copyOf(options);
        this.extent = extent;
        this.like = like;
        this.location = location;
    }

    public @Nullable SqlOption namingOption() {
        return option(kind.namingKey);
    }

    /** Of two options with one key, Flink takes the last. */
    public @Nullable SqlOption option(String key) {
        for (int i = options.size() - 1; i >= 0; i--) {
            if (options.get(i).key.equals(key)) {
                return options.get(i);
            }
        }
        return null;
    }

    /** The option whose key seems to be a typo for the naming key. */
    public @Nullable SqlOption misspeltOption() {
        for (SqlOption option : options) {
            if (isMistake(option.key, kind)) {
                return option;
            }
        }
        return null;
    }

    static boolean isMistake(String key, Kind kind) {

        return Names.nearest(key, List.of(kind.namingKey)) != null
                || (key.startsWith(kind.namingKey) && !key.contains("."));
    }
}
