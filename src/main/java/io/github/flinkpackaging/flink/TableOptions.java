package io.github.flinkpackaging.flink;

import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How Flink reads the options of a table. */
public final class TableOptions {
    public static final String FILESYSTEM = "filesystem";
    public static final String JDBC = "jdbc";

    /** The connector of tables that a Hive catalog serves itself; it has no factory. */
    public static final String HIVE = "hive";

    public static final List<String> FORMAT_KEYS = List.of("format", "key.format", "value.format");

    public static final String IN_MEMORY_CATALOG = "generic_in_memory";

    /** The URL of a JDBC catalog. */
    public static final String BASE_URL = "base-url";

    /** A table with this key is served by a TableFactory, even if it has a connector too. */
    public static final String LEGACY_CONNECTOR = "connector.type";

    public static final String LEGACY_FORMAT = "format.type";

    private static final List<String> NAMING_KEYS = List.of(
            "connector", "type", "provider", "url", "driver", "path", BASE_URL, LEGACY_CONNECTOR, LEGACY_FORMAT);
    /** By the end of its key, whether a setting's class is always loaded. */
    private static final Map<String, Boolean> CLASS_SETTINGS = new LinkedHashMap<>();

    private static final Set<String> FORMATTED_CONNECTORS = new HashSet<>();

    static {
        for (String[] row : DataFile.rows("formatted-connectors.tsv")) {
            FORMATTED_CONNECTORS.add(row[0]);
        }
        for (String[] row : DataFile.rows("class-settings.tsv")) {
            CLASS_SETTINGS.put(row[0], row[1].equals("always"));
        }
    }

    private TableOptions() {}

    /** Whether an option can name a factory, a class or a file system. */
    public static boolean matters(String key) {
        return NAMING_KEYS.contains(key) || FORMAT_KEYS.contains(key) || namesClass(key);
    }

    /** The ends of the keys whose value a connector's client loads as a class. */
    public static Set<String> classSettings() {
        return Collections.unmodifiableSet(CLASS_SETTINGS.keySet());
    }

    /** Whether a connector's client loads the value of a setting as a class. */
    public static boolean namesClass(String key) {
        return classSettingOf(key) != null;
    }

    /** Whether no version of a connector ignores such a setting. */
    public static boolean alwaysLoadsClass(String key) {
        return CLASS_SETTINGS.getOrDefault(classSettingOf(key), false);
    }

    private static @Nullable String classSettingOf(String key) {
        for (String ending : CLASS_SETTINGS.keySet()) {
            if (key.endsWith(ending)) {
                return ending;
            }
        }
        return null;
    }

    /** Whether a service is that of the factories which serve connector.type. */
    public static boolean isLegacy(String service) {
        return service.endsWith(".factories.TableFactory");
    }

    /** Whether a stock lib/ serves a table with connector.type and format.type. */
    public static boolean isStockLegacy(String connector, String format) {
        return connector.equals(FILESYSTEM) && format.equals("csv");
    }

    /** Whether CREATE TABLE fails without a connector, as Flink then takes the table for a managed one. */
    public static boolean wantsConnectorAtOnce(@Nullable FlinkVersion flink) {
        return flink != null && new MinorRange("1.15..1.20").contains(flink);
    }

    /** Whether a catalog or a module is first looked for among the legacy factories. */
    public static boolean triesLegacyFactoriesFirst(@Nullable FlinkVersion flink) {
        return new MinorRange("1.14..1.20").appliesTo(flink);
    }

    /** Whether a well-known connector looks its format up as a factory. */
    public static boolean discoversFormats(String connector) {
        return FORMATTED_CONNECTORS.contains(connector);
    }

    /** The kinds of factory that can serve as the format of a table that is a SOURCE, a SINK or either. */
    public static Set<FactoryKind> formatKinds(String connector, Set<FactoryKind> sides) {
        Set<FactoryKind> kinds = EnumSet.noneOf(FactoryKind.class);
        for (FactoryKind side : sides) {
            boolean reads = side == FactoryKind.SOURCE;
            kinds.add(reads ? FactoryKind.DESERIALIZATION_FORMAT : FactoryKind.SERIALIZATION_FORMAT);
            if (connector.equals(FILESYSTEM)) {
                kinds.add(reads ? FactoryKind.BULK_READER_FORMAT : FactoryKind.BULK_WRITER_FORMAT);
                kinds.add(FactoryKind.FILESYSTEM_FORMAT);
            }
        }
        return kinds;
    }
}
