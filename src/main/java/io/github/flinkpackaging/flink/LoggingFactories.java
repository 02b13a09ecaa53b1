package io.github.flinkpackaging.flink;

import io.github.flinkpackaging.model.Names;
import java.util.Set;
import java.util.stream.Collectors;

/** The classes that make loggers, which Flink takes from lib/ first; see logging-factories.tsv. */
public final class LoggingFactories {
    private static final Set<String> ALL = DataFile.rows("logging-factories.tsv").stream()
            .map(row -> Names.internal(row[0]))
            .collect(Collectors.toSet());

    private LoggingFactories() {}

    public static boolean include(String className) {
        return ALL.contains(className);
    }
}
