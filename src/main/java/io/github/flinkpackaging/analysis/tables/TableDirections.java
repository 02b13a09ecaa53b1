package io.github.flinkpackaging.analysis.tables;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.flink.FactoryKind;
import io.github.flinkpackaging.read.sql.ParsedScript;
import io.github.flinkpackaging.read.sql.SqlDefinition;
import io.github.flinkpackaging.read.sql.SqlOption;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Which declared tables are plainly read or written. Where a name could mean another table, it says neither. */
final class TableDirections {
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

        void addQueries(ParsedScript script) {
            read.addAll(script.read());
            written.addAll(script.written());
        }

        void addSides(String name, Set<FactoryKind> sides) {
            if (connectors.getOrDefault(name, SEVERAL).equals(SEVERAL)) {
                return;
            }
            if (read.contains(name)) {
                sides.add(FactoryKind.SOURCE);
            }
            if (written.contains(name)) {
                sides.add(FactoryKind.SINK);
            }
        }
    }

    void add(SqlSource source) {
        byFile.putIfAbsent(source.file, new Tables());
        Tables local = requireNonNull(byFile.get(source.file));
        for (SqlDefinition definition : source.script.definitions()) {
            SqlOption connector = definition.option(SqlDefinition.Kind.TABLE.namingKey);
            boolean declares = definition.kind == SqlDefinition.Kind.TABLE
                    || definition.kind == SqlDefinition.Kind.VIEW
                    || connector != null;
            if (declares && !definition.name.isEmpty()) {
                String identifier = connector == null ? SEVERAL : connector.value;
                local.declare(definition.name, identifier);
                everywhere.declare(definition.name, identifier);
            }
        }
        boolean goesToFlink = source.kind.goesToFlink();
        if (goesToFlink) {
            everywhere.addQueries(source.script);
        }
        // A resource may be another database's script, so its queries count only for the tables that it declares.
        if (source.kind != SqlSource.Kind.STRAY_TEXT) {
            local.addQueries(source.script);
            changesNamespace |= source.script.changesNamespace() && (goesToFlink || !local.connectors.isEmpty());
        }
    }

    /** The one connector that a name is declared with, or nothing. */
    String connectorOf(String table) {
        return everywhere.connectors.getOrDefault(table, SEVERAL);
    }

    /** Holds SOURCE if the table is read, and SINK if it is written. */
    Set<FactoryKind> sidesOf(String table, SqlSource declaredIn) {
        Set<FactoryKind> sides = EnumSet.noneOf(FactoryKind.class);
        Tables local = byFile.get(declaredIn.file);
        if (!changesNamespace && local != null) {
            everywhere.addSides(table, sides);
            local.addSides(table, sides);
        }
        return sides;
    }
}
