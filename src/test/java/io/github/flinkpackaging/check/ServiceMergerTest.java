package io.github.flinkpackaging.check;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.read.archive.JarRewriter;
import io.github.flinkpackaging.testing.Flink;
import io.github.flinkpackaging.testing.Jars;
import io.github.flinkpackaging.testing.Job;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Lib;
import io.github.flinkpackaging.testing.Outcome;
import io.github.flinkpackaging.testing.Signer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ServiceMergerTest extends JobFixture {
    private static final String LEDGER = "org.other.Ledger\n";

    @BeforeEach
    void loseKafka() {
        job.bundle(job.lib("org.other:ledger:1").factory("org.other.Ledger", "ledger"))
                .bundle(job.kafka())
                .table("'connector'='kafka'")
                .withoutTransformer();
    }

    private static String merge(CheckRequest request) throws IOException {
        ServiceMerger.merge(request);
        return Jars.text(request.job.file, Flink.FACTORIES);
    }

    private static List<String> otherEntries(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream()
                    .map(entry -> entry.getName() + " " + entry.getTime()
                            + (entry.getName().equals(Flink.FACTORIES)
                                    ? ""
                                    : " " + entry.getCrc() + " " + entry.getCompressedSize()))
                    .toList();
        }
    }

    @Test
    void fixesTheJarAndKeepsEverythingElse() throws IOException {
        CheckRequest request = job.build();
        List<String> before = otherEntries(request.job.file);

        assertThat(merge(request)).isEqualTo(LEDGER + Job.KAFKA_FACTORY + "\n");

        Outcome.of(request).isClean();
        assertThat(otherEntries(request.job.file)).isEqualTo(before);
        assertThat(request.job.file.getParent().toFile().list()).containsExactlyInAnyOrder("classes", "job.jar");
    }

    @Test
    void isReproducibleAndASecondRunChangesNothing() throws IOException {
        job.editJar(entries -> entries.remove(Flink.FACTORIES));
        CheckRequest request = job.build();
        merge(request);
        byte[] first = Files.readAllBytes(request.job.file);
        merge(request);
        assertThat(request.job.file).hasBinaryContent(first);
        merge(job.build());
        assertThat(request.job.file).hasBinaryContent(first);
    }

    @Test
    void keepsALauncherScript() throws IOException {
        CheckRequest request = job.build();
        byte[] jar = Files.readAllBytes(request.job.file);
        Files.writeString(request.job.file, "#!/bin/sh\n");
        Files.write(request.job.file, jar, StandardOpenOption.APPEND);

        assertThat(merge(request)).contains(Job.KAFKA_FACTORY);
        assertThat(Files.readString(request.job.file, ISO_8859_1)).startsWith("#!/bin/sh\nPK");

        // The rewritten jar's offsets count the script, as those of zip -A do.
        JarRewriter.put(request.job.file, new TreeMap<>(Map.of("added", new byte[1])));
        assertThat(Files.readString(request.job.file, ISO_8859_1)).startsWith("#!/bin/sh\nPK");
    }

    @Test
    void addsNoLineThatWouldBreakTheJob() throws IOException {
        Lib absent = job.lib("org.gone:gone:1").classes("package org.gone; public class Gone {}");
        job.bundle(job.lib("org.apache.flink:flink-table-planner_2.12:1.20.1")
                        .factory("org.apache.flink.table.planner.delegation.DefaultPlannerFactory", "default"))
                .bundle(job.lib("org.other:rival:1").factory("org.other.Rival", "print"))
                .bundle(job.lib("org.other:unready:1")
                        .classes(
                                List.of(absent),
                                Flink.factory("org.other.Unready", "unready", "")
                                        .replace("public String", "Object field = new org.gone.Gone(); public String"))
                        .file(Flink.FACTORIES, "org.other.Unready\norg.other.Absent"));
        assertThat(merge(job.build())).isEqualTo(LEDGER + Job.KAFKA_FACTORY + "\n");
    }

    @Test
    void refusesASignedJar() throws Exception {
        CheckRequest request = job.build();
        Signer.sign(request.job.file);
        byte[] signed = Files.readAllBytes(request.job.file);
        assertThatThrownBy(() -> merge(request))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("is signed");
        assertThat(request.job.file).hasBinaryContent(signed);
    }

    @Test
    void aFailureLeavesTheOldJarWhole() throws IOException {
        CheckRequest request = job.build();
        byte[] before = Files.readAllBytes(request.job.file);
        file("target/job.jar.merging/in-the-way", "");
        assertThatThrownBy(() -> merge(request))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("is unchanged");
        assertThat(request.job.file).hasBinaryContent(before);
    }
}
