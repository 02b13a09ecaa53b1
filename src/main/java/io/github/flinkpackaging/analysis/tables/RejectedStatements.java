package io.github.flinkpackaging.analysis.tables;

import io.github.flinkpackaging.analysis.classpath.ClassSource;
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
    private final NecessityEstimator necessities;
    private final FactoryLookups lookUps;
    private final Inventory inventory;
    private final List<NotAnalyzed> notAnalyzed;

    private boolean hasLegacyTable;

    RejectedStatements(
            JobSql sql,
            NecessityEstimator necessities,
            FactoryLookups lookUps,
            Inventory inventory,
            List<NotAnalyzed> notAnalyzed) {
        this.sql = sql;
        this.necessities = necessities;
        this.lookUps = lookUps;
        this.inventory = inventory;
        this.notAnalyzed = notAnalyzed;
    }

    List<RejectedSql> scan() {
        for (SqlSource source : sql.sources) {
            if (sql.mayRun(source) && source.kind != SqlSource.Kind.STRAY_TEXT) {
                addProblem(source);
            }
            for (SqlDefinition definition : source.script.definitions()) {
                SqlOption legacy = definition.option(TableOptions.LEGACY_CONNECTOR);
                if (legacy != null) {
                    addLegacy(legacy, definition, necessities.of(definition, source));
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
        boolean mayBeFixed = sql.replacedWords.stream().anyMatch(word -> word.length() == 1 && isQuote(word.charAt(0)));
        if (problem.value == ParsedScript.Problem.UNTERMINATED) {
            addGap(source, problem.location, NotAnalyzed.Kind.UNTERMINATED_SQL);
        } else if (problem.value == ParsedScript.Problem.UNKNOWN_START) {
            // A stray script may be another database's.
            if (source.kind.goesToFlink()) {
                addGap(source, problem.location, NotAnalyzed.Kind.UNKNOWN_STATEMENT);
            }
        } else if (source.kind.goesToFlink() && !mayBeFixed && (isCurly || !source.hasRivals())) {
            add(
                    isCurly ? RejectedSql.Kind.CURLY_QUOTE : RejectedSql.Kind.UNQUOTED_OPTION,
                    "",
                    "",
                    problem.location,
                    Necessity.SURE);
        } else {
            addGap(source, problem.location, NotAnalyzed.Kind.ODD_QUOTES);
        }
    }

    private void addLegacy(SqlOption connector, SqlDefinition table, Necessity necessity) {
        hasLegacyTable |= necessity != Necessity.UNUSED;
        SqlOption format = table.option(TableOptions.LEGACY_FORMAT);
        if (TableOptions.isStockLegacy(connector.value, format == null ? "" : format.value)) {
            return;
        }
        boolean isKnown = !lookUps.standsIn(connector.value)
                && (format == null ? table.extent == Extent.WHOLE : !lookUps.standsIn(format.value));
        if (isKnown && !mayHaveLegacyConnector()) {
            add(RejectedSql.Kind.LEGACY_CONNECTOR, connector.key, connector.value, connector.location, necessity);
        } else if (necessity != Necessity.UNUSED) {
            notAnalyzed.add(new NotAnalyzed(NotAnalyzed.Kind.LEGACY_TABLE, connector.key, connector.location, ""));
        }
    }

    /** Whether anything but Flink itself registers, or may register, a legacy factory. */
    private boolean mayHaveLegacyConnector() {
        List<ClassSource> sources = new ArrayList<>(inventory.job == null ? List.of() : inventory.job.sources);
        for (OpenedArtifact artifact : inventory.artifacts) {
            if (artifact.source != null && !artifact.isDistribution()) {
                sources.add(artifact.source);
            }
        }
        return !inventory.cluster.unseenProvides.isEmpty()
                || sources.stream()
                        .flatMap(source -> source.archive.index().services().stream())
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
        SqlOption mistake = definition.misspeltOption();
        boolean needsKey = isCatalog
                || !(necessities.mayHaveCatalog() || definition.name.contains(".") || definition.name.isEmpty());
        Necessity necessity = necessities.of(definition, source);
        if (necessity == Necessity.UNUSED && TableOptions.wantsConnectorAtOnce(inventory.cluster.flink)) {
            necessity = Necessity.SURE;
        }
        String key = definition.kind.namingKey;
        if (mistake != null && (lookUps.isIdentifier(mistake.value) || (needsKey && source.kind.goesToFlink()))) {
            add(RejectedSql.Kind.MISSPELT_KEY, key, mistake.key, mistake.location, necessity);
        } else if (needsKey && sql.isCodeRead() && source.kind.goesToFlink() && !source.hasRivals()) {
            if (isCatalog || namesConnector(definition)) {
                add(RejectedSql.Kind.MISSING_KEY, key, "", definition.location, necessity);
            } else {
                // A platform may start every job in a catalog of its own.
                addGap(source, definition.location, NotAnalyzed.Kind.NO_CONNECTOR);
            }
        }
    }

    private boolean namesConnector(SqlDefinition table) {
        return table.options.stream()
                .anyMatch(
                        option -> !TableOptions.FORMAT_KEYS.contains(option.key) && lookUps.isIdentifier(option.value));
    }

    private void addGap(SqlSource source, SourceLocation location, NotAnalyzed.Kind kind) {
        notAnalyzed.add(new NotAnalyzed(kind, source.file, location, ""));
    }

    private void add(RejectedSql.Kind kind, String key, String written, SourceLocation location, Necessity necessity) {
        found.putIfAbsent(List.of(kind, location), new RejectedSql(kind, key, written, location, necessity));
    }

    private static boolean isQuote(char character) {
        int type = Character.getType(character);
        return character == '"'
                || type == Character.INITIAL_QUOTE_PUNCTUATION
                || type == Character.FINAL_QUOTE_PUNCTUATION;
    }
}
