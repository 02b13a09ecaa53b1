package io.github.flinkpackaging.analysis.tables;

import io.github.flinkpackaging.check.Verdict;
import io.github.flinkpackaging.model.NotAnalyzed;
import io.github.flinkpackaging.testing.Outcome;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnreadSqlTest extends SqlFixture {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "tables.executeSql(args[0]);",
                "tables.sqlQuery(System.getProperty(\"select\"));",
                "tables.createStatementSet().addInsertSql(args[0]);",
                "tables.executeSql(System.getenv().getOrDefault(\"STATEMENT\", \"SELECT * FROM t\"));",
                "tables.executeSql(args.length > 0 ? args[0] : \"SELECT * FROM t\");",
                "tables.executeSql(\"EXPLAIN \" + args[0]);",
                "tables.executeSql(\"CREATE \" + args[0]);",
                "tables.executeSql(\"EXECUTE PLAN 'plan.json'\");",
                "tables.executePlan(PlanReference.fromFile(\"plan.json\"));",
                "Arrays.stream(args).forEach(tables::executeSql);",
                "org.apache.flink.util.function.FunctionUtils.<String>uncheckedConsumer(tables::executeSql).accept(args[0]);",
                "tables.executeSql(java.util.Objects.toString(\"SELECT 1\", args[0]));",
                "var held = new java.util.concurrent.atomic.AtomicReference<>(\"SELECT 1\"); held.set(args[0]); tables.executeSql(held.get());",
                "var out = new java.io.StringWriter(); out.write(args[0]); tables.executeSql(out.toString());",
                "for (String s : java.nio.file.Files.readString(java.nio.file.Path.of(\"insert.sql\")).split(\";\")) tables.executeSql(s);",
                "tables.executeSql(new String(Job.class.getResourceAsStream(\"/absent.sql\").readAllBytes()));",
                "new Thread() { public void run() { tables.executeSql(args[0]); } }.start();",
                "List<String> all = new ArrayList<>(List.of(\"SELECT 1\")); java.util.Collections.addAll(all, args); all.forEach(tables::executeSql);"
            })
    void aReadableTableDoesNotHideAStatementThatIsNotRead(String code) {
        Outcome outcome = run("tables.executeSql(GOOD_DDL);" + code);
        assertOnlyGap(outcome, NotAnalyzed.Kind.UNREAD_STATEMENT);
        outcome.says("Job.java:5", "sqlFiles", "requiredFactories");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "QUERY",
                "tables.executeSql(\"SELECT * FROM \" + tables.from(\"t\") + \" WHERE id > \" + args[0]);",
                "tables.executeSql(\"CREATE VIEW \" + args[0] + \" AS SELECT * FROM t\");",
                "tables.executeSql(\"CREATE TABLE u (\" + args[0] + \") WITH ('connector'='print', 'print-identifier'='\" + args[1] + \"')\");",
                "for (String s : \"SELECT 1; SELECT 2\".split(\";\")) if (!s.isBlank()) tables.executeSql(s.trim());",
                "String s = null; try { s = \"SELECT 1\"; } finally { System.out.println(s); } tables.executeSql(s);"
            })
    void statementsThatAreReadGetNoNotice(String code) {
        assertPlainOk(run("tables.executeSql(GOOD_DDL);" + code));
    }

    @Test
    void aHelperIsUnreadOnlyIfSomeCallerGivesItUnknownText() {
        job.members("static void go(TableEnvironment in, String sql) { in.executeSql(sql); }");
        assertPlainOk(run("tables.executeSql(GOOD_DDL);"));
        assertPlainOk(run("go(tables, GOOD_DDL);"));
        assertOnlyGap(run("go(tables, GOOD_DDL); go(tables, args[0]);"), NotAnalyzed.Kind.UNREAD_STATEMENT);
    }

    @Test
    void someoneElsesLibraryThatRunsSql() {
        job.bundle(
                job.lib("org.other:runner:1")
                        .classes(
                                "package org.other; public class Runner { public static void go(org.apache.flink.table.api.TableEnvironment in, String sql) { in.executeSql(sql); } }"));
        run("org.other.Runner.go(tables, KAFKA_DDL); QUERY").has(NO_KAFKA);
        assertOnlyGap(
                run("tables.executeSql(GOOD_DDL); org.other.Runner.go(tables, args[0]);"),
                NotAnalyzed.Kind.UNREAD_STATEMENT);
    }

    @Test
    void anObjectThatReflectionMakes() {
        job.source(
                        "package com.acme; interface Step { void go(org.apache.flink.table.api.TableEnvironment in, String sql); }")
                .source(
                        "package com.acme; class Own implements Step { public void go(org.apache.flink.table.api.TableEnvironment in, String sql) { in.executeSql(sql); } }");
        Outcome outcome =
                run("tables.executeSql(GOOD_DDL); ((Step) Class.forName(args[0]).newInstance()).go(tables, args[1]);");
        assertOnlyGap(outcome, NotAnalyzed.Kind.UNREAD_STATEMENT);
    }

    @Test
    void eitherSettingAnswersTheNotice() {
        job.settings.requiredFactories(List.of("json"));
        assertPlainOk(run("tables.executeSql(args[0]);"));
        file("job.sql", GOOD_DDL);
        job.settings.requiredFactories(List.of()).sqlFiles(List.of("job.sql"));
        assertPlainOk(job.check());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tables.executeSql(\"CREATE TABLE t (id INT) \" + args[0]);",
                "tables.executeSql(\"CREATE TABLE \" + args[0]);",
                "tables.executeSql(\"CREATE TABLE t (id INT) WITH ('topic'='t', \" + args[0] + \")\");",
                "tables.executeSql(\"CREATE TABLE t (id INT) WITH ('connector'='filesystem', \" + args[0] + \")\");",
                "tables.executeSql(\"CREATE CATALOG c WITH (\" + args[0] + \")\");",
                "tables.createTable(\"t\", (TableDescriptor) System.getProperties().get(\"table\"));",
                "TableDescriptor.Builder b = TableDescriptor.forConnector(\"filesystem\"); System.getenv().forEach(b::option); tables.from(b.build());"
            })
    void optionsThatAreNotRead(String code) {
        assertOnlyGap(run(code + "QUERY"), NotAnalyzed.Kind.RUN_TIME_IDENTIFIER);
    }

    @Test
    void aJobWithNoTablesOfItsOwn() {
        assertPlainOk(run("tables.fromValues(1).printSchema();"));
        assertOnlyGap(run("tables.listTables();"), NotAnalyzed.Kind.NO_IDENTIFIERS);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ddl.delete(0, 2)",
                "ddl.insert(9, \"x\")",
                "ddl.replace(0, 9, \"x\")",
                "ddl.reverse()",
                "ddl.deleteCharAt(0)",
                "ddl.substring(2).replaceAll(\"data.*n\", \"kafka\")"
            })
    void aCallThatIsNotFollowedLeavesTheStatementUnknown(String changed) {
        job.main("StringBuilder ddl = new StringBuilder(\", CREATE TABLE t (id INT) WITH ('connector'='datagen')\");"
                + "tables.executeSql(" + changed + ".toString()); tables.executeSql(\"SELECT * FROM t\");");
        job.check().isClean().is(Verdict.INCOMPLETE);
    }
}
