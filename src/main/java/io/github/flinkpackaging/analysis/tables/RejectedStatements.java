package io.github.flinkpackaging.analysis.tables;

import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.analysis.facts.Cluster;
import io.github.flinkpackaging.analysis.facts.Necessity;
import io.github.flinkpackaging.analysis.facts.RejectedSql;
import io.github.flinkpackaging.analysis.inventory.Inventory;
import io.github.flinkpackaging.analysis.inventory.OpenedArtifact;
import io.github.flinkpackaging.flink.TableOptions;
import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.NotAnalyzed;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.sql.ParsedScript;
import io.github.flinkpackaging.read.sql.SqlDefinition;
import io.github.flinkpackaging.read.sql.SqlDefinition.Extent;
import io.github.flinkpackaging.read.sql.SqlDefinition.Kind;
import io.github.flinkpackaging.read.sql.SqlOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the statements that Flink rejects before it can look a factory up. */
final class RejectedStatements {
    private final Map<List<Object>, RejectedSql> found = new LinkedHashMap<>();
    private final JobSql sql;
    private final NecessityEstimator needs;
    private final FactoryLookups lookUps;
    private final Inventory inventory;
    private final Cluster cluster;
    private final List<NotAnalyzed> gaps;

    private boolean hasLegacyTable;

    RejectedStatements(
            JobSql sql,
            NecessityEstimator needs,
            FactoryLookups lookUps,
            Inventory inventory,
            Cluster cluster,
            List<NotAnalyzed> gaps) {
        this.sql = sql;
        this.needs = needs;
        this.lookUps = lookUps;
        this.inventory = inventory;
        this.cluster = cluster;
        this.gaps = gaps;
    }

    List<RejectedSql> scan() {
        for (SqlSource source : sql.sources) {
            if (sql.mayRun(source) && source.kind != SqlSource.Kind.STRAY_TEXT) {
                addProblem(source);
            }
            for (SqlDefinition definition : source.script.definitions()) {
                SqlOption legacy = definition.option(TableOptions.LEGACY_CONNECTOR);
                if (legacy != null) {
                    addLegacy(legacy, definition, needs.of(definition, source));
                } else if (definition.namingOption() == null && sql.mayRun(source)) {
                    addUnnamed(definition, source);
                }
            }
        }
        return new ArrayList<>(found.values());
    }

    /** Whether a table with {@code connector.type} may be used. */
    boolean hasLegacyTable() {
        return hasLegacyTable;
    }

    private void addProblem(SqlSource source) {
        Located<ParsedScript.Problem> problem = source.script.problem();
        if (problem == null) {
            return;
        }
        boolean isCurly = problem.value == ParsedScript.Problem.CURLY_QUOTE;
        boolean mayBeMended =
                sql.replacedWords.stream().anyMatch(word -> word.length() == 1 && isQuote(word.charAt(0)));
        if (problem.value == ParsedScript.Problem.UNTERMINATED) {
            addGap(source, problem.place, NotAnalyzed.Kind.UNTERMINATED_SQL);
        } else if (problem.value == ParsedScript.Problem.UNKNOWN_START) {
            // A stray script may be another database's.
            if (source.kind.goesToFlink()) {
                addGap(source, problem.place, NotAnalyzed.Kind.UNKNOWN_STATEMENT);
            }
        } else if (source.kind.goesToFlink() && !mayBeMended && (isCurly || !source.hasRivals())) {
            add(
                    isCurly ? RejectedSql.Kind.CURLY_QUOTE : RejectedSql.Kind.UNQUOTED_OPTION,
                    "",
                    "",
                    problem.place,
                    Necessity.SURE);
        } else {
            addGap(source, problem.place, NotAnalyzed.Kind.ODD_QUOTES);
        }
    }

    private void addLegacy(SqlOption connector, SqlDefinition table, Necessity need) {
        hasLegacyTable |= need != Necessity.UNUSED;
        SqlOption format = table.option(TableOptions.LEGACY_FORMAT);
        if (TableOptions.isStockLegacy(connector.value, format == null ? "" : format.value)) {
            return;
        }
        boolean isKnown = !lookUps.standsIn(connector.value)
                && (format == null ? table.extent == Extent.WHOLE : !lookUps.standsIn(format.value));
        if (isKnown && !mayHaveLegacyConnector()) {
            add(RejectedSql.Kind.LEGACY_CONNECTOR, connector.key, connector.value, connector.place, need);
        } else if (need != Necessity.UNUSED) {
            gaps.add(new NotAnalyzed(NotAnalyzed.Kind.LEGACY_TABLE, connector.key, connector.place, ""));
        }
    }

    /** Whether anything but Flink itself registers, or may register, a legacy factory. */
    private boolean mayHaveLegacyConnector() {
        List<ClassSource> sources = new ArrayList<>(inventory.job == null ? List.of() : inventory.job.sources);
        for (OpenedArtifact part : inventory.parts) {
            if (part.source != null && !part.isDistribution()) {
                sources.add(part.source);
            }
        }
        return !cluster.unseenProvides.isEmpty()
                || sources.stream()
                        .flatMap(source -> source.archive.listing().services().stream())
                        .anyMatch(TableOptions::isLegacy);
    }

    /** A table in a catalog needs no connector, and a script's catalog may be chosen elsewhere. */
    private void addUnnamed(SqlDefinition definition, SqlSource source) {
        boolean isCatalog = definition.kind == Kind.CATALOG;
        if ((definition.kind != Kind.TABLE && !isCatalog)
                || definition.extent != Extent.WHOLE
                || definition.like != null) {
            return;
        }
        SqlOption slip = definition.misspeltOption();
        boolean needsKey =
                isCatalog || !(needs.mayHaveCatalog() || definition.name.contains(".") || definition.name.isEmpty());
        Necessity need = needs.of(definition, source);
        if (need == Necessity.UNUSED && TableOptions.wantsConnectorAtOnce(cluster.flink)) {
            need = Necessity.SURE;
        }
        String key = definition.kind.namingKey;
        if (slip != null && (lookUps.isIdentifier(slip.value) || (needsKey && source.kind.goesToFlink()))) {
            add(RejectedSql.Kind.MISSPELT_KEY, key, slip.key, slip.place, need);
        } else if (needsKey && sql.isCodeRead() && source.kind.goesToFlink() && !source.hasRivals()) {
            if (isCatalog || namesConnector(definition)) {
                add(RejectedSql.Kind.MISSING_KEY, key, "", definition.place, need);
            } else {
                // A platform may start every job in a catalog of its own.
                addGap(source, definition.place, NotAnalyzed.Kind.NO_CONNECTOR);
            }
        }
    }

    private boolean namesConnector(SqlDefinition table) {
        return table.options.stream()
                .anyMatch(
                        option -> !TableOptions.FORMAT_KEYS.contains(option.key) && lookUps.isIdentifier(option.value));
    }

    private void addGap(SqlSource source, SourceLocation place, NotAnalyzed.Kind kind) {
        gaps.add(new NotAnalyzed(kind, source.file, place, ""));
    }

    private void add(RejectedSql.Kind kind, String key, String written, SourceLocation place, Necessity need) {
        found.putIfAbsent(List.of(kind, place), new RejectedSql(kind, key, written, place, need));
    }

    private static boolean isQuote(char character) {
        int type = Character.getType(character);
        return character == '"'
                || type == Character.INITIAL_QUOTE_PUNCTUATION
                || type == Character.FINAL_QUOTE_PUNCTUATION;
    }
}
