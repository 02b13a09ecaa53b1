package io.github.flinkpackaging.analysis.tables;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.testing.Jars;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Outcome;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SqlFilesTest extends JobFixture {
    private static final String DDL = "CREATE TABLE t (id INT) WITH (\n'connector' = 'kafka');\n";

    private Outcome checkFiles(String pattern) {
        job.settings.sqlFiles(List.of(pattern));
        return job.check();
    }

    @Test
    void resourceAsWindowsSavesIt() {
        job.resource("sql/job.sql", "\uFEFF-- \u6570\u636E it's here\r\n" + DDL.replace("\n", "\r\n"))
                .main("tables.executeSql(args[0]);");
        job.check().has("error factory-not-found kafka").says("sql/job.sql:3");
    }

    @Test
    void aLibrarysResourceCountsOnlyIfTheJobNamesIt() {
        job.bundle(job.lib("com.acme:common:1")
                .classes("package com.acme; class Common {}")
                .file("ddl/kafka.sql", DDL));
        job.main("tables.executeSql(args[0]);").check().isClean();
        job.main("tables.executeSql(String.valueOf(Job.class.getResource(\"/ddl/kafka.sql\"))); tables.from(\"t\");")
                .check()
                .has("error factory-not-found kafka");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sql/a/job.sql", "sql", "sql/**/*.sql", "sql/a/**/*.sql", "sql/*/job.*"})
    void filesFoldersAndGlobs(String pattern) {
        file("sql/a/job.sql", DDL);
        checkFiles(pattern).has("error factory-not-found kafka").says("sql/a/job.sql:2");
    }

    @Test
    void patternThatMatchesNothing() {
        assertThatThrownBy(() -> checkFiles("sql/*.sql"))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("sqlFiles names 'sql/*.sql'");
    }

    @Test
    void fileThatIsNotUtf8() {
        Jars.write(job.folder.resolve("job.sql"), DDL.getBytes(java.nio.charset.StandardCharsets.UTF_16));
        assertThatThrownBy(() -> checkFiles("job.sql")).hasMessageContainingAll("job.sql", "UTF-16");
    }

    @Test
    void cdcPipeline() {
        file("pipeline.yaml", "source:\n  type: mysql\nsink:\n  type: ${SINK}\n");
        checkFiles("pipeline.yaml")
                .has("error factory-not-found mysql")
                .says("pipeline.yaml:2", "flink-cdc-pipeline-connector-mysql", "only run time knows");

        String home = "org.apache.flink.cdc.common.factories";
        job.bundle(job.lib("org.apache.flink:flink-cdc-pipeline-connector-mysql:3.5.0")
                .classes(
                        "package " + home + "; public interface Factory {}",
                        "package " + home + "; public interface DataSourceFactory extends Factory {}",
                        "package " + home
                                + "; public class MySql implements DataSourceFactory { public String identifier() { return \"mysql\"; } }")
                .file("META-INF/services/" + home + ".Factory", home + ".MySql"));
        job.check().isClean();
    }

    @Test
    void yamlThatCannotBeParsed() {
        file("pipeline.yaml", "source: [\n");
        assertThatThrownBy(() -> checkFiles("pipeline.yaml"))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageStartingWith("pipeline.yaml is not valid YAML");
    }

    @Test
    void manyStatementsAreOneFinding() {
        file("job.sql", DDL.repeat(10_000));
        checkFiles("job.sql").has("error factory-not-found kafka").says("and 9997 more");
    }
}
