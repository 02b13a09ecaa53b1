package io.github.flinkpackaging.analysis.facts;

import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.SourceLocation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the job's SQL and settings ask for: factories, classes by name, file systems and jars. Immutable. */
public final class SqlRequirements {
    public static final SqlRequirements NONE = new Builder().build();

    public final List<FactoryUse> uses;
    public final List<RejectedSql> rejections;
    public final List<Located<String>> pathSchemes;
    public final List<Driver> drivers;

    /** The tables whose options are all known. */
    public final List<Table> wholeTables;

    /** The keys that hints and ALTER TABLE add to some table. */
    public final Set<String> addedKeys;

    /** The classes of the functions that SQL registers. */
    public final List<NamedClass> functions;

    /** Classes that are handed to a connector's client library by name. */
    public final List<NamedClass> namedClasses;

    /** The paths of the jars that SQL puts on the class path, as written, with ${?} for what only run time knows. */
    public final List<Located<String>> addedJars;

    /** Whether the job may make Flink read the legacy TableFactory file in a way that a stale line there is fatal. */
    public final boolean asksLegacyFactories;

    private SqlRequirements(Builder builder) {
        uses = List.copyOf(builder.uses);
        rejections = List.copyOf(builder.rejections);
        pathSchemes = List.copyOf(builder.pathSchemes);
        drivers = List.copyOf(builder.drivers);
        wholeTables = List.copyOf(builder.wholeTables);
        addedKeys = Set.copyOf(builder.addedKeys);
        functions = List.copyOf(builder.functions);
        namedClasses = List.copyOf(builder.namedClasses);
        addedJars = List.copyOf(builder.addedJars);
        asksLegacyFactories = builder.asksLegacyFactories;
    }

    public static final class Builder {
        public final List<FactoryUse> uses = new ArrayList<>();
        public final List<RejectedSql> rejections = new ArrayList<>();
        public final List<Located<String>> pathSchemes = new ArrayList<>();
        public final List<Driver> drivers = new ArrayList<>();
        public final List<Table> wholeTables = new ArrayList<>();
        public final Set<String> addedKeys = new HashSet<>();
        public final List<NamedClass> functions = new ArrayList<>();
        public final List<NamedClass> namedClasses = new ArrayList<>();
        public final List<Located<String>> addedJars = new ArrayList<>();
        public boolean asksLegacyFactories;

        public SqlRequirements build() {
            return new SqlRequirements(this);
        }
    }

    public static final class Table {
        public final String connector;
        public final Map<String, SourceLocation> keys;
        public final SourceLocation location;

        public Table(String connector, Map<String, SourceLocation> keys, SourceLocation location) {
            this.connector = connector;
            this.keys = keys;
            this.location = location;
        }
    }

    /** A class that is loaded by its name. */
    public static final class NamedClass {
        public final String className;

        public final SourceLocation location;

        /** False where the job may never make Flink load it, as for a function that no statement calls. */
        public final boolean isSure;

        public NamedClass(String className, SourceLocation location, boolean isSure) {
            this.className = className;

            this.location = location;
            this.isSure = isSure;
        }
    }

    /** A JDBC driver, which the connector loads by name. */
    public static final class Driver {
        /** Any of them will do. */
        public final List<String> classes;

        public final @Nullable String artifact;
        public final SourceLocation location;

        public Driver(List<String> classes, @Nullable String artifact, SourceLocation location) {
            this.classes = classes;
            this.artifact = artifact;
            this.location = location;
        }
    }
}
