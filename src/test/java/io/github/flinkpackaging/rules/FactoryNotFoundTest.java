package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.testing.Flink;
import io.github.flinkpackaging.testing.JobFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FactoryNotFoundTest extends JobFixture {
    @Test
    void givesTheLocationTheAlternativesAndTheDependency() {
        job.table("'connector'='kafka'")
                .check()
                .has("error factory-not-found kafka")
                .says(
                        "Job.java:5",
                        "Available: blackhole, datagen, filesystem, print",
                        "<version>3.4.0-1.20</version>",
                        "Could not find any factory for identifier 'kafka'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'connector'='Print'|Print|write 'print'
            'connector'='PRINT'|PRINT|write 'print'
            'connector'='datagen '|"datagen "|write 'datagen'
            'connector'='kafak'|kafak|write 'kafka'
            'connector'='csv'|csv|exists only as
            'connector'='filesystem', 'format'='parquet'|parquet|any format factory for identifier 'parquet'
            """)
    void namesTheCause(String options, String identifier, String cause) {
        job.table(options).check().has("error factory-not-found " + identifier).says(cause);
    }

    @Test
    void testScope() {
        job.depend(job.kafka(), Scope.TEST)
                .table("'connector'='kafka'")
                .check()
                .has("error factory-not-found kafka")
                .says("scope test");
    }

    @Test
    void formatKeysOfAConnectorThatDiscoversFormats() {
        job.bundle(job.kafka())
                .table(
                        "'connector'='kafka', 'key.format'='raw', 'value.format'='avro', 'properties.format'='x', 'sink.properties.format'='y'");
        job.check()
                .has("error factory-not-found avro")
                .says("<artifactId>flink-avro</artifactId>", "<version>1.20.1</version>");
    }

    @Test
    void formatWithAMeaningOfItsOwn() {
        job.bundle(job.lib("org.other:ledger:1").factory("org.other.Ledger", "ledger"))
                .table("'connector'='ledger', 'format'='parquet'")
                .check()
                .isClean();
    }

    @ParameterizedTest
    @ValueSource(strings = {"tables.sqlQuery(\"SELECT * FROM t\");", "tables.from(\"t\");"})
    void printIsNoSource(String query) {
        job.main("tables.executeSql(\"CREATE TABLE t (id INT) WITH ('connector'='print')\");" + query)
                .check()
                .has("error factory-not-found print")
                .says("exists only as: sink");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "INSERT INTO lake.db.t SELECT * FROM t",
                "USE CATALOG lake; INSERT INTO t SELECT * FROM default_catalog.default_database.t",
                "ALTER TABLE t SET ('connector'='print'); INSERT INTO t VALUES (1)",
                "INSERT INTO t /*+ OPTIONS('connector'='print') */ VALUES (1)"
            })
    void aNameThatMayMeanAnotherTableGivesNoDirection(String sql) {
        file("job.sql", "CREATE TABLE t (id INT) WITH ('connector'='datagen');" + sql);
        job.settings.sqlFiles(List.of("job.sql"));
        job.check().isClean();
    }

    @Test
    void anotherDatabasesQueryGivesNoDirection() {
        job.resource("init.sql", "INSERT INTO t VALUES (1);")
                .main(
                        "tables.executeSql(\"CREATE TABLE t (id INT) WITH ('connector'='datagen')\"); System.setProperty(\"q\", \"INSERT INTO t VALUES ('a')\");");
        job.check().isClean();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            CREATE CATALOG lake WITH ('type'='paimon')|paimon
            LOAD MODULE hive|hive
            CREATE MODEL m INPUT (a STRING) OUTPUT (b STRING) WITH ('provider'='openai')|openai
            SELECT * FROM t /*+ OPTIONS('format'='avro') */|avro
            """)
    void catalogsModulesModelsAndHints(String sql, String identifier) {
        job.main("tables.executeSql(\"" + sql + "\"); tables.from(args[0]);")
                .check()
                .has("error factory-not-found " + identifier);
    }

    @Test
    void aCatalogWithItsOwnFactoryServesItsTables() {
        job.source(
                "package com.acme; public class Own extends org.apache.flink.table.catalog.GenericInMemoryCatalog { Own() { super(\"own\"); }"
                        + " public java.util.Optional<org.apache.flink.table.factories.Factory> getFactory() { return null; } }");
        String table =
                "tables.executeSql(\"CREATE TABLE t (id INT) WITH ('connector'='ledger')\"); tables.from(\"t\");";
        job.main(table).check().has("error factory-not-found ledger");
        job.main("tables.registerCatalog(\"own\", new Own());" + table).check().isClean();
    }

    @Test
    void hiveTablesHaveNoFactory() {
        job.table("'connector'='hive'").check().isClean();
    }

    @Test
    void dialectIsAFactoryToo() {
        String home = "org.apache.flink.connector.jdbc.dialect";
        job.bundle(job.lib("org.apache.flink:flink-connector-jdbc:3.3.0-1.20")
                .factory("org.apache.flink.connector.jdbc.Tables", "jdbc")
                .classes(
                        "package " + home + "; public interface JdbcDialectFactory {}",
                        "package " + home
                                + "; public class Own implements JdbcDialectFactory { public boolean acceptsURL(String url) { return url.startsWith(\"jdbc:own:\"); } }")
                .file("META-INF/services/" + home + ".JdbcDialectFactory", home + ".Own"));
        job.table("'connector'='jdbc', 'url'='jdbc:own://db'").check().isClean();
        job.table("'connector'='jdbc', 'url'='jdbc:mysql://db'")
                .check()
                .has("error factory-not-found jdbc:mysql:")
                .says("flink-connector-jdbc-mysql");
    }

    @Test
    void requiredFactories() {
        job.settings.requiredFactories(List.of("json", "kafka"));
        job.check().has("error factory-not-found kafka").says("requiredFactories");
    }

    @Test
    void missIsAWarningWhileAFactoryIsUnknown() {
        job.source(Flink.factory("com.acme.Any", "", "").replace("\"\"", "System.getenv(\"ID\")"))
                .resource(Flink.FACTORIES, "com.acme.Any")
                .table("'connector'='ledger'");
        job.check().has("warning factory-not-found ledger").says("com.acme.Any", "unknown");
    }

    @Test
    void tableJobWithNoIdentifierSaysSo() {
        job.main("tables.listTables();").check().isClean().says("names no connector");
    }

    @Test
    void libWithoutTheTableRuntime() throws IOException {
        job.onCluster().table("'connector' = 'datagen'").check().isClean();
        Files.delete(job.folder.resolve("lib/flink-table-runtime-" + Flink.VERSION + ".jar"));
        job.check().has("error factory-not-found flink-table-runtime").says("back into lib/");
        job.main("").check().isClean();
    }
}
