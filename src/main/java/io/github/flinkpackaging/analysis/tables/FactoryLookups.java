package io.github.flinkpackaging.analysis.tables;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.analysis.facts.FactoryUse;
import io.github.flinkpackaging.analysis.facts.Necessity;
import io.github.flinkpackaging.analysis.facts.SqlRequirements;
import io.github.flinkpackaging.flink.ConnectorCatalog;
import io.github.flinkpackaging.flink.FactoryRole;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.sql.Placeholders;
import io.github.flinkpackaging.read.sql.SqlDefinition;
import io.github.flinkpackaging.read.sql.SqlOption;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Records each identifier that Flink will look up, or that it is not known. */
final class FactoryLookups {
    private final List<FactoryClass> factories;
    private final Placeholders placeholders;
    private final SqlRequirements.Builder requirements;
    private final Set<List<Object>> recorded = new HashSet<>();

    private final Set<String> unrunFiles = new HashSet<>();

    /** The places of the identifiers that only run time knows, by role. */
    final Map<FactoryRole, Set<SourceLocation>> unknown = new EnumMap<>(FactoryRole.class);

    final Set<SourceLocation> unknownFunctions = new LinkedHashSet<>();

    /** The options of each call that a condition picks between, and of which one at least may work. */
    private final Set<List<Object>> workingChoices = new HashSet<>();

    FactoryLookups(List<FactoryClass> factories, JobSql sql, SqlRequirements.Builder requirements) {
        this.factories = factories;
        this.requirements = requirements;
        this.placeholders = new Placeholders(sql.replacedWords, this::isIdentifier);
        for (SqlSource source : sql.sources) {
            if (source.call != null) {
                addWorkingChoices(source);
            } else if (!sql.mayRun(source)) {
                unrunFiles.add(source.file);
            }
        }
    }

    boolean standsIn(String value) {
        return placeholders.standsIn(value);
    }

    /** Whether a factory available or a well-known one has an identifier. */
    boolean isIdentifier(String value) {
        return isOffered(value)
                || !ConnectorCatalog.entries(value, FactoryRole.FACTORY).isEmpty();
    }

    /** The need of an option, in a declaration with the given need. */
    Necessity needOf(SqlOption option, SqlDefinition definition, SqlSource source, Necessity declared) {
        boolean hasWorkingRival =
                source.chosen.contains(option) && workingChoices.contains(choiceOf(option, definition, source));
        return hasWorkingRival ? declared.atMost(Necessity.POSSIBLE) : declared;
    }

    void add(FactoryUse use) {
        SourceLocation location = requireNonNull(use.location);
        if (use.role != FactoryRole.DIALECT && standsIn(use.identifier)) {
            addUnknown(use.role, location, use.necessity);
        } else if (recorded.add(List.of(use.identifier, use.role, use.kinds, location, use.necessity))) {
            // Code can yield one text in several forms.
            requirements.uses.add(use);
        }
    }

    void addUnknown(FactoryRole role, SourceLocation location, Necessity necessity) {
        if (necessity != Necessity.OPTIONAL && !unrunFiles.contains(location.path)) {
            unknown.putIfAbsent(role, new LinkedHashSet<>());
            requireNonNull(unknown.get(role)).add(location);
        }
    }

    private void addWorkingChoices(SqlSource source) {
        for (SqlDefinition definition : source.script.definitions()) {
            for (SqlOption option : definition.options) {
                if (isOffered(option.value) || standsIn(option.value)) {
                    workingChoices.add(choiceOf(option, definition, source));
                }
            }
        }
    }

    private boolean isOffered(String identifier) {
        for (FactoryClass factory : factories) {
            if (identifier.equals(factory.identifier)) {
                return true;
            }
        }
        return false;
    }

    private static List<Object> choiceOf(SqlOption option, SqlDefinition definition, SqlSource source) {
        // The name of a module is what is chosen.
        String name = definition.kind == SqlDefinition.Kind.MODULE ? "" : definition.name;
        return Arrays.asList(source.call, name, option.key);
    }
}
