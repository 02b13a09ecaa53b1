package io.github.flinkpackaging.flink;

import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Versions;
import io.github.flinkpackaging.model.Wildcard;
import org.jspecify.annotations.Nullable;

/** The BOMs of well-known families of libraries; see boms.tsv. */
public final class Boms {
    private Boms() {}

    /** The BOM that sets an artifact's family to a release; null where none is known. */
    public static @Nullable Coordinates of(Coordinates member, String release) {
        for (String[] row : DataFile.rows("boms.tsv")) {
            Coordinates oldest = DataFile.coordinates(row[1]);
            if (Wildcard.matches(row[0], member.key()) && Versions.compare(release, oldest.version) >= 0) {
                return oldest.withVersion(Versions.releaseOf(release, oldest.version));
            }
        }
        return null;
    }
}
