package io.github.flinkpackaging.rules.failure;

import io.github.flinkpackaging.analysis.facts.SqlRequirements;
import io.github.flinkpackaging.analysis.facts.TableFacts;
import io.github.flinkpackaging.flink.ObservedFailure;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.SourceLocation;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An option of a table that Flink does not know, beside the nearest one that it does. */
public final class MisspeltOption {
    private static final int MOST_SHOWN = 10;

    private final String key;
    private final @Nullable String meant;

    /** Null where the SQL that was read does not have it. */
    public final @Nullable SourceLocation location;

    private MisspeltOption(String key, @Nullable String meant, @Nullable SourceLocation location) {
        this.key = key;
        this.meant = meant;
        this.location = location;
    }

    /** Flink names an option that it does not know, unless that leaves out one that it requires. */
    public static List<MisspeltOption> in(ObservedFailure failure, TableFacts facts) {
        List<SqlRequirements.Table> tables = facts.requirements.wholeTables;
        List<MisspeltOption> found = new ArrayList<>();
        List<String> supported = failure.listedUnder("Supported options:");
        for (String key : failure.listedUnder("Unsupported options:")) {
            SourceLocation location = tables.stream()
                    .filter(table -> failure.telling.firstLine().contains("'" + table.connector + "'"))
                    .map(table -> table.keys.get(key))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
            found.add(new MisspeltOption(key, nearest(key, supported), location));
        }
        for (String required : failure.listedUnder("Missing required options are:")) {
            for (SqlRequirements.Table table : tables) {
                table.keys.forEach((key, location) -> {
                    if (!table.keys.containsKey(required) && nearest(key, List.of(required)) != null) {
                        found.add(new MisspeltOption(key, required, location));
                    }
                });
            }
        }
        return found.subList(0, Math.min(found.size(), MOST_SHOWN));
    }

    /** A key may also lack its prefix, as bootstrap.servers does. */
    private static @Nullable String nearest(String key, List<String> candidates) {
        String near = Names.nearest(key, candidates);
        return near != null
                ? near
                : candidates.stream()
                        .filter(each -> each.endsWith("." + key))
                        .findFirst()
                        .orElse(null);
    }

    public static String correction(List<MisspeltOption> options) {
        return options.stream()
                .map(option -> option.meant == null
                        ? "remove '" + option.key + "'"
                        : "write '" + option.meant + "' for '" + option.key + "'")
                .distinct()
                .collect(Collectors.joining(", and "));
    }
}
