package io.github.flinkpackaging.goals.smoke;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.testing.Flink;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Outcome;
import io.github.flinkpackaging.testing.RealFlink;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The planning of sqlFiles on real Flink. Each test forks one JVM for all of its scripts. */
class ScriptsTest extends JobFixture {
    private static final String TABLES = """
            CREATE TABLE src (id INT) WITH ('connector' = 'datagen', 'number-of-rows' = '1');
            CREATE TABLE dst (id INT) WITH ('connector' = 'blackhole');
            """;

    @Test
    void plansWhatTheSqlClientRunsAndExecutesNothing() {
        file("sql/sets.sql", "\uFEFF-- A comment; with a semicolon\r\n" + TABLES + """
                CREATE FUNCTION spy AS 'com.acme.Spy';
                EXECUTE STATEMENT SET BEGIN
                  INSERT INTO dst SELECT CASE WHEN id > 0 THEN 1 ELSE 0 END FROM src;
                  INSERT INTO dst SELECT spy(id) FROM src WHERE ';' <> '';
                END;
                BEGIN STATEMENT SET; INSERT INTO dst SELECT * FROM src; END;
                CREATE TABLE copy WITH ('connector' = 'blackhole') AS SELECT spy(id) AS id FROM src;
                SHOW TABLES;
                SELECT spy(id) FROM src""");
        file("sql/batch.sql", TABLES + """
                SET 'execution.runtime-mode' = 'batch';
                CREATE TABLE files (id INT) WITH ('connector' = 'filesystem', 'path' = 'executed', 'format' = 'raw');
                INSERT INTO files SELECT id FROM src ORDER BY id;""");
        file("sql/a-job.sql", "INSERT INTO shared VALUES (1);");
        file("sql/init.sql", "CREATE TABLE shared (id INT) WITH ('connector' = 'print');");
        job.source("""
                package com.acme;
                public class Spy extends org.apache.flink.table.functions.ScalarFunction {
                    public Integer eval(Integer id) throws Exception { new java.io.File("executed").createNewFile(); return id; }
                }""");

        smoke().isClean().says("accepted sql/a-job.sql, sql/batch.sql, sql/init.sql, sql/sets.sql");
        assertThat(job.folder.resolve("executed")).doesNotExist();
    }

    @Test
    void namesTheStatementThatFlinkRejects() {
        file(
                "sql/option.sql",
                TABLES
                        + "ADD JAR '/only/on/the/cluster.jar';\nSELECT * FROM src /*+ OPTIONS('rows-per-secnd' = '1') */;");
        file("sql/streaming.sql", TABLES + """
                SET 'execution.runtime-mode' = 'batch';
                RESET;
                INSERT INTO dst SELECT id FROM src ORDER BY id;""");
        file("sql/syntax.sql", TABLES + "INSERT INTO dst SELEKT 1;");
        file(
                "sql/copy.sql",
                TABLES + "CREATE TABLE copy WITH ('connector' = 'print', 'colour' = 'red') AS SELECT * FROM src;");

        smoke().has(
                        "error smoke sql/option.sql",
                        "error smoke sql/streaming.sql",
                        "error smoke sql/syntax.sql",
                        "error smoke sql/copy.sql")
                .says("sql/option.sql:4", "rows-per-secnd", "sql/streaming.sql:5", "sql/syntax.sql:3", "colour");
    }

    @Test
    void opensNoCatalogAndSaysWhatItLeftOut() {
        job.bundle(job.lib("com.acme:catalog:1")
                .file(Flink.FACTORIES, "com.acme.Metastore")
                .classes("""
                package com.acme;
                public class Metastore implements org.apache.flink.table.factories.CatalogFactory {
                    public String factoryIdentifier() { return "metastore"; }
                    public org.apache.flink.table.catalog.Catalog createCatalog(Context context) { throw new AssertionError(); }
                }"""));
        file("sql/catalog.sql", TABLES + """
                CREATE CATALOG lake WITH ('type' = 'metastore');
                DROP TABLE lake.sales.orders;
                INSERT INTO dst SELECT id FROM lake.sales.payments;
                INSERT INTO dst SELECT id FROM src;""");
        file("sql/template.sql", TABLES + "SELECT * FROM src /*+ OPTIONS('rows-per-second' = '${rate}') */;");

        smoke().isClean().says("[sql/catalog.sql:4, sql/catalog.sql:5]", "[sql/template.sql:3]", "Not planned");
    }

    private Outcome smoke() {
        job.settings.sqlFiles(List.of("sql"));
        job.main("tables.executeSql(\"SELECT 1\");");
        return RealFlink.smoke(job.build());
    }

    @Test
    void readsCommentsAndQuitAsTheSqlClientDoes() {
        file("sql/hash.sql", TABLES + "# Not a comment\nINSERT INTO dst SELECT id FROM src;");
        file(
                "sql/quit.sql",
                TABLES + "QUIT;\nCREATE TABLE t (id INT) WITH ('connector' = 'nothing'); SELECT * FROM t;");
        smoke().has("error smoke sql/hash.sql").says("sql/hash.sql:3", "accepted sql/quit.sql");
    }
}
