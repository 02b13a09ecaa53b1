package io.github.flinkpackaging.rules;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.testing.Flink;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JarUnreadableTest extends JobFixture {
    private static final String FINDING = "error jar-unreadable target/job.jar";

    @Test
    void truncatedJar() throws IOException {
        CheckRequest request = job.build();
        Files.write(request.job.file, Arrays.copyOf(Files.readAllBytes(request.job.file), 100));
        Outcome.of(request).has(FINDING).says("truncated", "Nothing else was checked");
    }

    @ParameterizedTest
    @CsvSource({"'', it is empty", "plain text, no zip file", "<!DOCTYPE html><html>, error page"})
    void fileThatIsNoZip(String content, String cause) throws IOException {
        CheckRequest request = job.build();
        Files.writeString(request.job.file, content);
        Outcome.of(request).has(FINDING).says(cause);
    }

    @Test
    void missingJarIsBadInput() throws IOException {
        CheckRequest request = job.build();
        Files.delete(request.job.file);
        assertThatThrownBy(() -> Outcome.of(request))
                .isInstanceOf(InvalidInputException.class)
                .hasMessage("The jar target/job.jar does not exist.");
    }

    @Test
    void damagedEntryThatIsNeeded() throws IOException {
        CheckRequest request =
                job.resource(Flink.FACTORIES, "# nothing to see here at all\n").build();
        byte[] jar = Files.readAllBytes(request.job.file);
        jar[new String(jar, ISO_8859_1).indexOf(Flink.FACTORIES) + Flink.FACTORIES.length() + 8] ^= 0x55;
        Files.write(request.job.file, jar);
        Outcome.of(request).has(FINDING + "!/" + Flink.FACTORIES);
    }

    @Test
    void entryPastTheLimit() {
        job.editJar(entries -> entries.put(Flink.FACTORIES, new byte[2 << 20]))
                .check()
                .has(FINDING + "!/" + Flink.FACTORIES)
                .says("limit of 1 MiB");
    }

    @Test
    void errorPageInLibIsOneFindingWithTheSqlThatNeedsIt() {
        job.onCluster().table("'connector'='kafka'");
        file("lib/flink-sql-connector-kafka-3.3.0-1.20.jar", "<html>404 Not Found</html>");
        job.check()
                .has("error jar-unreadable lib/flink-sql-connector-kafka-3.3.0-1.20.jar")
                .says("error page", "The job uses 'kafka'");
    }

    @Test
    void launcherScriptManyEntriesAndModuleInfoAreOrdinary() throws IOException {
        CheckRequest request = job.bundle(job.kafka())
                .table("'connector'='kafka'")
                .editJar(entries -> {
                    entries.put("module-info.class", new byte[3]);
                    IntStream.range(0, 66_000).forEach(i -> entries.put("data/" + i, new byte[0]));
                })
                .build();
        Outcome.of(request).isClean();

        request = job.editJar(entries -> entries.keySet().removeIf(name -> name.startsWith("data/")))
                .build();
        byte[] jar = Files.readAllBytes(request.job.file);
        Files.writeString(request.job.file, "#!/bin/sh\nexec java -jar $0\n");
        Files.write(request.job.file, jar, StandardOpenOption.APPEND);
        assertThat(Outcome.of(request).isClean().used()).containsExactly("kafka");
    }
}
