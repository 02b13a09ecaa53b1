package io.github.flinkpackaging.tables;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.sql.Definition;
import io.github.flinkpackaging.sql.Option;
import io.github.flinkpackaging.sql.Script;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which declared tables are plainly read or written. Where a name could mean another table, it says neither. */
final class Directions {
    private static final String SEVERAL = "";

    private final Tables everywhere = new Tables();
    private final Map<String, Tables> byFile = new HashMap<>();
    private boolean changesNamespace;

    /** The tables of one file, or of all. */
    private static final class Tables {
        final Map<String, String> connectors = new HashMap<>();
        final Set<String> read = new HashSet<>();
        final Set<String> written = new HashSet<>();

        void declare(String name, String connector) {
            String earlier = connectors.put(name, connector);
            if (earlier != null && !earlier.equals(connector)) {
                connectors.put(name, SEVERAL);
            }
        }

        void addQueries(Script script) {
            read.addAll(script.read);
            written.addAll(script.written);
        }

        boolean has(String name, boolean reading) {
            return (reading ? read : written).contains(name)
                    && !connectors.getOrDefault(name, SEVERAL).equals(SEVERAL);
        }
    }

    void add(SqlSource source) {
        byFile.putIfAbsent(source.file, new Tables());
        Tables local = requireNonNull(byFile.get(source.file));
        for (Definition definition : source.script.definitions) {
            Option connector = definition.option("connector");
            boolean declares = definition.kind == Definition.Kind.TABLE
                    || definition.kind == Definition.Kind.VIEW
                    || connector != null;
            for (Tables scope :
                    declares && !source.nameOf(definition).isEmpty() ? List.of(local, everywhere) : List.<Tables>of()) {
                scope.declare(source.nameOf(definition), connector == null ? SEVERAL : connector.value);
            }
        }
        if (source.goesToFlink) {
            everywhere.addQueries(source.script);
        }
        // A resource may be another database's script, so its queries count only for the tables that it declares.
        if (source.goesToFlink || source.isFile()) {
            local.addQueries(source.script);
            changesNamespace |= source.script.changesNamespace && (source.goesToFlink || !local.connectors.isEmpty());
        }
    }

    /** The one connector that a name is declared with, or nothing. */
    String connectorOf(String table) {
        return everywhere.connectors.getOrDefault(table, SEVERAL);
    }

    boolean isRead(String table, SqlSource declaredIn) {
        return isUsed(table, declaredIn, true);
    }

    boolean isWritten(String table, SqlSource declaredIn) {
        return isUsed(table, declaredIn, false);
    }

    private boolean isUsed(String table, SqlSource declaredIn, boolean reading) {
        return !changesNamespace
                && (everywhere.has(table, reading)
                        || requireNonNull(byFile.get(declaredIn.file)).has(table, reading));
    }
}
