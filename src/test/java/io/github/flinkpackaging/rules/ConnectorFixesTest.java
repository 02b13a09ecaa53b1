package io.github.flinkpackaging.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Outcome;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One step of advice has to be enough. */
class ConnectorFixesTest extends JobFixture {
    private static final String POSTGRES = "'connector'='jdbc', 'url'='jdbc:postgresql://db/orders'";

    @Test
    void aSecondConnectorComesWithTheTransformer() {
        job.bundle(job.lib("org.other:ledger:1").factory("org.other.Ledger", "ledger"))
                .withoutTransformer()
                .table("'connector'='kafka'");
        job.check().says("flink-connector-kafka", "Then add to the <configuration>", "ServicesResourceTransformer");
    }

    @Test
    void theOnlyConnectorNeedsNone() {
        job.withoutTransformer()
                .table("'connector'='kafka'")
                .check()
                .says("flink-connector-kafka")
                .doesNotSay("Transformer");
    }

    @Test
    void aConnectorComesWithShadeWhereNothingBundles() {
        job.packagedBy(Packaging.Tool.NONE).table("'connector'='kafka'").check().says("Then add maven-shade-plugin");
    }

    @Test
    void jdbcOnFlink2IsCoreDialectAndDriver() {
        job.settings.flinkVersion("2.0");
        job.table(POSTGRES)
                .check()
                .says("flink-connector-jdbc-core", "flink-connector-jdbc-postgres", "4.0.0-2.0", "42.7.4");
    }

    @Test
    void theOldJdbcJarIsReplacedByItsModules() {
        job.settings.flinkVersion("2.0");
        job.bundle(job.lib("org.apache.flink:flink-connector-jdbc:3.3.0-1.20")
                .factory("org.apache.flink.connector.jdbc.core.table.JdbcDynamicTableFactory", "jdbc"));
        job.table(POSTGRES)
                .check()
                .says("replace flink-connector-jdbc (pom.xml:30) with", "flink-connector-jdbc-postgres");
    }

    @Test
    void parquetComesWithHadoop() {
        job.table("'connector'='filesystem', 'format'='parquet'")
                .check()
                .says("flink-parquet", "hadoop-client-api", "hadoop-client-runtime");
    }

    @Test
    void aBuildThatNeedsANewerJavaSaysSo() {
        job.settings.flinkVersion("2.1").clusterJava("11").requiredFactories(List.of("iceberg"));
        job.release(11)
                .check()
                .says("move the cluster to Java 17", "iceberg-flink-runtime-2.1")
                .doesNotSay("cdc");
    }

    @ParameterizedTest
    @CsvSource({
        "dynamic-kafka, no release of flink-connector-kafka for Flink 1.20",
        "elasticsearch-8, no release of flink-connector-elasticsearch8",
        "elasticsearch-9, add the dependency that provides it"
    })
    void noBuildIsAdvisedThatLacksTheIdentifier(String identifier, String advice) {
        job.table("'connector'='" + identifier + "'")
                .check()
                .says(advice)
                .doesNotSay("<dependency>", "elasticsearch-6");
    }

    @Test
    void aTableThatTheConnectorWillRejectNeedsAPerson() {
        Outcome outcome = job.table("'connector'='kafka'")
                .check()
                .says("Then give the table (Job.java:5) 'properties.bootstrap.servers'");
        assertThat(outcome.result.findings().get(0).sureFixes()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tables.executeSql(\"CREATE TABLE t (id INT) WITH ('connector'='kafka', 'properties.bootstrap.servers'='\" + args[0] + \"')\");",
                "tables.executeSql(\"CREATE TABLE t (id INT) WITH ('connector'='kafka', \" + args[0] + \")\");",
                "tables.executeSql(\"CREATE TABLE t (id INT) WITH ('connector'='kafka')\"); tables.executeSql(\"SELECT * FROM t /*+ OPTIONS('properties.bootstrap.servers'='b') */\");",
                "tables.from(TableDescriptor.forConnector(\"kafka\").option(\"properties.bootstrap.servers\", args[0]).build());",
                "tables.createTable(\"t\", TableDescriptor.forConnector(\"kafka\").option(args[0], args[1]).build());"
            })
    void anOptionThatMayBeThereIsNotAskedFor(String statements) {
        assertThat(job.main(statements).check().result.findings().get(0).sureFixes())
                .hasSize(1);
    }

    @Test
    void aNewFlinkIsToldOfTheBuildBeforeIt() {
        job.settings.flinkVersion("2.3");
        job.table("'connector'='kafka'").check().says("5.0.0-2.2 is for an earlier minor");
    }

    @Test
    void anOptionThatNamesARelocatedClassFollowsTheSqlJar() {
        String module = "org.apache.flink.kafka.shaded.org.apache.kafka.Login";
        job.bundle(job.kafka())
                .bundle(job.kafka("flink-sql-connector-kafka:3.3.0-1.20")
                        .classes("package org.apache.flink.kafka.shaded.org.apache.kafka; public class Login {}"));
        job.table("'connector'='kafka', 'properties.sasl.jaas.config'='" + module + " required;'")
                .check()
                .says("Then name " + module + " without its relocation prefix", "Or: remove flink-connector-kafka");
    }
}
