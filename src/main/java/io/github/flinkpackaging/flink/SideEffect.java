package io.github.flinkpackaging.flink;

import io.github.flinkpackaging.model.Names;
import java.util.List;
import java.util.stream.Collectors;

/** A place where Flink acts on the world without asking for an executor; see side-effects.tsv. */
public final class SideEffect {
    /** False where it only makes a folder. */
    public final boolean runsJob;

    /** An internal name. */
    public final String className;

    public final String method;

    private SideEffect(String[] row) {
        runsJob = row[0].equals("runs-job");
        className = Names.internal(row[1]);
        method = row[2];
    }

    public static List<SideEffect> all() {
        return DataFile.rows("side-effects.tsv").stream().map(SideEffect::new).collect(Collectors.toList());
    }
}
