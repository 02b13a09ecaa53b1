package io.github.flinkpackaging.flink;

import io.github.flinkpackaging.model.Names;
import java.util.List;
import java.util.stream.Collectors;

/** A type that Flink knows by its name, so that a relocation hides it; see looked-up-types.tsv. Names are internal names. */
public final class LookedUpType {
    public final String className;

    /** What the job's own code names, before any relocation, where the type matters to it. */
    public final String sign;

    public final boolean isFatal;
    public final String consequence;

    private LookedUpType(String[] row) {
        className = Names.internal(row[0]);
        sign = Names.internal(row[1]);
        isFatal = row[2].equals("fails");
        consequence = row[3];
    }

    public static List<LookedUpType> all() {
        return DataFile.rows("looked-up-types.tsv").stream()
                .map(LookedUpType::new)
                .collect(Collectors.toList());
    }
}
