package io.github.flinkpackaging.flink;

import io.github.flinkpackaging.model.Coordinates;
import java.util.List;
import java.util.stream.Collectors;

/** The jars of a stock lib/ as Maven artifacts; see lib-artifacts.tsv. */
public final class LibArtifacts {
    /** The only jars in lib/ that are not Flink's own. */
    private static final String LOG4J = "org.apache.logging.log4j";

    private LibArtifacts() {}

    /** What stands in for one of {@link StockDistribution#jars}. */
    public static List<Coordinates> of(Coordinates jar, FlinkVersion flink) {
        for (String[] row : DataFile.rows("lib-artifacts.tsv")) {
            if (row[1].equals(jar.artifact) && new MinorRange(row[0]).contains(flink)) {
                return DataFile.words(row[2]).stream()
                        .map(name -> coordinates(name, flink))
                        .collect(Collectors.toList());
            }
        }
        return List.of(
                jar.group.isEmpty()
                        ? new Coordinates(LOG4J, jar.artifact, jar.version)
                        : coordinates(jar.artifact, flink));
    }

    private static Coordinates coordinates(String artifact, FlinkVersion flink) {
        String[] parts = artifact.split(":", -1);
        return parts.length == 1
                ? new Coordinates(FlinkModule.GROUP, artifact, flink.release())
                : new Coordinates(parts[0], parts[1], parts[2]);
    }
}
