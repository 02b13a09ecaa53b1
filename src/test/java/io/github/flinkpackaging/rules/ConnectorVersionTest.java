package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.testing.Flink;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Lib;
import io.github.flinkpackaging.testing.Outcome;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class ConnectorVersionTest extends JobFixture {
    @Test
    void suggestsTheBuildThatExists() {
        job.bundle(job.kafka("flink-connector-kafka:3.2.0-1.19"))
                .check()
                .has("error connector-version " + KAFKA)
                .says("to 3.4.0-1.20 (pom.xml:31)");
    }

    @Test
    void suggestsAnotherArtifactWhereTheMinorIsInTheName() {
        job.bundle(job.lib("org.apache.iceberg:iceberg-flink-runtime-1.18:1.7.1")
                .factory("org.apache.iceberg.flink.Tables", "iceberg"));
        job.check()
                .has("error connector-version org.apache.iceberg:iceberg-flink-runtime-1.18")
                .says("<artifactId>iceberg-flink-runtime-1.20</artifactId>");
    }

    @Test
    void olderMinorWithNoKnownBuildIsAWarningThatSaysItLinks() {
        job.bundle(job.lib("org.other:flink-connector-ledger:1.0.0-1.18").factory("org.other.Ledger", "ledger"))
                .table("'connector'='ledger'");
        job.check()
                .has("warning connector-version org.other:flink-connector-ledger")
                .says("Everything that the job reaches in it links", "no build for Flink 1.20 is known");
    }

    @Test
    void aBreakTurnsThatWarningIntoAnError() {
        Lib older = job.lib("org.apache.flink:flink-core:1.18.1")
                .classes("package org.apache.flink.util; public class Preconditions { public static void gone() {} }");
        job.bundle(job.lib("org.other:flink-connector-ledger:1.0.0-1.18")
                        .classes(
                                List.of(older),
                                Flink.factory(
                                        "org.other.Ledger", "ledger", "org.apache.flink.util.Preconditions.gone();"))
                        .file(Flink.FACTORIES, "org.other.Ledger"))
                .table("'connector'='ledger'");
        job.check()
                .has("error connector-version org.other:flink-connector-ledger")
                .says("NoSuchMethodError: org.apache.flink.util.Preconditions.gone()");
    }

    @Test
    void newerMinorIsAnErrorAndNoBuildIsInvented() {
        job.bundle(job.lib("org.other:flink-connector-ledger:1.0.0-2.0").factory("org.other.Ledger", "ledger"));
        job.check()
                .has("error connector-version org.other:flink-connector-ledger")
                .doesNotSay("1.0.0-1.20");
    }

    @Test
    void connectorInLib() {
        checkLib(job.libFolder("lib", job.kafka("flink-sql-connector-kafka:3.2.0-1.19")))
                .has("error connector-version org.apache.flink:flink-sql-connector-kafka");
    }

    @Test
    void oneJarByItself() {
        Path jar = job.kafka().jar();
        Outcome.of(CheckRequest.forLib(job.settings.flinkVersion("1.20").build(), jar))
                .isClean();
        Outcome.of(CheckRequest.forLib(job.settings.flinkVersion("2.2").build(), jar))
                .has("error connector-version " + KAFKA);
    }
}
