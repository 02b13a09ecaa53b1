package io.github.flinkpackaging.flink;

import io.github.flinkpackaging.model.Coordinates;
import java.util.HashSet;
import java.util.Set;

/** The libraries that only compilers and checkers read; see annotation-libraries.tsv. */
public final class AnnotationLibraries {
    private static final Set<String> KEYS = new HashSet<>();

    static {
        for (String[] row : DataFile.rows("annotation-libraries.tsv")) {
            KEYS.add(row[0]);
        }
    }

    private AnnotationLibraries() {}

    public static boolean include(Coordinates artifact) {
        return KEYS.contains(artifact.key());
    }
}
