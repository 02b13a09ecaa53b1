package io.github.flinkpackaging.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.goals.smoke.SmokeOptions;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import io.github.flinkpackaging.testing.Flink;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Lib;
import io.github.flinkpackaging.testing.Outcome;
import io.github.flinkpackaging.testing.RealFlink;
import io.github.flinkpackaging.testing.Signer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whichever finding is accepted, and however, the faults beside it are still found. */
class AcceptedFindingsTest extends JobFixture {
    private static final String SECOND_FAULTS = """
            tables.executeSql("CREATE TABLE second (id INT) WITH ('connector'='nothing')");
            tables.from("second");
            new org.gone.Gone();""";
    private static final List<String> SECOND_FINDINGS =
            List.of("factory-not-found:nothing", "linkage:org.gone.Gone:unexplained");

    private String firstStatements = "";

    @ParameterizedTest
    @MethodSource("io.github.flinkpackaging.rules.finding.RuleId#configurable")
    void aRuleHidesNoOtherFault(RuleId rule) throws Exception {
        spoil(rule);
        holdsSecondFaultsBeside(rule);
    }

    @ParameterizedTest
    @ValueSource(strings = {"com.acme.Old", "com.acme.Helper"})
    void theManifestsMainClassHidesNoOtherFault(String named) {
        job.source("package com.acme; public class Helper {}")
                .editJar(entries ->
                        entries.put("META-INF/MANIFEST.MF", ("Main-Class: " + named + "\n").getBytes(UTF_8)));
        holdsSecondFaultsBeside(RuleId.MAIN_CLASS);
    }

    @Test
    void aMissingSupertypeHidesNoFaultInTheJobsClass() {
        job.depend(job.lib("org.base:base:1").classes("package org.base; public class Base {}"), Scope.PROVIDED)
                .compiledAgainst(gone())
                .members("static class Step extends org.base.Base { Step() { new org.gone.Gone(); } }")
                .main("new Step();");
        Outcome.of(job.build(), new Policy(null, null).ignore("linkage", "org.base:base", null))
                .has("error linkage org.gone.Gone");
    }

    @Test
    void aLibraryForANewerJavaHidesNoFaultBehindIt() {
        job.release(11)
                .bundle(
                        job.lib("org.other:tool:1")
                                .classes(
                                        17,
                                        List.of(gone()),
                                        List.of(
                                                "package org.other; public class Tool { public static void run() { new org.gone.Gone(); } }")))
                .main("org.other.Tool.run();")
                .settings
                .clusterJava("11");
        Outcome.of(job.build(), new Policy(null, Map.of("java-version", "off"))).has("error linkage org.other:tool");
    }

    private void holdsSecondFaultsBeside(RuleId rule) {
        CheckResult alone =
                run(job.main("tables.listTables(); " + firstStatements).build(), rule, new Policy(null, null));
        Finding first = alone.findings().stream()
                .filter(finding -> finding.rule == rule && finding.severity != Severity.INFO)
                .findFirst()
                .orElseThrow();
        BaselineFile baseline = BaselineFile.in(job.folder);
        baseline.record(List.of(alone));
        assertThat(baseline.read().applyTo(alone).jarResults.get(0).problems()).isEmpty();

        CheckRequest request = job.compiledAgainst(gone())
                .main(firstStatements + SECOND_FAULTS)
                .build();
        CheckResult recorded = baseline.read().applyTo(run(request, rule, new Policy(null, null)));
        assertThat(ids(recorded)).containsAll(SECOND_FINDINGS).doesNotContain(first.id);
        Policy ignoring = new Policy(null, null).ignore(rule.id(), first.subject, null);
        assertThat(ids(run(request, rule, ignoring))).containsAll(SECOND_FINDINGS);
        List<String> ofOtherRules = new ArrayList<>(SECOND_FINDINGS);
        ofOtherRules.removeIf(id -> id.startsWith(rule.id()));
        assertThat(ids(run(request, rule, new Policy(null, Map.of(rule.id(), "off")))))
                .containsAll(ofOtherRules);
    }

    private static CheckResult run(CheckRequest request, RuleId rule, Policy policy) {
        return rule == RuleId.SMOKE
                ? RealFlink.smoke(request, new SmokeOptions(List.of(), null, null, null), policy).result
                : Outcome.of(request, policy).result;
    }

    private static List<String> ids(CheckResult result) {
        return result.failures().stream().map(finding -> finding.id).toList();
    }

