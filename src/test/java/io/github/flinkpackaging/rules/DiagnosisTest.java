package io.github.flinkpackaging.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.check.Policy;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.rules.cause.Suppression;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.testing.Flink;
import io.github.flinkpackaging.testing.Job;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Lib;
import io.github.flinkpackaging.testing.Outcome;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DiagnosisTest extends JobFixture {
    private Lib brokenConnector() {
        Lib older = job.lib("a:a:1")
                .classes("package org.apache.flink.util; public class Preconditions { public static void gone() {} }");
        return job.lib(KAFKA + ":3.2.0-1.19")
                .classes(
                        List.of(older),
                        Flink.factory(Job.KAFKA_FACTORY, "kafka", "org.apache.flink.util.Preconditions.gone();"))
                .file(Flink.FACTORIES, Job.KAFKA_FACTORY);
    }

    @Test
    void findingsComeInTheOrderOfTheRules() {
        job.bundle(brokenConnector())
                .depend(
                        job.lib("org.apache.flink:flink-avro:1.18.1").factory("org.apache.flink.Avro", "columns"),
                        Scope.PROVIDED)
                .bundle(job.lib("org.other:ledger:1").factory("org.other.Ledger", "ledger"))
                .withoutTransformer()
                .main("""
                        tables.executeSql("CREATE TABLE a (id INT) WITH ('connector'='columns')");
                        tables.executeSql("CREATE TABLE b (id INT) WITH ('connector'='ledger')");
                        tables.executeSql("CREATE TABLE c (id INT) WITH ('connector'='nothing')");
                        tables.executeSql("INSERT INTO a SELECT * FROM b JOIN c ON true");""");
        List<Finding> findings = Diagnosis.of(job.check().snapshot()).findings();
        assertThat(findings.stream().map(finding -> finding.rule.id()))
                .containsSubsequence(
                        "flink-version",
                        "connector-provided",
                        "connector-version",
                        "service-entry-lost",
                        "factory-not-found");
    }

    @Test
    void identityAndSymptomsSurviveAMovedLine() {
        String body = "tables.executeSql(\"CREATE TABLE t (id INT) WITH ('connector'='kafka')\"); tables.from(\"t\");";
        job.depend(job.kafka(), Scope.PROVIDED);
        Finding before = job.main(body).check().result.failures().get(0);
        Finding after = job.main("\n\n" + body).check().result.failures().get(0);
        assertThat(after.id).isEqualTo(before.id).isEqualTo("connector-provided:" + KAFKA);
        assertThat(after.symptoms).singleElement().satisfies(symptom -> {
            assertThat(symptom.kind + " " + symptom.name).isEqualTo("identifier kafka");
            assertThat(symptom.location.line).isEqualTo(before.symptoms.get(0).location.line + 2);
        });
    }

    @Test
    void findingsOnOneSubjectHaveTheirOwnIdentities() {
        job.settings.flinkVersion("1.18");
        List<Finding> findings = job.onCluster().check().result.findings();

        assertThat(findings)
                .extracting(finding -> finding.id)
                .contains("flink-version:flink:parameter")
                .doesNotHaveDuplicates();
    }

    @Test
    void acceptingAVersionDoesNotAcceptItsBreak() {
        CheckRequest request = job.bundle(brokenConnector())
                .main(
                        "tables.executeSql(\"CREATE TABLE t (id INT) WITH ('connector'='kafka')\"); tables.executeSql(\"INSERT INTO t VALUES (1)\");")
                .build();
        Outcome.of(request).has("error connector-version " + KAFKA);
        Outcome.of(request, new Policy(null, Map.of("connector-version", "off")))
                .has("error linkage " + KAFKA);
        Outcome.of(request, new Policy(null, Map.of("connector-version", "warning")))
                .has("warning connector-version " + KAFKA, "error linkage " + KAFKA);
    }

    @Test
    void optionThatNamesAShadedClassBesideAnotherFlink() {
        Lib client = job.lib("org.apache.kafka:kafka-clients:3.4.0")
                .classes("package org.apache.kafka.clients; public class Producer {}");
        job.bundle(client)
                .bundle(job.lib(KAFKA + ":3.3.0-1.20")
                        .classes(
                                List.of(client),
                                Flink.factory(Job.KAFKA_FACTORY, "kafka", "new org.apache.kafka.clients.Producer();"))
                        .file(Flink.FACTORIES, Job.KAFKA_FACTORY))
                .table(
                        "'connector'='kafka', 'properties.sasl.jaas.config'='org.apache.flink.shaded.org.apache.kafka.common.PlainLoginModule required;'");
        job.settings.flinkVersion("1.19");
        assertThat(job.check().result.failures())
                .extracting(finding -> finding.rule.id())
                .contains("flink-version", "connector-version", "connector-mixed");
    }

    @Test
    void whatFollowsFromAnotherCauseIsSilencedWithItsReason() {
        Lib outer = job.lib("org.apache.flink:flink-avro-confluent-registry:1.18.1")
                .factory("org.apache.flink.Registry", "registry");
        job.bundle(outer)
                .bundle(
                        job.lib("org.apache.flink:flink-avro:1.18.1").factory("org.apache.flink.Avro", "columns"),
                        outer);
        Outcome outcome = job.check().has("error flink-version org.apache.flink:flink-avro-confluent-registry");
        assertThat(outcome.result.jarResults.get(0).suppressions)
                .map(Suppression::toString)
                .contains("org.apache.flink:flink-avro: the fix of another finding fixes it too");
    }
}
