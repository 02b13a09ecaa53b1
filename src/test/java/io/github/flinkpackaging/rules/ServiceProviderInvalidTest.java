package io.github.flinkpackaging.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.testing.Flink;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Lib;
import io.github.flinkpackaging.testing.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServiceProviderInvalidTest extends JobFixture {
    private static final String BLACKHOLE = "org.apache.flink.connector.blackhole.table.BlackHoleTableSinkFactory";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            public class Sink {}|does not implement Factory
            class Sink extends %s {}|is not public
            public abstract class Sink extends %s {}|is abstract
            public class Sink extends %s { public Sink(int size) {} }|no public constructor
            public class Sink extends %s { Sink() {} }|no public constructor
            """)
    void unusableClass(String declaration, String cause) {
        job.source("package com.acme; " + declaration.replace("%s", BLACKHOLE))
                .resource(Flink.FACTORIES, "com.acme.Sink")
                .table("'connector'='print'");
        job.check().has("error service-provider-invalid com.acme.Sink").says(cause);
    }

    @Test
    void typoIsOneFindingWithTheNearName() {
        job.source(Flink.factory("com.acme.Ledger", "ledger", ""))
                .resource(Flink.FACTORIES, "com.acme.Legder")
                .table("'connector'='ledger'");
        job.check().has("error service-provider-invalid com.acme.Legder").says("correct the name to com.acme.Ledger");
    }

    @Test
    void nestedClassWithADot() {
        job.members("public static class Sink extends " + BLACKHOLE + " {}")
                .resource(Flink.FACTORIES, "com.acme.Job.Sink")
                .table("'connector'='print'");
        job.check().has("error service-provider-invalid com.acme.Job.Sink").says("com.acme.Job$Sink");
    }

    @Test
    void minimizedAway() {
        job.bundle(job.kafka())
                .table("'connector'='kafka'")
                .packagedBy(Packaging.Tool.SHADE, Packaging.Feature.MINIMIZES)
                .editJar(entries -> entries.keySet().removeIf(name -> name.contains("kafka")));
        job.check().has("error service-provider-invalid " + KAFKA).says("minimizeJar");
    }

    @Test
    void relocatedWithoutTheTransformer() {
        Lib moved = job.lib("moved:ledger:1").factory("shaded.other.Ledger", "ledger");
        job.bundle(job.lib("org.other:ledger:1").factory("org.other.Ledger", "ledger"))
                .table("'connector'='ledger'")
                .withoutTransformer()
                .relocating("org.other", "shaded.other")
                .editJar(entries -> {
                    entries.remove("org/other/Ledger.class");
                    entries.put("shaded/other/Ledger.class", moved.entries.get("shaded/other/Ledger.class"));
                });
        job.check()
                .has("error service-provider-invalid org.other:ledger")
                .says("shaded.other.Ledger", "ServicesResourceTransformer");

        job.editJar(entries -> entries.putAll(moved.entries)).check().isClean();
    }

    @Test
    void shippedThatWayByAnUnrelatedDependencyIsOneInfo() {
        job.bundle(job.lib("org.other:db:1")
                .classes("package org.other; public class Db {}")
                .file("META-INF/services/java.sql.Driver", "org.other.Gone\norg.other.AlsoGone"));
        Outcome outcome = job.check().isClean().says("shipped that way", "org.other.AlsoGone");
        assertThat(outcome.result.findings())
                .filteredOn(finding -> finding.rule == RuleId.SERVICE_PROVIDER_INVALID)
                .hasSize(1);
    }

    @Test
    void executorWithoutItsClassStopsEveryJob() {
        job.resource("META-INF/services/org.apache.flink.core.execution.PipelineExecutorFactory", "com.acme.Gone")
                .check()
                .has("error service-provider-invalid com.acme.Gone");
    }

    @Test
    void providerWhoseClassIsOnTheClusterIsFine() {
        job.resource(Flink.FACTORIES, BLACKHOLE + "\norg.apache.flink.formats.json.JsonFormatFactory")
                .table("'connector'='print'")
                .check()
                .isClean();
    }

    @Test
    void staleLineOfTheLegacyFileMattersOnlyToAJobThatAsksForIt() {
        job.resource("META-INF/services/org.apache.flink.table.factories.TableFactory", "com.acme.Gone");
        job.table("'connector'='print'").check().has("warning service-provider-invalid com.acme.Gone");
        job.main("tables.executeSql(\"CREATE CATALOG c WITH ('type'='generic_in_memory')\");")
                .check()
                .has("error service-provider-invalid com.acme.Gone");
    }
}
