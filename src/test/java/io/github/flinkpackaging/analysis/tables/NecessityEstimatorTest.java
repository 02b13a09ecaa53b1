package io.github.flinkpackaging.analysis.tables;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.analysis.facts.TableFacts;
import io.github.flinkpackaging.model.NotAnalyzed;
import io.github.flinkpackaging.testing.Outcome;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NecessityEstimatorTest extends SqlFixture {
    private static final String UNUSED_KAFKA = "warning factory-not-found kafka";

    @Test
    void aTableThatNothingUses() {
        execute(KAFKA_DDL, "DESCRIBE t", "SELECT 1").has(UNUSED_KAFKA).says("Nothing that the job runs uses it");
        execute(KAFKA_DDL, "CREATE VIEW v AS " + QUERY).has(NO_KAFKA);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tables.executeSql(args[0]);",
                "tables.from(args[0]);",
                "tables.executeSql(\"SELECT * FROM x_\" + args[0]);",
                "tables.executeSql(\"SELECT 1 WHERE \" + args[0]);",
                "tables.fromValues(1).executeInsert(\"default_catalog.default_database.`t`\");",
                "tables.executeSql(\"CALL sys.compact('t')\");"
            })
    void aTableThatSomethingMayUse(String code) {
        run("tables.executeSql(KAFKA_DDL);" + code).has(NO_KAFKA);
    }

    @Test
    void anUnusedTableIsListedWithItsFactoryThoughFlinkDoesNotRunThat() {
        TableFacts tables = execute(GOOD_DDL).snapshot().tables;
        FactoryClass datagen = tables.factories.stream()
                .filter(factory -> "datagen".equals(factory.identifier))
                .findFirst()
                .orElseThrow();
        assertThat(tables.servedBy(datagen)).hasSize(1);
        assertThat(tables.usesOf(datagen)).isEmpty();
    }

    @Test
    void like() {
        String query = "SELECT * FROM u";
        execute(KAFKA_DDL, "CREATE TABLE u WITH ('connector'='datagen') LIKE t (EXCLUDING OPTIONS)", query)
                .has(UNUSED_KAFKA);
        execute(KAFKA_DDL, "CREATE TABLE m LIKE t", "CREATE TABLE u WITH ('topic'='u') LIKE m", query)
                .has(NO_KAFKA);
        execute(KAFKA_DDL, "CREATE TABLE u LIKE t").has(UNUSED_KAFKA);
    }

    @Test
    void givenFilesThatOnlyDeclareAreForQueriesFromElsewhere() {
        job.settings.sqlFiles(List.of("job.sql"));
        file("job.sql", KAFKA_DDL);
        run("tables.executeSql(args[0]);").has(NO_KAFKA);
        file("job.sql", KAFKA_DDL + "; SELECT 1");
        job.check().has(UNUSED_KAFKA);
    }

    @Test
    void aCommonTableWithColumnsHidesATable() {
        String print = "CREATE TABLE p (a INT) WITH ('connector'='print')";
        assertPlainOk(execute(print, "INSERT INTO p WITH p (a) AS (SELECT 1) SELECT * FROM p"));
        execute(print, "WITH q (a) AS (SELECT 1) SELECT * FROM p").has("error factory-not-found print");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "try { LOAD } catch (Exception e) { System.out.println(e); } tables.executeSql(\"SELECT 1\");",
                "try { LOAD } catch (ValidationException e) { }",
                "try { load(tables); } catch (RuntimeException e) { } finally { System.out.println(); }"
            })
    void aModuleThatTheJobGoesOnWithout(String code) {
        if (code.contains("load(")) {
            job.members("static void load(TableEnvironment in) { in.executeSql(\"LOAD MODULE hive\"); }");
        }
        assertPlainOk(run(code.replace("LOAD", "tables.executeSql(\"LOAD MODULE hive\");")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "try { LOAD } catch (Exception e) { throw new IllegalStateException(e); }",
                "try { LOAD } catch (Exception e) { System.exit(1); }",
                "try { LOAD } catch (Exception e) { return; } tables.executeSql(\"SELECT 1\");",
                "try { LOAD } catch (IllegalStateException e) { }",
                "try { LOAD } finally { System.out.println(); }",
                "try { LOAD tables.executeSql(\"SELECT 1\"); } catch (Exception e) { e.printStackTrace(); }"
            })
    void aModuleThatTheJobEndsWithout(String code) {
        run(code.replace("LOAD", "tables.executeSql(\"LOAD MODULE hive\");")).has("error factory-not-found hive");
    }

    @Test
    void aMethodThatNothingCalls() {
        job.members(expand("void load(TableEnvironment tables) { tables.executeSql(KAFKA_DDL); QUERY }"));
        execute("SELECT 1").has(UNUSED_KAFKA);
        run("tables.listTables();").has(NO_KAFKA);
    }

    @Test
    void whoAsksForTheLegacyFactories() {
        assertThat(asksLegacy(execute(GOOD_DDL, QUERY))).isFalse();
        assertThat(asksLegacy(execute("CREATE CATALOG c WITH ('type'='generic_in_memory')")))
                .isTrue();
        assertThat(asksLegacy(execute("LOAD MODULE core"))).isTrue();
        assertThat(asksLegacy(
                        execute("CREATE TABLE t WITH ('connector.type'='filesystem', 'format.type'='csv')", QUERY)))
                .isTrue();
    }

    @Test
    void functions() {
        Outcome outcome = execute(
                "CREATE TEMPORARY FUNCTION a AS 'com.acme.AtOnce'",
                "CREATE FUNCTION b AS 'com.acme.Outer$Called'",
                "CREATE FUNCTION c AS 'com.acme.NeverCalled'",
                "CREATE TEMPORARY FUNCTION d AS 'udfs.add' LANGUAGE PYTHON",
                "SELECT B(1) AS c, d(1)");
        assertThat(outcome.snapshot().tables.requirements.functions)
                .extracting(function -> function.className + " " + function.isSure)
                .containsExactly("com.acme.AtOnce true", "com.acme.Outer$Called true", "com.acme.NeverCalled false");
        assertOnlyGap(
                run("tables.executeSql(\"CREATE FUNCTION f AS '\" + args[0] + \"'\");"),
                NotAnalyzed.Kind.RUN_TIME_FUNCTION);
    }

    @Test
    void classesThatSettingsName() {
        job.bundle(job.kafka());
        Outcome outcome = run("""
                Properties p = new Properties();
                p.put("sasl.jaas.config", "a.Login required username='" + args[0] + "';");
                p.setProperty("interceptor.classes", "a.First, a.Second");
                p.put("group.id", "com.acme.Job");
                p.put("key.deserializer", "a.Replaced");
                p.put("partitioner.class", String.class.getName());
                System.getProperties().setProperty("value.serializer", args.length > 0 ? "a.Fast" : "a.Slow");
                tables.executeSql("CREATE TABLE t WITH ('connector'='kafka', 'properties.sasl.login.callback.handler.class'='a.Handler')");
                QUERY
                """);
        assertThat(outcome.snapshot().tables.requirements.namedClasses)
                .extracting(named -> named.className + " " + named.isSure)
                .containsExactlyInAnyOrder(
                        "a.Login true",
                        "a.Replaced false",
                        "java.lang.String true",
                        "a.First true",
                        "a.Second true",
                        "a.Fast false",
                        "a.Slow false",
                        "a.Handler true");
    }

    @Test
    void settingsMayBeForAClientOfTheJobsOwn() {
        job.bundle(job.lib("org.other:client:1").classes("package org.other.producer; public class KafkaProducer {}"));
        Outcome outcome =
                run("new Properties().put(\"key.serializer\", \"a.Own\"); new org.other.producer.KafkaProducer();");
        assertThat(outcome.snapshot().tables.requirements.namedClasses)
                .singleElement()
                .returns(false, named -> named.isSure);
    }

    @Test
    void aFunctionsClassMustBeThereUnlessItsJarIsNotAtHand() {
        String function = "CREATE FUNCTION f AS 'com.acme.Mask'";
        execute(function, "SELECT f(1)").has("error linkage com.acme.Mask");
        execute(function + " USING JAR 'hdfs:///udfs.jar'", "SELECT f(1)")
                .isClean()
                .says("Not checked");
        job.source("package com.acme; public class Mask {}");
        assertPlainOk(execute(function, "SELECT f(1)"));
    }

    @Test
    void addedJars() {
        Outcome outcome = run("tables.executeSql(\"ADD JAR '\" + args[0] + \"/udfs.jar'\");");
        assertThat(outcome.snapshot().tables.requirements.addedJars)
                .extracting(jar -> jar.value)
                .containsExactly("${?}/udfs.jar");
    }

    private static boolean asksLegacy(Outcome outcome) {
        return outcome.snapshot().tables.requirements.asksLegacyFactories;
    }
}
