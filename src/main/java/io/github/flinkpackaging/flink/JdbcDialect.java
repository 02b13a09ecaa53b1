package io.github.flinkpackaging.flink;

import io.github.flinkpackaging.model.Coordinates;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A dialect of Flink's JDBC connector; see dialects.tsv. */
public final class JdbcDialect {
    private static final List<String[]> ROWS = DataFile.rows("dialects.tsv");

    /** The module that the others build on, where the connector comes as several. */
    public static final String CORE = "flink-connector-jdbc-core";

    public final String family;
    public final List<String> driverClasses;

    /** {@code group:artifact}. */
    public final String driverArtifact;

    public final Coordinates driver;

    private JdbcDialect(String[] row) {
        family = row[1];
        driverClasses = DataFile.words(row[2]);
        driver = DataFile.coordinates(row[3]);
        driverArtifact = driver.key();
    }

    public static List<JdbcDialect> all() {
        return ROWS.stream().map(JdbcDialect::new).collect(Collectors.toList());
    }

    /** Whether a {@code group:artifact} is a well-known JDBC driver, under any group. */
    public static boolean isDriver(String artifact) {
        return ROWS.stream().anyMatch(row -> artifact.contains(":" + row[3].split(":", -1)[1]));
    }

    public static @Nullable JdbcDialect of(String url) {
        for (String[] row : ROWS) {
            if (url.startsWith(row[0])) {
                return new JdbcDialect(row);
            }
        }
        return null;
    }
}
