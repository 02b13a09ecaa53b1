package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.testing.Job;
import io.github.flinkpackaging.testing.JobFixture;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConnectorProvidedTest extends JobFixture {
    @Test
    void isOneFindingWithTheSqlAndTheCodeThatNeedIt() {
        job.depend(job.kafka(), Scope.PROVIDED)
                .table("'connector'='kafka'")
                .members("static Object factory = new " + Job.KAFKA_FACTORY + "();");
        job.check().has("error connector-provided " + KAFKA).says("'kafka' at Job.java:5", "<clusterProvides>");
    }

    @Test
    void inHouseConnectorIsKnownByWhatItRegisters() {
        job.depend(job.lib("org.other:ledger:1").factory("org.other.Ledger", "ledger"), Scope.PROVIDED);
        job.check().has("error connector-provided org.other:ledger");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "flink-connector-base",
                "flink-connector-files",
                "flink-json",
                "flink-csv",
                "flink-table-planner_2.12"
            })
    void whatADistributionHoldsIsRightlyProvided(String artifact) {
        job.depend(
                        job.lib("org.apache.flink:" + artifact + ":1.20.1").factory("org.apache.flink.Any", "any"),
                        Scope.PROVIDED)
                .check()
                .isClean();
    }

    @ParameterizedTest
    @ValueSource(strings = {KAFKA, "org.apache.flink:flink-connector-*", "org.apache.flink:flink-sql-connector-kafka"})
    void clusterProvidesItInEitherJar(String pattern) {
        job.depend(job.kafka(), Scope.PROVIDED)
                .table("'connector'='kafka'")
                .settings
                .clusterProvides(List.of(pattern));
        job.check().isClean();
    }

    @Test
    void clusterProvidesAConnectorThatThePomLacks() {
        job.table("'connector'='kafka'")
                .settings
                .clusterProvides(List.of("org.apache.flink:flink-sql-connector-kafka"));
        job.check().isClean();
    }

    @Test
    void aJarWithNoMainClassMayLeaveItToTheJob() {
        job.depend(job.kafka(), Scope.PROVIDED)
                .source("package com.acme; public class Functions {}")
                .editJar(entries -> entries.keySet().removeAll(Set.of("META-INF/MANIFEST.MF", "com/acme/Job.class")));
        job.check().isClean().says("has scope provided");
    }

    @Test
    void realLibOverrulesClusterProvides() {
        job.depend(job.kafka(), Scope.PROVIDED).onCluster().settings.clusterProvides(List.of(KAFKA));
        job.check().has("error connector-provided " + KAFKA);
    }

    @Test
    void realLibHasIt() {
        job.depend(job.kafka(), Scope.PROVIDED)
                .onCluster(job.kafka("flink-sql-connector-kafka:3.3.0-1.20"))
                .table("'connector'='kafka'")
                .check()
                .isClean();
    }
}
