package io.github.flinkpackaging.flink;

import io.github.flinkpackaging.model.Coordinates;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The well-known connectors, their identifiers and their builds; see connectors.tsv and identifiers.tsv. */
public final class ConnectorCatalog {
    static final String MINOR = "{minor}";
    static final List<String[]> CONNECTORS = DataFile.rows("connectors.tsv");
    private static final List<Entry> ENTRIES = new ArrayList<>();

    static {
        for (String[] row : DataFile.rows("identifiers.tsv")) {
            ENTRIES.add(new Entry(row));
        }
    }

    private ConnectorCatalog() {}

    public static List<Entry> entries() {
        return Collections.unmodifiableList(ENTRIES);
    }

    /** The rows for an identifier, the preferred artifact first. */
    public static List<Entry> entries(String identifier, FactoryRole role) {
        List<Entry> found = new ArrayList<>();
        for (Entry entry : ENTRIES) {
            if (entry.identifier.equals(identifier) && (role == entry.role || role == FactoryRole.FACTORY)) {
                found.add(entry);
            }
        }
        return found;
    }

    /** The rows of a connector's family. Its name may have a star for an unknown Flink minor. */
    public static List<Entry> entriesOf(Coordinates connector) {
        String family = Connectors.family(connector).replace("*", MINOR);
        List<Entry> found = new ArrayList<>();
        for (Entry entry : ENTRIES) {
            if (entry.family.equals(family)) {
                found.add(entry);
            }
        }
        return found;
    }

    /** The first row that names a factory class. */
    public static @Nullable Entry entryOf(String className) {
        for (Entry entry : ENTRIES) {
            if (entry.classes.contains(className)) {
                return entry;
            }
        }
        return null;
    }

    /** The keys that a table with this connector cannot do without. */
    public static List<String> requiredOptions(String identifier) {
        for (String[] row : DataFile.rows("required-options.tsv")) {
            if (row[0].equals(identifier)) {
                return DataFile.words(row[1]);
            }
        }
        return List.of();
    }

    /** Where a connector's dependencies are published, if that is not Maven Central. */
    public static @Nullable String repositoryOf(String family) {
        for (String[] row : CONNECTORS) {
            if (row[1].equals(family) && row.length > 4) {
                return row[4];
            }
        }
        return null;
    }

    /** The SQL jar of a thin one, or the artifact itself where it has none. */
    public static String sqlArtifactOf(String artifact) {
        for (String[] row : CONNECTORS) {
            if (row[1].equals(artifact) && !row[2].equals("-")) {
                return row[2];
            }
        }
        return artifact;
    }

    /** The groups that a connector family has been published under; none if it is not known. */
    public static List<String> groupsOf(String family) {
        List<String> groups = new ArrayList<>();
        for (String[] row : CONNECTORS) {
            if (row[1].equals(family)) {
                groups.add(row[0]);
            }
        }
        return groups;
    }

    /** The thin and SQL artifacts of every known connector, without versions. */
    public static List<Coordinates> artifacts(FlinkVersion flink) {
        List<Coordinates> artifacts = new ArrayList<>();
        for (String[] row : CONNECTORS) {
            artifacts.add(new Coordinates(row[0], row[1].replace(MINOR, flink.minorName()), ""));
            if (!row[2].equals("-")) {
                artifacts.add(new Coordinates(row[0], row[2], ""));
            }
        }
        return artifacts;
    }

    /** A row of identifiers.tsv. */
    public static final class Entry {
        public final String identifier;
        public final FactoryRole role;
        public final String family;
        public final List<String> classes;

        /** The minors for which the family's build serves the identifier, and is the one to advise. */
        public final MinorRange advisedFor;

        private Entry(String[] row) {
            identifier = row[0];
            role = FactoryRole.valueOf(row[1].toUpperCase(Locale.ROOT));
            family = row[2];
            classes = DataFile.words(row[3]);
            advisedFor = new MinorRange(row.length > 4 ? row[4] : FlinkVersion.OLDEST_KNOWN + "..");
        }
    }
}
