package io.github.flinkpackaging.goals.upgrade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Lib;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;

class UpgradePlanTest extends JobFixture {
    private static final String SOURCE = "org.apache.flink.streaming.api.functions.source.SourceFunction";
    private static final String TIME = "org.apache.flink.api.common.time.Time";
    private static final String STREAM = "org.apache.flink.streaming.api.datastream.DataStream";

    private final Map<String, String> firstModules = new HashMap<>();
    private String console;
    private String page;

    private void upgrade(CheckRequest request, String to) throws IOException {
        UpgradeReport report = new UpgradeReport(UpgradeScan.of(request, UpgradeScan.target(to)));
        Path file = job.folder.resolve("target/flink-packaging/upgrade.md");
        report.write(file);
        console = String.join(
                "\n", report.lines("upgrade.md", section -> firstModules.computeIfAbsent(section, first -> "job")));
        page = Files.readString(file);
    }

    @Test
    void referencesThatAnotherModuleHasShownAreLeftToTheFile() throws IOException {
        job.source("package com.acme; " + source("Ticks"));
        assertThat(upgrade("2.2")).contains("at Ticks.java");
        firstModules.replaceAll((section, module) -> "orders");
        assertThat(upgrade("2.2"))
                .contains("They are listed above, for orders.")
                .doesNotContain("at Ticks.java");
        assertThat(page).contains("at Ticks.java");
    }

    private String upgrade(String to) throws IOException {
        CheckRequest request = job.build();
        Files.delete(request.job.file);
        upgrade(request, to);
        return console;
    }

    private static String source(String name) {
        return "public class " + name + " implements " + SOURCE + "<String> {"
                + " public void run(SourceContext<String> out) {} public void cancel() {} }";
    }

    @Test
    void jobThatUsesNothingDroppedIsToldSo() throws IOException {
        job.table("'connector' = 'datagen'");
        assertThat(upgrade("2.2"))
                .contains("job: from Flink 1.20.1 to 2.2", "The module's own code: no reference that Flink 2.2 lacks")
                .contains("needs Java 11")
                .doesNotContain("Not checked");
    }

    @Test
    void everyReferenceIsListedWithItsLineWhetherReachedOrNot() throws IOException {
        job.members("void unused() {\n" + (TIME + ".seconds(1);\n").repeat(12) + "}");
        assertThat(upgrade("2.0"))
                .contains("12 references", TIME + " is gone", "at Job.java:8, Job.java:9,", "Job.java:19");
        assertThat(page).contains("Job.java:8,", "Job.java:19");
        assertThat(upgrade("1.20.5")).contains("no reference");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Object o = org.apache.flink.table.api.TableSchema.builder(); | TableSchema moved to org.apache.flink.table.legacy.api.TableSchema
            stream.keyBy(0); | DataStream.keyBy(int[]) is gone; there is keyBy(KeySelector)
            stream.addSink(null); | addSink(SinkFunction) now uses org.apache.flink.streaming.api.functions.sink.legacy.SinkFunction
            new org.apache.flink.streaming.util.serialization.SimpleStringSchema(); | moved to org.apache.flink.api.common.serialization.SimpleStringSchema
            try { stream.print(); } catch (org.apache.flink.optimizer.CompilerException e) {} | CompilerException is gone
            """)
    void whatBecameOfIt(String statement, String told) throws IOException {
        job.compiledAgainst(
                job.lib("a:a:1")
                        .classes(
                                "package org.apache.flink.optimizer; public class CompilerException extends RuntimeException {}"));
        job.members("void use(" + STREAM + "<String> stream) { " + statement + " }");
        assertThat(upgrade("2.2")).contains(told);
    }

    @Test
    void overrideThatIsNoLongerCalled() throws IOException {
        String function = "static class F extends org.apache.flink.api.common.functions.AbstractRichFunction {\n"
                + "public void open(org.apache.flink.configuration.Configuration c) {}\n%s }";
        job.members(function.formatted(""));
        assertThat(upgrade("2.2")).contains("never called; there is open(OpenContext)\n    at Job.java:8");
        job.members(function.formatted("public void open(org.apache.flink.api.common.functions.OpenContext c) {}"));
        assertThat(upgrade("2.2")).doesNotContain("never called");
    }

    @Test
    void methodThatBecameAbstract() throws IOException {
        job.source("""
                package com.acme; import org.apache.flink.api.connector.sink2.*;
                public class Out implements Sink<String> { public SinkWriter<String> createWriter(InitContext c) { return null; } }""");
        assertThat(upgrade("2.2"))
                .contains("Sink.createWriter(WriterInitContext) is abstract, and has to be implemented");
    }

    @Test
    void librariesAreIncludedAndWhatTheyAlreadyLackIsNot() throws IOException {
        Lib optional = job.lib("org.other:optional:1").classes("package org.other; public class Optional {}");
        job.bundle(job.lib("com.acme:common:1")
                .classes("package com.acme.common; " + source("Ticks"))
                .classes(
                        List.of(optional),
                        "package com.acme.common; class Extra extends org.other.Optional { " + STREAM + "<?> s; }"));
        assertThat(upgrade("2.2"))
                .contains("Library com.acme:common:1:", "functions.source.legacy.SourceFunction\n    at Ticks.java:1")
                .doesNotContain("org.other.Optional");
    }

    @Test
    void providedCopyOfWhatLibHoldsDoesNotHideItsLoss() throws IOException {
        String lists = "org.apache.flink.shaded.guava31.com.google.common.collect";
        job.depend(
                job.lib("org.apache.flink:flink-shaded-guava:31.1-jre-17.0")
                        .classes("package " + lists + "; public class Lists {}"),
                Scope.PROVIDED);
        job.main("Object o = " + lists + ".Lists.class;");
        assertThat(upgrade("2.2")).contains("moved to org.apache.flink.shaded.guava33.com.google.common.collect.Lists");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            org.apache.flink:flink-connector-kafka:3.3.0-1.20 | 2.2 | move to org.apache.flink:flink-connector-kafka:5.0.0-2.2
            org.apache.flink:flink-sql-connector-kafka:3.3.0-1.20 | 2.0 | move to org.apache.flink:flink-sql-connector-kafka:4.0.1-2.0
            org.apache.flink:flink-connector-kafka:3.3.0-1.20 | 1.20.5 | stays
            org.apache.flink:flink-connector-kafka:3.3.0-1.20 | 2.3 | none: no build for Flink 2.3 is known to this plugin; the newest is org.apache.flink:flink-connector-kafka:5.0.0-2.2
            org.apache.flink:flink-connector-jdbc:3.3.0-1.20 | 2.2 | successor, org.apache.flink:flink-connector-jdbc-core
            org.apache.flink:flink-avro:1.20.1 | 2.2.1 | move to org.apache.flink:flink-avro:2.2.1
            org.apache.flink:flink-connector-mysql-cdc:3.5.0 | 2.2 | the cluster needs Java 17
            org.apache.flink:flink-streaming-scala_2.12:1.20.1 | 2.2 | none: Flink 2.2 no longer has this module
            org.other:flink-connector-other:1 | 2.2 | none known
            """)
    void eachConnectorGetsItsBuild(String connector, String to, String advice) throws IOException {
        job.bundle(job.lib(connector).classes("package org.other; public class Connector {}"));
        assertThat(upgrade(to)).contains(connector + " (pom.xml:31)", advice);
    }

