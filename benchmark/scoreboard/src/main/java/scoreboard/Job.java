package scoreboard;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;

/**
 * A job that runs to its end, as its folder describes it.
 *
 * @param group the row of the table that it counts for
 * @param drops how many of its dependencies are dropped, one at a time
 * @param pins the other versions to try, one at a time
 */
record Job(
        Path folder,
        String group,
        String flink,
        String java,
        int drops,
        boolean needsKafka,
        List<Dependency> dependencies,
        List<Dependency> pins) {
    static final String FILE = "job.properties";

    static Job read(Path folder) throws IOException {
        Properties job = new Properties();
        try (Reader in = Files.newBufferedReader(folder.resolve(FILE))) {
            job.load(in);
        }
        return new Job(
                folder,
                job.getProperty("group"),
                job.getProperty("flink"),
                job.getProperty("java"),
                Integer.parseInt(job.getProperty("drops")),
                Boolean.parseBoolean(job.getProperty("kafka")),
                list(job.getProperty("dependencies")),
                list(job.getProperty("pins")));
    }

    String name() {
        return folder.getFileName().toString();
    }

    private static List<Dependency> list(String text) {
        return Stream.of(text.strip().split("\\s+")).map(Dependency::parse).toList();
    }
}
