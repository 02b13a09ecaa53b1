package io.github.flinkpackaging.analysis.tables;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.model.NotAnalyzed;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Outcome;

/** A job whose SQL a test writes. In its code, {@code KAFKA_DDL} declares the table t with a connector that is absent. */
abstract class SqlFixture extends JobFixture {
    static final String KAFKA_DDL = "CREATE TABLE t (id INT) WITH ('connector'='kafka')";
    static final String GOOD_DDL = "CREATE TABLE t (id INT) WITH ('connector'='datagen')";
    static final String QUERY = "SELECT * FROM t";
    static final String NO_KAFKA = "error factory-not-found kafka";

    static String expand(String code) {
        return code.replace("KAFKA_DDL", '"' + KAFKA_DDL + '"')
                .replace("GOOD_DDL", '"' + GOOD_DDL + '"')
                .replace("QUERY", "tables.executeSql(\"" + QUERY + "\");")
                .replaceAll(
                        "(?<![\\w.])(List|Map|ArrayList|HashMap|Arrays|Properties|StringJoiner|Scanner)\\b",
                        "java.util.$1")
                .replaceAll("(?<![\\w.])(Stream|Collectors)\\b", "java.util.stream.$1");
    }

    Outcome run(String code) {
        return job.main(expand(code)).check();
    }

    /** Has main execute each statement. */
    Outcome execute(String... statements) {
        StringBuilder code = new StringBuilder();
        for (String statement : statements) {
            code.append("tables.executeSql(\"")
                    .append(statement.replace("\"", "\\\""))
                    .append("\");\n");
        }
        return job.main(code.toString()).check();
    }

    /** Bundles an in-house library with one class, of which only what the job reaches counts. */
    void library(String type) {
        job.bundle(job.lib("com.acme:common:1")
                .classes("package com.acme; import org.apache.flink.table.api.*; " + expand(type)));
    }

    static void assertPlainOk(Outcome outcome) {
        outcome.isClean();
        assertThat(outcome.snapshot().notAnalyzed)
                .extracting(skipped -> skipped.kind)
                .isEmpty();
    }

    static void assertOnlyGap(Outcome outcome, NotAnalyzed.Kind kind) {
        outcome.isClean();
        assertThat(outcome.snapshot().notAnalyzed)
                .extracting(skipped -> skipped.kind)
                .containsOnly(kind);
    }
}
