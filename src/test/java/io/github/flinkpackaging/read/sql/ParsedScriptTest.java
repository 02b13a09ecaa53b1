package io.github.flinkpackaging.read.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.SourceLocation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParsedScriptTest {
    private static ParsedScript parse(String text) {
        return ParsedScript.ofFile(text, SourceLocation.inFile("job.sql", 0));
    }

    @Test
    void readsAndWrites() {
        ParsedScript script = parse("""
                INSERT INTO cat.db.`out` WITH recent AS (SELECT EXTRACT(DAY FROM ts) FROM a WHERE x IS DISTINCT FROM y)
                SELECT * FROM recent JOIN b ON 1 = 1, TABLE(TUMBLE(TABLE c, DESCRIPTOR(ts), INTERVAL '1' DAY));
                DELETE FROM d;
                CREATE TABLE e WITH ('connector'='print') AS SELECT 1
                """);
        assertThat(script.read()).containsExactlyInAnyOrder("a", "b", "c");
        assertThat(script.written()).containsExactlyInAnyOrder("cat.db.out", "e");
    }

    @Test
    void commonTablesWithColumnsAreNoTables() {
        ParsedScript script =
                parse("WITH p (a) AS (SELECT 1 FROM t), q (b, c) AS (SELECT 1, 2 FROM p) SELECT * FROM p, q");
        assertThat(script.read()).containsExactly("t");
        assertThat(script.mentioned()).contains("t").doesNotContain("p", "q");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT * FROM a, t",
                "SELECT * FROM a AS x, db.`t` y",
                "SELECT * FROM (t JOIN a ON 1 = 1)",
                "SELECT * FROM ((t CROSS JOIN a))",
                "SELECT * FROM (SELECT 1) x, t",
                "SELECT * FROM a JOIN LATERAL (SELECT * FROM t) ON TRUE",
                "SELECT * FROM a WHERE x IN (SELECT x FROM t)",
                "SELECT * FROM TUMBLE(DATA => TABLE t, TIMECOL => DESCRIPTOR(ts))",
                "WITH t AS (SELECT * FROM t) SELECT * FROM t",
                "INSERT OVERWRITE t VALUES (1)",
                "INSERT INTO a TABLE t",
                "EXECUTE STATEMENT SET BEGIN INSERT INTO a VALUES (1); INSERT INTO t VALUES (1); END",
                "CREATE VIEW v AS SELECT * FROM t",
                "CREATE TABLE a WITH ('connector'='print') AS (SELECT * FROM t)",
                "UPDATE t SET a = 1",
                "DELETE FROM t",
                "TRUNCATE TABLE t",
                "ANALYZE TABLE t COMPUTE STATISTICS",
                "ALTER TABLE t RENAME TO u",
                "USE db SELECT * FROM t"
            })
    void usesATable(String sql) {
        assertThat(parse(sql).mentioned()).contains("t");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "DROP TABLE IF EXISTS t",
                "DESCRIBE t",
                "SHOW CREATE TABLE t",
                "SHOW COLUMNS FROM t",
                "ALTER TABLE t ADD x INT",
                "SELECT t FROM a",
                "SELECT 'FROM t' FROM a"
            })
    void usesNoTable(String sql) {
        assertThat(parse(sql).mentioned()).doesNotContain("t");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            |t
            (EXCLUDING CONSTRAINTS)|t
            (EXCLUDING OPTIONS)|
            (EXCLUDING ALL)|
            (EXCLUDING ALL INCLUDING OPTIONS)|t
            (OVERWRITING OPTIONS EXCLUDING ALL)|t
            """)
    void likeTakesOverOptionsUnlessItExcludesThem(String clause, String base) {
        ParsedScript script = parse("CREATE TABLE u WITH ('path'='x') LIKE t " + (clause == null ? "" : clause));
        assertThat(script.definitions().get(0).like).isEqualTo(base);
    }

    @Test
    void statementsNeedNoSemicolonsAndMayBeTemplates() {
        ParsedScript script = parse("""
                {% if prod %}
                CREATE TEMPORARY TABLE IF NOT EXISTS ${prefix}_a (id INT) WITH ('connector'='a', {{ more }})
                CREATE DATABASE d WITH ('connector'='no')
                CREATE CATALOG c WITH ('type'='b')
                ALTER TABLE t SET ('format'='c')
                ALTER CATALOG c SET ('type'='d' 'e')
                """);
        assertThat(script.definitions())
                .extracting(definition -> definition.kind, definition -> definition.options.get(0).value)
                .containsExactly(
                        tuple(SqlDefinition.Kind.TABLE, "a"),
                        tuple(SqlDefinition.Kind.CATALOG, "b"),
                        tuple(SqlDefinition.Kind.TABLE_OVERRIDE, "c"),
                        tuple(SqlDefinition.Kind.CATALOG_OVERRIDE, "de"));
    }

    @Test
    void jars() {
        ParsedScript script = parse("""
                ADD JAR 'a.jar';
                CREATE FUNCTION f AS 'a.F' LANGUAGE JAVA USING JAR 'b.jar', JAR 'c.jar';
                SET 'pipeline.jars' = 'file:///d.jar;file:///e.jar';
                SET 'pipeline.name' = 'f.jar';
                REMOVE JAR 'g.jar'
                """);
        assertThat(script.jars())
                .extracting(jar -> jar.value)
                .containsExactly("a.jar", "b.jar", "c.jar", "file:///d.jar", "file:///e.jar");
    }

    @ParameterizedTest
    @ValueSource(strings = {"'", "/*"})
    void unterminatedTextInALargeScriptIsNamed(String opener) {
        Located<ParsedScript.Problem> problem =
                parse("SELECT 1;\n" + opener + "{ ` x".repeat(1_000_000)).problem();
        assertThat(problem.value).isEqualTo(ParsedScript.Problem.UNTERMINATED);
        assertThat(problem.location.line).isEqualTo(2);
    }

    @Test
    void tooManyDeclarationsAreRefused() {
        assertThatThrownBy(() -> parse("CREATE VIEW v;".repeat(ParsedScript.MAX_NAMES + 1)))
                .isInstanceOf(ParsedScript.TooLarge.class)
                .hasMessageContaining("limit of 400000");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            select * from t|true
            /* a */ CREATE TABLE t|true
            insert.sql|false
            select|false
            create = true|false
            SELECT_SQL|false
            """)
    void aFileNameOrAKeyIsNoStatement(String text, boolean isSql) {
        assertThat(ParsedScript.startsAsSql(text)).isEqualTo(isSql);
    }
}
