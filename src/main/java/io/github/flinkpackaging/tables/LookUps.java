package io.github.flinkpackaging.tables;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.flink.Catalogue;
import io.github.flinkpackaging.flink.FactoryRole;
import io.github.flinkpackaging.model.Place;
import io.github.flinkpackaging.snapshot.Demands;
import io.github.flinkpackaging.snapshot.Factory;
import io.github.flinkpackaging.snapshot.Need;
import io.github.flinkpackaging.snapshot.Use;
import io.github.flinkpackaging.sql.Definition;
import io.github.flinkpackaging.sql.Option;
import io.github.flinkpackaging.sql.Placeholders;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Records each identifier that Flink will look up, or that it is not known. */
final class LookUps {
    private final List<Factory> factories;
    private final Placeholders placeholders;
    private final Demands.Builder demands;
    private final Set<List<Object>> recorded = new HashSet<>();

    private final Set<String> unrunFiles = new HashSet<>();

    /** The places of the identifiers that only run time knows, by role. */
    final Map<FactoryRole, Set<Place>> unknown = new EnumMap<>(FactoryRole.class);

    final Set<Place> unknownFunctions = new LinkedHashSet<>();

    /** The options of each call that a condition picks between, and of which one at least may work. */
    private final Set<List<Object>> workingChoices = new HashSet<>();

    LookUps(List<Factory> factories, JobSql sql, Demands.Builder demands) {
        this.factories = factories;
        this.demands = demands;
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

    /** Whether a factory at hand or a well-known one has an identifier. */
    boolean isIdentifier(String value) {
        return isOffered(value)
                || !Catalogue.entries(value, FactoryRole.FACTORY).isEmpty();
    }

    /** The need of an option, in a declaration with the given need. */
    Need needOf(Option option, Definition definition, SqlSource source, Need declared) {
        boolean hasWorkingRival =
                source.chosen.contains(option) && workingChoices.contains(choiceOf(option, definition, source));
        return hasWorkingRival ? declared.atMost(Need.POSSIBLE) : declared;
    }

    void add(Use use) {
        Place place = requireNonNull(use.place);
        if (use.role != FactoryRole.DIALECT && standsIn(use.identifier)) {
            addUnknown(use.role, place, use.need);
        } else if (recorded.add(List.of(use.identifier, use.role, use.kinds, place, use.need))) {
            // Code can yield one text in several forms.
            demands.uses.add(use);
        }
    }

    void addUnknown(FactoryRole role, Place place, Need need) {
        if (need != Need.OPTIONAL && !unrunFiles.contains(place.path)) {
            unknown.putIfAbsent(role, new LinkedHashSet<>());
            requireNonNull(unknown.get(role)).add(place);
        }
    }

    private void addWorkingChoices(SqlSource source) {
        for (Definition definition : source.script.definitions()) {
            for (Option option : definition.options) {
                if (isOffered(option.value) || standsIn(option.value)) {
                    workingChoices.add(choiceOf(option, definition, source));
                }
            }
        }
    }

    private boolean isOffered(String identifier) {
        for (Factory factory : factories) {
            if (identifier.equals(factory.identifier)) {
                return true;
            }
        }
        return false;
    }

    private static List<Object> choiceOf(Option option, Definition definition, SqlSource source) {
        // The name of a module is what is chosen.
        String name = definition.kind == Definition.Kind.MODULE ? "" : definition.name;
        return Arrays.asList(source.call, name, option.key);
    }
}
