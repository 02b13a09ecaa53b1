package io.github.flinkpackaging.tables;

import io.github.flinkpackaging.classpath.ClassSource;
import io.github.flinkpackaging.flink.TableOptions;
import io.github.flinkpackaging.inventory.Inventory;
import io.github.flinkpackaging.inventory.Part;
import io.github.flinkpackaging.model.Place;
import io.github.flinkpackaging.model.Stated;
import io.github.flinkpackaging.snapshot.Cluster;
import io.github.flinkpackaging.snapshot.Gap;
import io.github.flinkpackaging.snapshot.Need;
import io.github.flinkpackaging.snapshot.RejectedSql;
import io.github.flinkpackaging.sql.Definition;
import io.github.flinkpackaging.sql.Definition.Extent;
import io.github.flinkpackaging.sql.Definition.Kind;
import io.github.flinkpackaging.sql.Option;
import io.github.flinkpackaging.sql.Script;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the statements that Flink rejects before it can look a factory up. */
final class Rejections {
    private final Map<List<Object>, RejectedSql> found = new LinkedHashMap<>();
    private final JobSql sql;
    private final Needs needs;
    private final LookUps lookUps;
    private final Inventory inventory;
    private final Cluster cluster;
    private final List<Gap> gaps;

    private boolean hasLegacyTable;

    Rejections(JobSql sql, Needs needs, LookUps lookUps, Inventory inventory, Cluster cluster, List<Gap> gaps) {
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
            for (Definition definition : source.script.definitions()) {
                Option legacy = definition.option(TableOptions.LEGACY_CONNECTOR);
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
        Stated<Script.Problem> problem = source.script.problem();
        if (problem == null) {
            return;
        }
        boolean isCurly = problem.value == Script.Problem.CURLY_QUOTE;
        boolean mayBeMended =
                sql.replacedWords.stream().anyMatch(word -> word.length() == 1 && isQuote(word.charAt(0)));
        if (problem.value == Script.Problem.UNTERMINATED) {
            addGap(source, problem.place, Gap.Kind.UNTERMINATED_SQL);
        } else if (problem.value == Script.Problem.UNKNOWN_START) {
            // A stray script may be another database's.
            if (source.kind.goesToFlink()) {
                addGap(source, problem.place, Gap.Kind.UNKNOWN_STATEMENT);
            }
        } else if (source.kind.goesToFlink() && !mayBeMended && (isCurly || !source.hasRivals())) {
            add(
                    isCurly ? RejectedSql.Kind.CURLY_QUOTE : RejectedSql.Kind.UNQUOTED_OPTION,
                    "",
                    "",
                    problem.place,
                    Need.SURE);
        } else {
            addGap(source, problem.place, Gap.Kind.ODD_QUOTES);
        }
    }

    private void addLegacy(Option connector, Definition table, Need need) {
        hasLegacyTable |= need != Need.UNUSED;
        Option format = table.option(TableOptions.LEGACY_FORMAT);
        if (TableOptions.isStockLegacy(connector.value, format == null ? "" : format.value)) {
            return;
        }
        boolean isKnown = !lookUps.standsIn(connector.value)
                && (format == null ? table.extent == Extent.WHOLE : !lookUps.standsIn(format.value));
        if (isKnown && !mayHaveLegacyConnector()) {
            add(RejectedSql.Kind.LEGACY_CONNECTOR, connector.key, connector.value, connector.place, need);
        } else if (need != Need.UNUSED) {
            gaps.add(new Gap(Gap.Kind.LEGACY_TABLE, connector.key, connector.place, ""));
        }
    }

    /** Whether anything but Flink itself registers, or may register, a legacy factory. */
    private boolean mayHaveLegacyConnector() {
        List<ClassSource> sources = new ArrayList<>(inventory.job == null ? List.of() : inventory.job.sources);
        for (Part part : inventory.parts) {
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
    private void addUnnamed(Definition definition, SqlSource source) {
        boolean isCatalog = definition.kind == Kind.CATALOG;
        if ((definition.kind != Kind.TABLE && !isCatalog)
                || definition.extent != Extent.WHOLE
                || definition.like != null) {
            return;
        }
        Option slip = definition.misspeltOption();
        boolean needsKey =
                isCatalog || !(needs.mayHaveCatalog() || definition.name.contains(".") || definition.name.isEmpty());
        Need need = needs.of(definition, source);
        if (need == Need.UNUSED && TableOptions.wantsConnectorAtOnce(cluster.flink)) {
            need = Need.SURE;
        }
        String key = definition.kind.namingKey;
        if (slip != null && (lookUps.isIdentifier(slip.value) || (needsKey && source.kind.goesToFlink()))) {
            add(RejectedSql.Kind.MISSPELT_KEY, key, slip.key, slip.place, need);
        } else if (needsKey && sql.isCodeRead() && source.kind.goesToFlink() && !source.hasRivals()) {
            if (isCatalog || namesConnector(definition)) {
                add(RejectedSql.Kind.MISSING_KEY, key, "", definition.place, need);
            } else {
                // A platform may start every job in a catalog of its own.
                addGap(source, definition.place, Gap.Kind.NO_CONNECTOR);
            }
        }
    }

    private boolean namesConnector(Definition table) {
        return table.options.stream()
                .anyMatch(
                        option -> !TableOptions.FORMAT_KEYS.contains(option.key) && lookUps.isIdentifier(option.value));
    }

    private void addGap(SqlSource source, Place place, Gap.Kind kind) {
        gaps.add(new Gap(kind, source.file, place, ""));
    }

    private void add(RejectedSql.Kind kind, String key, String written, Place place, Need need) {
        found.putIfAbsent(List.of(kind, place), new RejectedSql(kind, key, written, place, need));
    }

    private static boolean isQuote(char character) {
        int type = Character.getType(character);
        return character == '"'
                || type == Character.INITIAL_QUOTE_PUNCTUATION
                || type == Character.FINAL_QUOTE_PUNCTUATION;
    }
}