    private Lib gone() {
        return job.lib("org.gone:gone:1").classes("package org.gone; public class Gone {}");
    }

    private void use(String connector) {
        firstStatements = "tables.executeSql(\"CREATE TABLE t (id INT) WITH ('connector'='%s')\"); tables.from(\"t\");"
                .formatted(connector);
    }

    private void addStaleSignature() throws Exception {
        Path signed = job.lib("org.crypto:provider:1")
                .classes("package org.crypto; public class Cipher {}")
                .jar();
        Signer.sign(signed);
        try (ZipFile zip = new ZipFile(signed.toFile())) {
            for (String name : List.of("META-INF/TEST.SF", "META-INF/TEST.EC")) {
                byte[] content = zip.getInputStream(zip.getEntry(name)).readAllBytes();
                job.editJar(entries -> entries.put(name, content));
            }
        }
    }

    private void spoil(RuleId rule) throws Exception {
        switch (rule) {
            case JAR_UNREADABLE -> {
                job.onCluster();
                file("lib/broken.jar", "cut short");
            }
            case JAR_SIGNATURE -> addStaleSignature();
            case JAR_DUPLICATE_ENTRY -> job.resource("app.conf", "a").duplicating("app.conf", "b");
            case MAIN_CLASS -> file("job.yaml", """
                        kind: FlinkDeployment
                        spec:
                          image: flink:1.20.1-java17
                          job: {jarURI: "https://jars.example/job.jar", entryClass: com.acme.Old}
                        """);
            case FLINK_VERSION -> job.settings.flinkVersion("1.19");
            case CONNECTOR_PROVIDED -> job.depend(job.kafka(), Scope.PROVIDED);
            case CONNECTOR_NOT_BUNDLED -> job.depend(job.kafka(), Scope.COMPILE).packagedBy(Packaging.Tool.NONE);
            case CONNECTOR_MIXED -> job.bundle(job.kafka()).bundle(job.kafka("flink-sql-connector-kafka:3.3.0-1.20"));
            case CLUSTER_SHADOWING ->
                job.bundle(job.kafka("flink-connector-kafka:3.4.0-1.20")).onCluster(job.kafka());
            case CONNECTOR_VERSION -> job.bundle(job.kafka("flink-connector-kafka:3.2.0-1.19"));
            case FLINK_BUNDLED ->
                job.bundle(job.lib("org.apache.flink:flink-table-planner_2.12:1.20.1")
                        .factory("org.apache.flink.table.planner.delegation.DefaultPlannerFactory", "default"));
            case SERVICE_FILE_INVALID -> job.resource(Flink.FACTORIES, "com/acme/Ledger");
            case SERVICE_PROVIDER_INVALID -> job.resource(Flink.FACTORIES, "com.acme.Absent");
            case SERVICE_ENTRY_LOST ->
                job.bundle(job.lib("org.other:ledger:1").factory("org.other.Ledger", "ledger"))
                        .bundle(job.kafka())
                        .withoutTransformer();
            case JAVA_VERSION -> job.settings.clusterJava("11");
            case LINKAGE -> {
                job.compiledAgainst(job.lib("org.lost:lost:1").classes("package org.lost; public class Lost {}"));
                firstStatements = "new org.lost.Lost();";
            }
            case FACTORY_UNREGISTERED -> {
                job.source(Flink.factory("com.acme.Ledger", "ledger", ""));
                use("ledger");
            }
            case FACTORY_NOT_FOUND -> use("kafka");
            case FACTORY_AMBIGUOUS ->
                job.source(Flink.factory("com.acme.Quiet", "blackhole", ""))
                        .resource(Flink.FACTORIES, "com.acme.Quiet");
            case DEPLOYMENT -> file("Dockerfile", "FROM flink:1.20.1-java17\nCOPY target/job.jar /opt/flink/usrlib");
            case FILESYSTEM_PLUGIN ->
                job.bundle(job.lib("org.apache.flink:flink-s3-fs-hadoop:1.20.1")
                        .classes("package org.apache.flink.fs.s3hadoop; public class S3FileSystemFactory {}"));
            case LIB_DRIFT ->
                job.settings.clusterLibs(List.of(
                        job.libFolder("jobmanager").toString(),
                        job.libFolder("taskmanager", job.kafka()).toString()));
            case SMOKE -> firstStatements = "Integer.parseInt(\"no number\");";
            default -> throw new AssertionError("No fault is written for " + rule.id());
        }
    }
}
