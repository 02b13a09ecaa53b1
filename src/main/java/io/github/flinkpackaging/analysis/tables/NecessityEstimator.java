package io.github.flinkpackaging.analysis.tables;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Necessity;
import io.github.flinkpackaging.flink.TableOptions;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.read.sql.ParsedScript;
import io.github.flinkpackaging.read.sql.SqlDefinition;
import io.github.flinkpackaging.read.sql.SqlDefinition.Kind;
import io.github.flinkpackaging.read.sql.SqlOption;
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
final class NecessityEstimator {
    private final JobSql sql;
    private final boolean hasAllQueries;

    /** Names without their qualifiers, since a name may be written in several ways. */
    private final Set<String> used = new HashSet<>();

    private final Set<String> called = new HashSet<>();
    private final Set<String> givenAnotherConnector = new HashSet<>();

    /** The try blocks that hold a query, whose failure is the job's even if they swallow it. */
    private final Set<Object> triesWithQuery = new HashSet<>();

    private boolean mayHaveCatalog;

    NecessityEstimator(JobSql sql) {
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

    Necessity of(SqlDefinition definition, SqlSource source) {
        if (!sql.mayRun(source)) {
            return Necessity.UNUSED;
        }
        Necessity necessity = ofRunning(definition, source);
        return source.kind == SqlSource.Kind.UNCALLED_STATEMENT ? necessity.atMost(Necessity.POSSIBLE) : necessity;
    }

    private Necessity ofRunning(SqlDefinition definition, SqlSource source) {
        String name = Names.simple(definition.name);
        switch (definition.kind) {
            case TABLE:
            case TABLE_OVERRIDE:
            case MODEL:
            case MODEL_OVERRIDE:
                if (hasAllQueries && !name.isEmpty() && !used.contains(name) && !used.contains("")) {
                    return Necessity.UNUSED;
                }
                return definition.kind == Kind.TABLE && givenAnotherConnector.contains(name)
                        ? Necessity.POSSIBLE
                        : Necessity.SURE;
            case FUNCTION:
                return called.contains(name.toLowerCase(Locale.ROOT)) ? Necessity.SURE : Necessity.POSSIBLE;
            case MODULE:
                return isSurvived(source) ? Necessity.OPTIONAL : Necessity.SURE;
            default:
                // What follows may well fail without the catalog or the function.
                return isSurvived(source) ? Necessity.POSSIBLE : Necessity.SURE;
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
        ParsedScript script = source.script;
        used.addAll(script.mentioned());
        called.addAll(script.called());
        mayHaveCatalog |= script.changesNamespace() && source.kind.goesToFlink();
        Object guard = source.survivingTry();
        if (guard != null && (script.hasQuery() || !script.unknownStatements().isEmpty())) {
            triesWithQuery.add(guard);
        }
        for (SqlDefinition definition : script.definitions()) {
            String name = Names.simple(definition.name);
            SqlOption naming = definition.namingOption();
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
