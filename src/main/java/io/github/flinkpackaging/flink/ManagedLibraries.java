package io.github.flinkpackaging.flink;

import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Names;
import java.util.List;

/** The libraries that exist only for a managed Flink service, which supplies them; see managed-libraries.tsv. */
public final class ManagedLibraries {
    private static final List<String[]> ROWS = DataFile.rows("managed-libraries.tsv");

    private ManagedLibraries() {}

    public static boolean include(Coordinates artifact) {
        return ROWS.stream().anyMatch(row -> row[0].equals(artifact.key()));
    }

    public static boolean hold(String className) {
        for (String[] row : ROWS) {
            if (className.startsWith(Names.internal(row[1]))) {
                return true;
            }
        }
        return false;
    }
}
