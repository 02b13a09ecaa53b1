package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Lib;
import java.util.List;
import org.junit.jupiter.api.Test;

class FlinkVersionTest extends JobFixture {
    private Lib module(String artifactAndVersion) {
        return job.lib("org.apache.flink:" + artifactAndVersion)
                .classes("package org.apache.flink.formats.avro; public class Any {}");
    }

    @Test
    void formatOfAnotherMinor() {
        job.bundle(module("flink-avro:2.2.0"))
                .check()
                .has("error flink-version org.apache.flink:flink-avro")
                .says("flink-avro to 1.20.1 (pom.xml:31)");
    }

    @Test
    void anotherPatchIsInfo() {
        job.bundle(module("flink-avro:1.20.0")).check().isClean().says("Patch releases are compatible");
    }

    @Test
    void strayProvidedModuleIsOneWarningWithWhatItBrings() {
        Lib stray = module("flink-cep:1.18.1");
        job.depend(stray, Scope.PROVIDED).depend(module("flink-optimizer:1.18.1"), Scope.PROVIDED, stray);
        job.check().has("warning flink-version org.apache.flink:flink-cep");
    }

    @Test
    void testDependenciesDoNotCount() {
        job.depend(module("flink-avro:2.2.0"), Scope.TEST).check().isClean();
    }

    @Test
    void statedClusterDiffers() {
        job.settings.flinkVersion("1.19");
        job.check().has("error flink-version flink").says("runs Flink 1.19", "built for 1.20.1 (pom.xml:6)");
    }

    @Test
    void deploymentDiffersAndBothLinesAreNamed() {
        file("Dockerfile", "# the cluster\nFROM flink:1.19.1-scala_2.12-java17\n");
        job.settings.deploymentFiles(List.of("Dockerfile"));
        job.check().has("error flink-version flink").says("Dockerfile:2", "pom.xml:6");
    }

    @Test
    void anOperatorResourceIsToldItsOwnSpelling() {
        file("job.yaml", "apiVersion: flink.apache.org/v1beta1\nkind: FlinkDeployment\nspec:\n  flinkVersion: v1_19\n");
        job.settings.deploymentFiles(List.of("job.yaml"));
        job.check().says("move the cluster to v1_20");
        job.settings.flinkVersion("1.20");
        job.check().says("change it to v1_20");
    }

    @Test
    void anotherScalaIsToldToRemoveFlinksFromLib() {
        job.depend(module("flink-cep-scala_2.13:1.20.1"), Scope.PROVIDED).onCluster(module("flink-scala_2.12:1.20.1"));
        job.check().says("remove flink-scala_2.12 from lib/").doesNotSay("flink-scala_2.13");
    }

    @Test
    void privateImageIsInfo() {
        file("Dockerfile", "FROM registry.example/streaming-base:7\n");
        job.settings.deploymentFiles(List.of("Dockerfile"));
        job.check().isClean().says("what the image registry.example/streaming-base:7 holds");
    }

    @Test
    void mixedScalaSuffixes() {
        job.depend(module("flink-streaming-scala_2.12:1.20.1"), Scope.PROVIDED)
                .depend(module("flink-cep-scala_2.11:1.20.1"), Scope.PROVIDED);
        job.check().has("error flink-version org.apache.flink:flink-cep-scala_2.11");
    }

    @Test
    void suffixOfAConnectorWithNoScalaIsNoFault() {
        job.bundle(job.lib("org.apache.flink:flink-connector-redis_2.10:1.1.5")
                        .classes("package org.apache.flink.streaming.connectors.redis; public class RedisSink {}"))
                .main("new org.apache.flink.streaming.connectors.redis.RedisSink();")
                .onCluster(module("flink-scala_2.12:1.20.1"))
                .check()
                .isClean();
    }

    @Test
    void newerFlinkIsTreatedAsTheNewestKnown() {
        job.withoutPom().table("'connector'='legacy-csv'").settings.flinkVersion("3.1");
        job.check().isClean().says("does not know the cluster's Flink");
    }

    @Test
    void formatInLibOfAnotherMinor() {
        checkLib(job.libFolder("lib", module("flink-sql-avro:1.18.1")))
                .has("error flink-version org.apache.flink:flink-sql-avro");
    }
}
