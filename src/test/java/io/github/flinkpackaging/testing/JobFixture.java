package io.github.flinkpackaging.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.flinkpackaging.analysis.request.CheckRequest;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a well-packaged job to spoil. */
public abstract class JobFixture {
    protected static final String KAFKA = "org.apache.flink:flink-connector-kafka";

    protected Job job;

    @BeforeEach
    final void createJob(@TempDir Path folder) {
        job = new Job(folder);
    }

    protected final Outcome checkLib(Path... folders) {
        return Outcome.of(CheckRequest.forLib(
                job.settings
                        .clusterLibs(Arrays.stream(folders).map(Path::toString).toList())
                        .build(),
                null));
    }

    /** Writes a file beside the job's pom. */
    protected final Path file(String name, String text) {
        return Jars.write(job.folder.resolve(name), text.getBytes(UTF_8));
    }
}
