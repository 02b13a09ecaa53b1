package io.github.flinkpackaging.flink;

import io.github.flinkpackaging.model.Coordinates;
import java.util.ArrayList;
import java.util.List;

/** A stock lib/ as Maven artifacts; see lib-artifacts.tsv. */
public final class LibArtifacts {
    private LibArtifacts() {}

    /** None for a Flink that is older than the data. */
    public static List<Coordinates> of(FlinkVersion flink) {
        List<Coordinates> artifacts = new ArrayList<>();
        for (String[] row : DataFile.rows("lib-artifacts.tsv")) {
            if (new Minors(row[0]).contains(flink)) {
                DataFile.words(row[1]).forEach(artifact -> artifacts.add(coordinates(artifact, flink)));
            }
        }
        return artifacts;
    }

    private static Coordinates coordinates(String artifact, FlinkVersion flink) {
        String[] parts = artifact.split(":", -1);
        return parts.length == 1
                ? new Coordinates(FlinkModule.GROUP, artifact, flink.release())
                : new Coordinates(parts[0], parts[1], parts[2]);
    }
}
