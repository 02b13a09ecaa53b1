package io.github.flinkpackaging.analysis.inventory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.build.JobJar;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.testing.Jars;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Lib;
import io.github.flinkpackaging.testing.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class JobJarValidatorTest extends JobFixture {
    private static final byte[] NOTHING = new byte[0];

    private Outcome check(Map<String, byte[]> entries) {
        Path file = Jars.write(job.folder.resolve("given.zip"), entries);
        return Outcome.of(CheckRequest.forJob(job.settings.build(), new JobJar(file, Packaging.UNKNOWN), null, null));
    }

    private void assertRefused(Map<String, byte[]> entries, String reason) {
        assertThatThrownBy(() -> check(entries))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("given.zip holds no Flink job", reason);
    }

    @Test
    void emptyZip() {
        assertRefused(Map.of(), "empty zip");
        assertRefused(Map.of("META-INF/MANIFEST.MF", NOTHING), "no class");
    }

    @Test
    void sourcesJar() {
        assertRefused(Map.of("com/acme/Job.java", NOTHING), "sources jar");
    }

    @Test
    void archiveThatWrapsTheJob() throws IOException {
        byte[] jar = Files.readAllBytes(job.table("'connector'='print'").build().job.file);
        byte[] main = Files.readAllBytes(job.folder.resolve("target/classes/com/acme/Job.class"));
        assertRefused(Map.of("target/job.jar", jar), "It wraps target/job.jar");
        assertRefused(Map.of("job.jar", jar, "classes/com/acme/Job.class", main), "It wraps job.jar");
        assertThat(check(Map.of("lib/job.jar", jar)).isClean().used()).containsExactly("print");
    }

    @Test
    void libraryThatKnowsNothingOfFlink() {
        Lib library = job.lib("org.other:text:1").classes("package org.other; public class Text {}");
        assertRefused(library.entries, "none of its classes uses Flink");
        check(library.classes(
                                "package org.other; public class Trim extends org.apache.flink.table.functions.ScalarFunction {}")
                        .entries)
                .isClean()
                .says("Not checked: the jar's own code");
    }
}
