package io.github.flinkpackaging.flink;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Names;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One of Flink's own Maven modules; see modules.tsv. */
public final class FlinkModule {
    public static final String GROUP = "org.apache.flink";

    /** The one jar of a stock lib/ that Flink runs without, which brings its Scala. */
    public static final String SCALA = "flink-scala";

    public static final String PACKAGE = "org/apache/flink/";

    public static final String TABLE_RUNTIME = "flink-table-runtime";

    private static final Map<String, FlinkModule> BY_NAME = new LinkedHashMap<>();

    static {
        for (String[] row : DataFile.rows("modules.tsv")) {
            BY_NAME.put(row[0], new FlinkModule(row, BY_NAME.size()));
        }
    }

    public enum Role {
        CORE,
        PLANNER,
        LIBRARY,
        FORMAT
    }

    public final String name;
    public final Role role;

    /** The internal name of a class that shows the module to be in a jar. */
    public final @Nullable String marker;

    /** The lower, the more its version says about the job's Flink. */
    public final int precedence;

    final MinorRange inStockLib;

    private FlinkModule(String[] row, int precedence) {
        this.name = row[0];
        this.inStockLib = new MinorRange(row[1]);
        this.role = Role.valueOf(row[2].toUpperCase(Locale.ROOT));
        this.marker = row[3].equals("-") ? null : PACKAGE + Names.internal(row[3]);

        this.precedence = precedence;
    }

    public static Collection<FlinkModule> all() {
        return Collections.unmodifiableCollection(BY_NAME.values());
    }

    public static FlinkModule named(String name) {
        return requireNonNull(BY_NAME.get(name), name);
    }

    /** The module that an artifact is, or whose SQL jar it is. */
    public static @Nullable FlinkModule of(Coordinates artifact) {
        if (!artifact.group.equals(GROUP)) {
            return null;
        }
        FlinkModule module = BY_NAME.get(artifact.baseName());
        return module != null ? module : BY_NAME.get(Connectors.thinName(artifact));
    }

    /** The Flink that an artifact belongs to; null where it is none of Flink's modules. */
    public static @Nullable FlinkVersion versionOf(Coordinates artifact) {
        return of(artifact) == null ? null : FlinkVersion.parse(artifact.version);
    }

    public boolean isInSomeStockLib() {
        return inStockLib.appliesTo(null);
    }

    public boolean isCore() {
        return role == Role.CORE || role == Role.PLANNER;
    }
}
