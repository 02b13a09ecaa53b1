package io.github.flinkpackaging.analysis.tables;

import io.github.flinkpackaging.model.NotAnalyzed;
import io.github.flinkpackaging.testing.Flink;
import io.github.flinkpackaging.testing.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RejectedStatementsTest extends SqlFixture {
    private Outcome table(String options) {
        return execute("CREATE TABLE t (id INT) WITH (" + options + ")", QUERY);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "conector",
                "Connector",
                "CONNECTOR",
                "connector ",
                "connectors",
                "connector_type",
                "connector\u200B"
            })
    void misspeltKey(String key) {
        table("'" + key + "'='datagen'").says("write 'connector'", "Flink will fail");
    }

    @Test
    void missingKey() {
        table("'type'='datagen'").has("error factory-not-found missing-key");
        assertOnlyGap(execute("CREATE TABLE t (id INT)", QUERY), NotAnalyzed.Kind.NO_CONNECTOR);
        execute("CREATE CATALOG c WITH ('typ'='paimon')").has("error factory-not-found typ");
    }

    @Test
    void aTableInACatalogNeedsNoConnector() {
        String table = "CREATE TABLE %s (id INT) WITH ('connection'='main', 'format'='orc')";
        assertPlainOk(execute("USE CATALOG lake", table.formatted("t"), QUERY));
        assertPlainOk(execute(table.formatted("lake.db.t"), "SELECT * FROM lake.db.t"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"datagen,", "datagen;", "data\u200Bgen", "\uFEFFdatagen", "datagen\u00A0"})
    void strayCharacterInAnIdentifier(String identifier) {
        table("'connector'='" + identifier + "'").says("write 'datagen'", "Flink will fail");
    }

    @Test
    void anInvisibleCharacterIsNamed() {
        table("'connector'='datagen\u200B'").says("invisible character, U+200B");
    }

    @ParameterizedTest
    @ValueSource(strings = {"${kind}", "{{ kind }}", "%s", "@kind@", "<kind>", "$kind", "__kind__", "SOURCE_KIND"})
    void placeholdersAreNoSlips(String value) {
        assertOnlyGap(table("'connector'='" + value + "'"), NotAnalyzed.Kind.RUN_TIME_IDENTIFIER);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\u2018connector\u2019 = \u2018datagen\u2019",
                "'connector' = \u201Cdatagen\u201D",
                "'connector\u2019 = \u2018datagen'",
                "'connector' = 'datagen\u2019, 'a' = 'b'",
                "'connector' = 'datagen', 'a' = \u2018b\u2019"
            })
    void curlyQuotes(String options) {
        table(options).has("error factory-not-found curly-quote").says("Job.java:5", "plain single quotes");
    }

    @Test
    void curlyQuotesInStringsCommentsAndNamesAreText() {
        assertPlainOk(execute("SELECT 'it\u2019s' AS `a\u2019` /* \u201Cso\u201D */"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"connector='datagen'", "\"connector\"=\"datagen\"", "'connector'=datagen"})
    void optionsWithoutSingleQuotes(String options) {
        table(options).has("error factory-not-found unquoted-option");
    }

    @Test
    void aStatementThatStartsWithNoKeyword() {
        assertOnlyGap(execute(GOOD_DDL, "SELCT * FROM t"), NotAnalyzed.Kind.UNKNOWN_STATEMENT);
    }

    @Test
    void legacyConnector() {
        table("'connector.type'='kafka', 'format.type'='json'").has(NO_KAFKA).says("write 'connector' = 'kafka'");
        assertPlainOk(table("'connector.type'='filesystem', 'format.type'='csv'"));
        job.source("package com.acme; public class Old implements org.apache.flink.table.factories.TableFactory {"
                        + " public java.util.Map<String, String> requiredContext() { return null; }"
                        + " public java.util.List<String> supportedProperties() { return null; } }")
                .resource("META-INF/services/org.apache.flink.table.factories.TableFactory", "com.acme.Old");
        assertOnlyGap(table("'connector.type'='old'"), NotAnalyzed.Kind.LEGACY_TABLE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT * FROM t /*+ OPTIONS(connector = '%s') */",
                "SELECT * FROM t /*+ options(`connector`='%s', 'a'='b') */"
            })
    void hintWithABareKey(String query) {
        execute(GOOD_DDL, query.formatted("kafka")).has(NO_KAFKA);
        assertPlainOk(execute(GOOD_DDL, query.formatted("filesystem")));
    }

    @Test
    void alterCatalog() {
        String catalog = "CREATE CATALOG c WITH ('type'='generic_in_memory')";
        execute(catalog, "ALTER CATALOG c SET ('type'='paimon')").has("error factory-not-found paimon");
        assertPlainOk(execute(catalog, "ALTER CATALOG c SET ('default-database'='d')"));
    }

    @Test
    void theUrlOfAJdbcCatalog() {
        String home = "org.apache.flink.connector.jdbc.dialect";
        job.bundle(job.lib("org.apache.flink:flink-connector-jdbc:3.3.0-1.20")
                .classes(
                        "package " + home + "; public interface JdbcDialectFactory {}",
                        "package " + home
                                + "; public class Own implements JdbcDialectFactory { public boolean acceptsURL(String url) { return url.startsWith(\"jdbc:own:\"); } }",
                        "package " + home
                                + "; public class Catalogs implements org.apache.flink.table.factories.CatalogFactory { public String factoryIdentifier() { return \"jdbc\"; } }")
                .file("META-INF/services/" + home + ".JdbcDialectFactory", home + ".Own")
                .file(Flink.FACTORIES, home + ".Catalogs"));
        String catalog = "CREATE CATALOG c WITH ('type'='jdbc', 'base-url'='jdbc:%s://db')";
        execute(catalog.formatted("mysql")).has("error factory-not-found jdbc:mysql:");
        assertPlainOk(execute(catalog.formatted("own")));
    }
}
