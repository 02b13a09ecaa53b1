package io.github.flinkpackaging.analysis.tables;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SqlInCodeTest extends JobFixture {
    private static final String HELPERS = """
            static final String CONSTANT = "kafka";
            static final java.util.List<String> FOR_OTHER_JOBS = java.util.List.of("CREATE TABLE t WITH ('connector'='jdbc')");
            static final String COMPUTED = "CREATE TABLE t (id INT) WITH ('connector'='%s')".trim();
            static String options(String connector) { return " WITH ('connector'='" + connector + "')"; }
            static void create(TableEnvironment in, String connector) { in.executeSql("CREATE TABLE t (id INT)" + options(connector)); }
            static String swap(String sql, String other) { return sql.replace("kafka", other); }
            static void log(String text) { System.out.println(text); }
            static void finish(StringBuilder sql) { sql.append(" WITH ('connector'='kafka')"); }
            """;

    /** The helpers are a library's, so that only those that are called count. */
    private Outcome run(int release, String statements) {
        job.bundle(job.lib("com.acme:common:1")
                .classes("package com.acme; import org.apache.flink.table.api.*; class Sql { " + HELPERS + " }"));
        return job.release(release).main("tables.from(args[0]); " + statements).check();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tables.executeSql(\"CREATE TABLE \" + args[0] + \" (id INT) WITH ('topic'='\" + args[1] + \"', 'connector'='kafka')\");",
                "String c = \"kafka\"; tables.executeSql(\"CREATE TABLE t (id INT) WITH ('connector'='\" + c + '\\'' + ')');",
                "tables.executeSql(String.format(\"CREATE TABLE %2$s (id INT) WITH ('connector'='%1$s')\", \"kafka\", args[0]));",
                "tables.executeSql(String.format(Sql.COMPUTED, Sql.CONSTANT));",
                "tables.executeSql(\"CREATE TABLE t (id INT) WITH ('connector'='${c}')\".replace(\"${c}\", \"kafka\"));",
                "tables.executeSql(String.join(\"\\n\", \"CREATE TABLE t (id INT) WITH (\", \"'connector' =\", \"'kafka')\"));",
                "StringBuilder s = new StringBuilder(\"CREATE TABLE t (\"); for (String c : args) { s.append(c).append(\" INT,\"); } s.append(\") WITH ('connector'=\"); s.append(\"'kafka'\"); if (args.length > 1) { s.append(\", 'a'='b'\"); } tables.executeSql(s + \")\");",
                "StringBuilder s = new StringBuilder(\"CREATE TABLE t (id INT)\"); Sql.finish(s); tables.executeSql(s.toString());",
                "tables.executeSql(\"CREATE TABLE t (id INT)\" + Sql.options(\"kafka\"));",
                "Sql.create(tables, \"kafka\");",
                "for (String sql : new String[] {\"CREATE TABLE t (id INT) WITH ('connector'='kafka')\"}) { tables.executeSql(sql); }",
                "tables.createTemporaryTable(\"t\", TableDescriptor.forConnector(\"kafka\").option(\"topic\", args[0]).build());"
            })
    void seesTheConnectorAsJava8AndAsJava17CompileIt(String statements) {
        assertThat(run(8, statements).used()).containsExactly("kafka");
        assertThat(run(17, statements).doesNotSay("only run time knows").used()).containsExactly("kafka");
    }

    @Test
    void textBlockAndFormatted() {
        String statements =
                "tables.executeSql(\"\"\"\n create table t (id int)\n with ('connector' = '%s')\n\"\"\".formatted(\"kafka\"));";
        assertThat(run(17, statements).used()).containsExactly("kafka");
    }

    @Test
    void bothBranchesCount() {
        String statements =
                "tables.executeSql(args.length > 0 ? \"CREATE TABLE t WITH ('connector'='kafka')\" : \"CREATE TABLE t WITH ('connector'='datagen')\");";
        assertThat(run(17, statements).used()).containsExactlyInAnyOrder("kafka", "datagen");
    }

    @Test
    void formatDescriptor() {
        String statements =
                "tables.from(TableDescriptor.forConnector(\"filesystem\").format(FormatDescriptor.forFormat(\"avro\").option(\"a\", \"b\").build()).build());";
        run(17, statements).has("error factory-not-found avro");
        run(
                        17,
                        "tables.from(TableDescriptor.forConnector(\"filesystem\").option(org.apache.flink.table.factories.FactoryUtil.FORMAT, \"orc\").build());")
                .has("error factory-not-found orc");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "Sql.log(\"CREATE TABLE t (id INT) WITH ('connector'='kafka')\");",
                "throw new IllegalStateException(\"CREATE TABLE t (id INT) WITH ('connector'='kafka')\");",
                "System.setProperty(\"help\", \"For example: CREATE TABLE t (id INT) WITH ('connector'='kafka')\");",
                "java.util.regex.Pattern.compile(\"'connector'='kafka'\");",
                "System.setProperty(\"help\", \"'connector'='kafka' is not supported\");",
                "tables.executeSql(\"SELECT 1 FROM t WHERE 'connector' = 'kafka' -- WITH ('connector'='kafka')\");"
            })
    void logsProseQueriesAndUncalledLibraryCodeAreNoUses(String statements) {
        assertThat(run(17, statements).isClean().used()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Sql.create(tables, args[0]);",
                "String c = \"datagen\"; for (String each : args) { c = each; } Sql.create(tables, c);",
                "Sql.create(tables, \"SOURCE_TYPE\");",
                "tables.executeSql(Sql.swap(\"CREATE TABLE t WITH ('connector'='kafka')\", args[0]));",
                "String s = \"CREATE TABLE t WITH ('connector'='kind')\"; for (String key : java.util.List.of(\"kind\")) { s = s.replace(key, args[0]); } tables.executeSql(s);"
            })
    void whatOnlyRunTimeKnowsIsInfo(String statements) {
        run(17, statements).isClean().says("only run time knows", "requiredFactories");
    }

    @Test
    void anOverridableHelperIsNotTakenAtItsWord() {
        job.members(
                "String connector() { return \"none\"; } void go(TableEnvironment in) { in.executeSql(\"CREATE TABLE t WITH ('connector'='\" + connector() + \"')\"); }");
        run(17, "new Job() { String connector() { return \"print\"; } }.go(tables);")
                .isClean();
    }

    @Test
    void codeThatDoublesAStringEndsQuickly() {
        run(17, "String s = \"'x'\";" + "s = s + s;".repeat(60) + "tables.executeSql(s);")
                .isClean();
    }

    @Test
    void kotlinAndScalaStringFunctions() {
        job.bundle(
                job.lib("org.languages:runtime:1")
                        .classes(
                                "package kotlin.text; public class StringsKt { public static String trimMargin$default(String s, String m, int mask, Object o) { return s; } }",
                                "package scala.collection; public class StringOps$ { public static StringOps$ MODULE$; public String stripMargin$extension(String s) { return s; } }"));
        String kotlin =
                "tables.executeSql(kotlin.text.StringsKt.trimMargin$default(\"|CREATE TABLE t WITH (\\n |'connector'\\n |='kafka')\", null, 1, null));";
        String scala =
                "tables.executeSql(scala.collection.StringOps$.MODULE$.stripMargin$extension(\"|CREATE TABLE u WITH (\\n |'connector'\\n |='jdbc')\"));";
        assertThat(run(17, kotlin + scala).used()).containsExactly("kafka", "jdbc");
    }
}