    @Test
    void connectorInLibIsListedToo() throws IOException {
        job.onCluster(job.kafka());
        assertThat(upgrade("2.2")).contains("move to org.apache.flink:flink-connector-kafka:5.0.0-2.2");
    }

    @Test
    void replacedConnectorsOwnReferencesAreLeftToTheFile() throws IOException {
        job.bundle(job.kafka().classes("package org.other; " + source("Consumer")))
                .main("new org.other.Consumer();");
        assertThat(upgrade("2.2"))
                .contains(
                        "org.other.Consumer is built on " + SOURCE,
                        "a newer build is named above",
                        "calls into flink-connector-kafka")
                .doesNotContain("Consumer.java");
        assertThat(page).contains("Consumer.java:1");
    }

    @Test
    void moduleThatIsNotCompiledIsNotCalledFine() throws IOException {
        CheckRequest request = job.build();
        Files.delete(job.folder.resolve("target/classes/com/acme/Job.class"));
        upgrade(request, "2.2");
        assertThat(console).contains("Run mvn compile").doesNotContain("no reference");
    }

    @Test
    void whatCannotBeReadIsSaid() throws IOException {
        job.bundle(job.lib("org.other:broken:1").file("org/other/Broken.class", "no class"));
        assertThat(upgrade("2.2")).contains("Not checked\n  org.other.Broken, because it is no class file");
    }

    @Test
    void newerFlinkThanKnownIsComparedAsTheNewest() throws IOException {
        job.main(TIME + ".seconds(1);");
        assertThat(upgrade("2.9")).contains("Time is gone", "2.9 is newer than this plugin knows");
    }

    @ParameterizedTest
    @NullSource
    @ValueSource(strings = {"", "2", "latest", "1.13", "1.21"})
    void targetThatIsNoFlinkIsRefused(String to) {
        assertThatThrownBy(() -> UpgradeScan.target(to))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("-Dflink-packaging.to=");
    }

    @Test
    void theDeploymentsFlinkAndTooOldJavaAreNamed() throws IOException {
        file("Dockerfile", "FROM flink:1.20-java8\nCOPY target/job.jar usrlib/");
        file(
                "job.yaml",
                "kind: FlinkDeployment\nspec:\n  flinkVersion: v1_20\n  job: {jarURI: local:///opt/flink/usrlib/job.jar}");
        assertThat(upgrade("2.2"))
                .contains(
                        "(Dockerfile:1)\n    move to 2.2\n",
                        "(job.yaml:3)\n    move to v2_2",
                        "Today the cluster runs Java 8");
        assertThat(upgrade("1.20")).doesNotContain("Today the cluster");
    }
}
