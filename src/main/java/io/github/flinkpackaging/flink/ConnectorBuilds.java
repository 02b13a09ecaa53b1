package io.github.flinkpackaging.flink;

import io.github.flinkpackaging.model.Coordinates;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Chooses among the builds of connectors.tsv. Each method takes the cluster's Java release, or 0 if that is not known,
 * and gives the newest build that runs on it. If none does, it gives the one that asks least.
 */
public final class ConnectorBuilds {
    private static final Pattern SYNTAX = Pattern.compile("(.+)=(?:(.+):)?(.+?)(_2\\.1\\d)?(?:@(\\d+))?");

    /** What Flink 2 needs at least, and what the official images of Flink 1 run. */
    private static final int USUAL_JAVA = 11;

    private ConnectorBuilds() {}

    public static @Nullable ConnectorBuild of(String family, FlinkVersion flink, int java) {
        ConnectorBuild chosen = null;
        for (ConnectorBuild build : all(family, flink)) {
            chosen = build;
            if (build.java <= (java == 0 ? USUAL_JAVA : java)) {
                break;
            }
        }
        return chosen;
    }

    /** The build to use in place of a connector, as a SQL jar if that is one. */
    public static @Nullable ConnectorBuild replacing(Coordinates connector, FlinkVersion flink, int java) {
        ConnectorBuild build = Connectors.isKnown(connector) ? of(Connectors.family(connector), flink, java) : null;
        if (build == null || !Connectors.isSqlJar(connector)) {
            return build;
        }
        Coordinates thin = build.coordinates;
        return new ConnectorBuild(
                new Coordinates(thin.group, connector.baseName() + thin.scalaSuffix(), thin.version), build.java);
    }

    /** The build of the preferred artifact that serves an identifier. */
    public static @Nullable ConnectorBuild serving(String identifier, FactoryRole role, FlinkVersion flink, int java) {
        for (ConnectorCatalog.Entry entry : ConnectorCatalog.entries(identifier, role)) {
            ConnectorBuild build = entry.advisedFor.contains(flink) ? of(entry.family, flink, java) : null;
            if (build != null) {
                return build;
            }
        }
        return null;
    }

    /** For an identifier with no build yet: that for the latest earlier minor of the same major. */
    public static @Nullable ConnectorBuild servingEarlier(
            String identifier, FactoryRole role, FlinkVersion flink, int java) {
        for (FlinkVersion earlier : flink.earlierMinors()) {
            ConnectorBuild build = serving(identifier, role, earlier, java);
            if (build != null) {
                return build;
            }
        }
        return null;
    }

    /** For a connector with no build of its own: that of another artifact which has taken over its identifier. */
    public static @Nullable ConnectorBuild succeeding(Coordinates connector, FlinkVersion flink, int java) {
        List<ConnectorCatalog.Entry> entries = ConnectorCatalog.entriesOf(connector);
        return entries.isEmpty() ? null : serving(entries.get(0).identifier, entries.get(0).role, flink, java);
    }

    private static List<ConnectorBuild> all(String family, FlinkVersion flink) {
        List<ConnectorBuild> builds = new ArrayList<>();
        for (String[] row : ConnectorCatalog.CONNECTORS) {
            if (!row[1].equals(family)) {
                continue;
            }
            for (String cell : DataFile.words(row[3])) {
                Matcher parts = SYNTAX.matcher(cell);
                if (parts.matches() && new MinorRange(parts.group(1)).contains(flink)) {
                    builds.add(build(row[0], family, parts, flink));
                }
            }
        }
        return builds;
    }

    private static ConnectorBuild build(String group, String family, Matcher parts, FlinkVersion flink) {
        String name =
                family.replace(ConnectorCatalog.MINOR, Objects.requireNonNullElse(parts.group(2), flink.minorName()));
        String version = parts.group(3).equals("flink") ? flink.release() : parts.group(3);
        return new ConnectorBuild(
                new Coordinates(group, name + Objects.toString(parts.group(4), ""), version),
                Integer.parseInt(Objects.toString(parts.group(5), "0")));
    }
}
