package io.github.flinkpackaging.flink;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A service file that Flink treats specially; see services.tsv. */
public final class FlinkService {
    public static final String FACTORY = "org.apache.flink.table.factories.Factory";

    private static final Map<String, FlinkService> BY_NAME = new LinkedHashMap<>();

    static {
        for (String[] row : DataFile.rows("services.tsv")) {
            BY_NAME.put(row[0], new FlinkService(row));
        }
    }

    public enum Reader {
        TABLES,
        LEGACY,
        SUBMISSION,
        NOBODY,

        /** Some library, if the job asks it to. */
        OTHER
    }

    public final String name;

    /** The provider's method that tells its identifier. */
    public final @Nullable String namingMethod;

    private final MinorRange minors;
    private final Reader reader;

    private FlinkService(String[] row) {
        name = row[0];
        minors = new MinorRange(row[1]);
        reader = Reader.valueOf(row[2].toUpperCase(Locale.ROOT));
        namingMethod = DataFile.optional(row[3]);
    }

    /** The services whose providers are factories with an identifier. */
    public static List<FlinkService> ofFactories(@Nullable FlinkVersion version) {
        List<FlinkService> services = new ArrayList<>();
        for (FlinkService service : BY_NAME.values()) {
            if (service.namingMethod != null && service.minors.appliesTo(version)) {
                services.add(service);
            }
        }
        return services;
    }

    public static @Nullable FlinkService named(String name) {
        return BY_NAME.get(name);
    }

    public static boolean isFlinks(String name) {
        return BY_NAME.containsKey(name);
    }

    public static Reader readerOf(String name, @Nullable FlinkVersion version) {
        FlinkService service = BY_NAME.get(name);
        if (service == null) {
            return Reader.OTHER;
        }
        return service.minors.appliesTo(version) ? service.reader : Reader.NOBODY;
    }
}
