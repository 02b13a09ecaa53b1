package io.github.flinkpackaging.flink;

import io.github.flinkpackaging.model.Names;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** A place where the smoke test has to know or change what Flink does; see smoke-hooks.tsv. */
public final class SmokeHook {
    public enum Kind {
        PICKS_EXECUTOR,
        RUNS_JOB,
        STARTS_TASK,
        FAILS_JOB,
        MAKES_FOLDER
    }

    public final Kind kind;

    /** An internal name. */
    public final String className;

    public final String method;

    private SmokeHook(String[] row) {
        kind = Kind.valueOf(row[0].toUpperCase(Locale.ROOT).replace('-', '_'));
        className = Names.internal(row[1]);
        method = row[2];
    }

    public static List<SmokeHook> all() {
        return DataFile.rows("smoke-hooks.tsv").stream().map(SmokeHook::new).collect(Collectors.toList());
    }
}
