package io.github.flinkpackaging.analysis.inventory;

import io.github.flinkpackaging.flink.ConnectorCatalog;
import io.github.flinkpackaging.flink.Connectors;
import io.github.flinkpackaging.flink.FileSystemPlugin;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.read.deployment.image.ImagePaths;
import io.github.flinkpackaging.read.deployment.shell.VariableExpansion;
import java.util.List;
import java.util.Locale;
import java.util.jar.Attributes;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells which artifact a jar in lib/ is. Flink's jars hold no pom.properties, so the name and manifest must do. */
final class JarNames {
    /** A Flink minor or a product's version may be part of the artifact's name, so three numbers are tried first. */
    private static final List<Pattern> VERSIONED = List.of(
            Pattern.compile("(.+?)-(\\d+\\.\\d+\\.\\d+(?![\\d.]*_2\\.1\\d-).*)"),
            Pattern.compile("(.+?)-(\\d+(?:\\.\\d+.*)?)"));

    private static final Pattern FLINK_TITLE =
            Pattern.compile("Flink : (Connectors|Formats) : (SQL : |SQL )?([\\w ]+)");

    private static final Pattern UNKNOWN_VERSION =
            Pattern.compile("([A-Za-z][\\w.-]*?)[-_]?(?:-\\d[\\d.-]*)?\\*[\\d.*-]*(?:jar)?");

    private JarNames() {}

    static Coordinates fromFileName(String fileName) {
        String name = fileName.substring(0, fileName.length() - (fileName.endsWith(".jar") ? ".jar".length() : 0));
        if (Connectors.hasMinorInName(new Coordinates("", name, ""))) {
            return withGroup(name, "");
        }
        for (Pattern pattern : VERSIONED) {
            Matcher parts = pattern.matcher(name);
            if (parts.matches()) {
                return withGroup(parts.group(1), parts.group(2));
            }
        }
        return withGroup(name, "");
    }

    /**
     * The artifact of a jar that cannot be opened, and whose name may end in a glob or in variables. Absent where the
     * name could be that of anything, such as {@code connectors.jar} or {@code flink-*.jar}.
     */
    static @Nullable Coordinates fromGlob(String name) {
        String glob = VariableExpansion.asGlob(name);
        if (ImagePaths.isExact(glob)) {
            Coordinates named = fromFileName(name);
            return named.version.isEmpty() && !isWellKnown(named) ? null : named;
        }
        Matcher parts = UNKNOWN_VERSION.matcher(glob);
        if (!parts.matches()) {
            return null;
        }
        Coordinates named = withGroup(parts.group(1), "");
        // A variable after a name is its version; a star, or a variable after flink-connector, may be more.
        return isWellKnown(named) || (!name.contains("*") && !name.contains("flink")) ? named : null;
    }

    private static boolean isWellKnown(Coordinates artifact) {
        for (FileSystemPlugin plugin : FileSystemPlugin.all()) {
            if (plugin.artifact.equals(artifact.artifact)) {
                return true;
            }
        }
        return !artifact.group.isEmpty() || artifact.artifact.matches(".*(?:-hadoop|-metrics-).*");
    }

    /** Prefers what one of Flink's manifests says, which survives the renaming of a file. */
    static Coordinates refine(Coordinates named, Attributes manifest) {
        String title = String.valueOf(manifest.getValue(Attributes.Name.IMPLEMENTATION_TITLE));
        String version = manifest.getValue(Attributes.Name.IMPLEMENTATION_VERSION);
        if (version == null || (!title.startsWith("Flink : ") && !named.version.isEmpty())) {
            return named;
        }
        Matcher parts = FLINK_TITLE.matcher(title);
        if (!named.artifact.startsWith("flink-") && parts.matches()) {
            String name = parts.group(3)
                    .strip()
                    .toLowerCase(Locale.ROOT)
                    .replaceAll(" (?=\\d)", "")
                    .replace(' ', '-');
            return withGroup(
                    "flink-" + (parts.group(2) == null ? "" : "sql-")
                            + (parts.group(1).equals("Connectors") ? "connector-" : "") + name,
                    version);
        }
        return withGroup(named.artifact, version);
    }

    private static Coordinates withGroup(String artifact, String version) {
        Coordinates flinks = new Coordinates(FlinkModule.GROUP, artifact, version);
        if (FlinkModule.of(flinks) != null) {
            return flinks;
        }
        List<String> groups =
                artifact.contains("flink") ? ConnectorCatalog.groupsOf(Connectors.family(flinks)) : List.of();
        return new Coordinates(groups.isEmpty() ? "" : groups.get(0), artifact, version);
    }
}
