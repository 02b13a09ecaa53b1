package io.github.flinkpackaging.flink;

import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Wildcard;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells connectors and formats by their coordinates, and the Flink that they were built for. */
public final class Connectors {
    private static final String SQL_PREFIX = "flink-sql-";
    private static final Pattern NAMED_LIKE_ONE =
            Pattern.compile("flink-(sql-|cdc-pipeline-)?connector-.*|flink-.*-connector(-[\\d.]+)?");
    private static final Pattern VERSION_IN_NAME = Pattern.compile("\\d\\.\\d+(\\.\\d+)?");
    private static final Pattern TEST_SUPPORT = Pattern.compile(".*-tests?(-.*)?|.*-parent");
    private static final Map<Pattern, String> SCHEMES = new LinkedHashMap<>();

    static {
        for (String[] row : DataFile.rows("version-schemes.tsv")) {
            SCHEMES.put(Pattern.compile(row[0]), row[1]);
        }
    }

    private Connectors() {}

    /**
     * Whether an artifact is a connector or format.
     *
     * @param registersFactories whether its jar lists providers in one of Flink's factory files
     */
    public static boolean isConnector(Coordinates artifact, boolean registersFactories) {
        FlinkModule module = FlinkModule.of(artifact);
        if (module != null) {
            return module.role == FlinkModule.Role.FORMAT || module.name.startsWith("flink-connector-");
        }
        boolean named = artifact.artifact.contains("flink")
                && (NAMED_LIKE_ONE.matcher(artifact.baseName()).matches() || isKnown(artifact));
        boolean flinks = artifact.group.equals(FlinkModule.GROUP);
        // Flink's other modules that register factories are planners, clients and test kits.
        return (named || (registersFactories && !flinks)) && !isTestKit(artifact);
    }

    /** Whether it is one of Flink's artifacts for tests, such as flink-test-utils. */
    public static boolean isTestKit(Coordinates artifact) {
        return artifact.group.equals(FlinkModule.GROUP)
                && TEST_SUPPORT.matcher(artifact.baseName()).matches();
    }

    /** Whether connectors.tsv lists it. A file name tells no group, so an empty one matches. */
    public static boolean isKnown(Coordinates artifact) {
        List<String> groups = ConnectorCatalog.groupsOf(family(artifact));
        return artifact.group.isEmpty() ? !groups.isEmpty() : groups.contains(artifact.group);
    }

    public static boolean hasMinorInName(Coordinates artifact) {
        return family(artifact).contains(ConnectorCatalog.MINOR);
    }

    /** Whether a file is called like one of a family's jars. */
    public static boolean isJarOf(String fileName, String family) {
        return Wildcard.matches(family.replace("{minor}", "*") + "*", fileName.replace("-sql-", "-"));
    }

    public static boolean isSqlJar(Coordinates artifact) {
        return artifact.artifact.startsWith(SQL_PREFIX);
    }

    /** The name that a connector's thin jar and its SQL jar share. */
    public static String thinName(Coordinates artifact) {
        String name = artifact.baseName();
        if (name.startsWith(SQL_PREFIX + "connector-hive-")) {
            return "flink-connector-hive";
        }
        return isSqlJar(artifact) ? "flink-" + name.substring(SQL_PREFIX.length()) : name;
    }

    /** The thin name without the Flink minor that some connectors put into it. */
    public static String family(Coordinates artifact) {
        String name = thinName(artifact);
        String withoutMinor = VERSION_IN_NAME.matcher(name).replaceFirst(ConnectorCatalog.MINOR);
        return ConnectorCatalog.groupsOf(withoutMinor).isEmpty() ? name : withoutMinor;
    }

    /** The Flink minors that a connector's coordinates say it serves. */
    public static @Nullable MinorRange builtFor(Coordinates connector) {
        String text = connector.group + ":" + connector.baseName() + ":" + connector.version;
        for (Map.Entry<Pattern, String> scheme : SCHEMES.entrySet()) {
            Matcher match = scheme.getKey().matcher(text);
            if (match.find()) {
                return new MinorRange(scheme.getValue().equals("$1") ? match.group(1) : scheme.getValue());
            }
        }
        return null;
    }
}
