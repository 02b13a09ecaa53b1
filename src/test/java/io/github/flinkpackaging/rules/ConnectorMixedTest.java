package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.testing.Flink;
import io.github.flinkpackaging.testing.Job;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Lib;
import java.util.List;
import org.junit.jupiter.api.Test;

class ConnectorMixedTest extends JobFixture {
    private static final String RELOCATED = "org.apache.flink.kafka.shaded.org.apache.kafka";

    private Lib client(String home) {
        return job.lib("org.apache.kafka:kafka-clients:3.4.0")
                .classes("package " + home + "; public interface Handler {}");
    }

    private Lib connector(String artifact, String clientHome) {
        Lib client = client(clientHome);
        String handler = clientHome + ".Handler";
        Lib connector = job.lib("org.apache.flink:" + artifact + ":3.3.0-1.20")
                .classes(
                        List.of(client),
                        Flink.factory(Job.KAFKA_FACTORY, "kafka", handler + ".class.getName();"),
                        "package org.apache.flink.connector.kafka; public class Offsets { public static void use("
                                + handler + " handler) {} }")
                .file(Flink.FACTORIES, Job.KAFKA_FACTORY);
        if (clientHome.equals(RELOCATED)) {
            connector.entries.putAll(client.entries);
        }
        return connector;
    }

    private Lib thin() {
        return connector("flink-connector-kafka", "org.apache.kafka");
    }

    private Lib sql() {
        return connector("flink-sql-connector-kafka", RELOCATED);
    }

    @Test
    void bothJarsWithTheWayEachArrives() {
        Lib library = job.lib("com.acme:common:1").classes("package com.acme; public class Common {}");
        job.bundle(sql()).bundle(library).bundle(thin(), library);
        job.check()
                .has("error connector-mixed " + KAFKA)
                .says("com.acme:common:1 > " + KAFKA, "remove flink-sql-connector-kafka");
    }

    @Test
    void bothJarsOfAFormat() {
        job.bundle(job.lib("org.apache.flink:flink-avro:1.20.1").factory("org.apache.flink.Avro", "a"))
                .bundle(job.lib("org.apache.flink:flink-sql-avro:1.20.1").factory("org.apache.flink.Avro", "a"));
        job.check().has("error connector-mixed org.apache.flink:flink-avro");
    }

    @Test
    void anotherConnectorsSqlJarIsNoMix() {
        job.bundle(job.kafka())
                .bundle(job.lib("org.apache.flink:flink-sql-avro-confluent-registry:1.20.1")
                        .factory("org.apache.flink.Avro", "a"))
                .check()
                .isClean();
    }

    @Test
    void sqlJarInLibBesideABundledThinOne() {
        job.bundle(thin()).onCluster(sql()).check().has("error connector-mixed " + KAFKA);
    }

    @Test
    void bothInLib() {
        checkLib(job.libFolder("lib", thin(), sql()))
                .has("error connector-mixed " + KAFKA)
                .says("remove lib/flink-connector-kafka");
    }

    @Test
    void codeBuiltForTheThinJar() {
        job.bundle(sql())
                .compiledAgainst(thin())
                .compiledAgainst(client("org.apache.kafka"))
                .main("org.apache.flink.connector.kafka.Offsets.use(null);");
        job.check().has("error connector-mixed com.acme.Job").says("NoSuchMethodError");
    }

    private Job withLoginHandler() {
        Lib client = client("org.apache.kafka");
        return job.bundle(client)
                .bundle(job.lib("org.cloud:iam-auth:1")
                        .classes(
                                List.of(client),
                                "package org.cloud; public class Login implements org.apache.kafka.Handler {}"))
                .table("'connector'='kafka', 'properties.sasl.client.callback.handler.class'='org.cloud.Login'");
    }

    @Test
    void handlerForTheUnrelocatedClientBesideTheSqlJar() {
        withLoginHandler().bundle(sql()).check().has("error connector-mixed org.cloud:iam-auth");
    }

    @Test
    void theSameHandlerBesideTheThinJar() {
        withLoginHandler().bundle(thin()).check().isClean();
    }

    @Test
    void withoutAPomTheClassesTell() {
        job.bundle(sql()).table("'connector'='kafka'").withoutPom().check().isClean();
        job.bundle(thin())
                .bundle(client("org.apache.kafka"))
                .check()
                .has("error connector-mixed org.apache.flink:flink-sql-connector-kafka");
    }
}
