package io.github.flinkpackaging.flink;

import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Names;
import java.util.List;
import java.util.stream.Collectors;

/** The artifacts to add for a class that no dependency of the job holds; see libraries.tsv and dialects.tsv. */
public final class KnownLibraries {
    static final String HADOOP_CLASS = "org/apache/hadoop/conf/Configuration";

    private static final List<String[]> ROWS = DataFile.rows("libraries.tsv");

    private KnownLibraries() {}

    public static List<Coordinates> hadoop() {
        return holding(HADOOP_CLASS);
    }

    /** Takes an internal or a dotted name. Empty where the class is not known. */
    public static List<Coordinates> holding(String className) {
        String name = Names.dotted(className);
        for (String[] row : ROWS) {
            if (name.startsWith(row[0])) {
                return DataFile.words(row[1]).stream()
                        .map(DataFile::coordinates)
                        .collect(Collectors.toList());
            }
        }
        return JdbcDialect.all().stream()
                .filter(dialect -> dialect.driverClasses.contains(name))
                .map(dialect -> dialect.driver)
                .collect(Collectors.toList());
    }
}
