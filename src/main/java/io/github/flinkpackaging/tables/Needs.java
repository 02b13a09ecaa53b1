package io.github.flinkpackaging.tables;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.flink.TableOptions;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.snapshot.Need;
import io.github.flinkpackaging.sql.Definition;
import io.github.flinkpackaging.sql.Definition.Kind;
import io.github.flinkpackaging.sql.Option;
import io.github.flinkpackaging.sql.Script;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Tells how surely Flink looks up what a declaration names, from the rest of the job's SQL. */
final class Needs {
    private final JobSql sql;
    private final boolean hasAllQueries;

    /** Names without their qualifiers, since a name may be written in several ways. */
    private final Set<String> used = new HashSet<>();

    private final Set<String> called = new HashSet<>();
    private final Set<String> givenAnotherConnector = new HashSet<>();

    /** The try blocks that hold a query, whose failure is the job's even if they swallow it. */
    private final Set<Object> triesWithQuery = new HashSet<>();

    private boolean mayHaveCatalog;

    Needs(JobSql sql) {
        this.sql = sql;
        this.hasAllQueries = sql.hasAllQueries();
        Map<String, List<String>> bases = new HashMap<>();
        for (SqlSource source : sql.sources) {
            if (sql.mayRun(source)) {
                add(source, bases);
            }
        }
        for (Deque<String> pending = new ArrayDeque<>(used); !pending.isEmpty(); ) {
            for (String base : bases.getOrDefault(pending.pop(), List.of())) {
                if (used.add(base)) {
                    pending.add(base);
                }
            }
        }
    }

    Need of(Definition definition, SqlSource source) {
        if (!sql.mayRun(source)) {
            return Need.UNUSED;
        }
        Need need = ofRunning(definition, source);
        return source.kind == SqlSource.Kind.UNCALLED_STATEMENT ? need.atMost(Need.POSSIBLE) : need;
    }

    private Need ofRunning(Definition definition, SqlSource source) {
        String name = Names.simple(definition.name);
        switch (definition.kind) {
            case TABLE:
            case TABLE_OVERRIDE:
            case MODEL:
            case MODEL_OVERRIDE:
                if (hasAllQueries && !name.isEmpty() && !used.contains(name) && !used.contains("")) {
                    return Need.UNUSED;
                }
                return definition.kind == Kind.TABLE && givenAnotherConnector.contains(name)
                        ? Need.POSSIBLE
                        : Need.SURE;
            case FUNCTION:
                return called.contains(name.toLowerCase(Locale.ROOT)) ? Need.SURE : Need.POSSIBLE;
            case MODULE:
                return isSurvived(source) ? Need.OPTIONAL : Need.SURE;
            default:
                // What follows may well fail for want of the catalog or the function.
                return isSurvived(source) ? Need.POSSIBLE : Need.SURE;
        }
    }

    /** Whether a table may be in a catalog that makes its tables itself, and reads their options in its own way. */
    boolean mayHaveCatalog() {
        return mayHaveCatalog;
    }

    private boolean isSurvived(SqlSource source) {
        return source.survivingTry() != null && !triesWithQuery.contains(source.survivingTry());
    }

    /** @param bases for each table, those whose connector it takes over with LIKE */
    private void add(SqlSource source, Map<String, List<String>> bases) {
        Script script = source.script;
        used.addAll(script.mentioned());
        called.addAll(script.called());
        mayHaveCatalog |= script.changesNamespace() && source.kind.goesToFlink();
        Object guard = source.survivingTry();
        if (guard != null && (script.hasQuery() || !script.unknownStatements().isEmpty())) {
            triesWithQuery.add(guard);
        }
        for (Definition definition : script.definitions()) {
            String name = Names.simple(definition.name);
            Option naming = definition.namingOption();
            if (definition.like != null && naming == null) {
                bases.putIfAbsent(name, new ArrayList<>());
                requireNonNull(bases.get(name)).add(Names.simple(definition.like));
            } else if (definition.kind == Kind.TABLE_OVERRIDE && naming != null && !name.isEmpty()) {
                givenAnotherConnector.add(name);
            } else if (definition.kind == Kind.CATALOG) {
                mayHaveCatalog |= naming == null || !naming.value.equals(TableOptions.IN_MEMORY_CATALOG);
            }
        }
    }
}
