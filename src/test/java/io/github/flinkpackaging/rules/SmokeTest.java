package io.github.flinkpackaging.rules;

import static io.github.flinkpackaging.testing.RealFlink.smoke;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.check.BaselineFile;
import io.github.flinkpackaging.check.ModuleResult;
import io.github.flinkpackaging.check.Policy;
import io.github.flinkpackaging.check.SourceFolders;
import io.github.flinkpackaging.goals.smoke.SmokeOptions;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.report.TextReport;
import io.github.flinkpackaging.testing.Jars;
import io.github.flinkpackaging.testing.Job;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Lib;
import io.github.flinkpackaging.testing.Outcome;
import io.github.flinkpackaging.testing.Transcript;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each test forks a JVM with real Flink. */
class SmokeTest extends JobFixture {
    private static final String ENVIRONMENT = "org.apache.flink.streaming.api.environment.StreamExecutionEnvironment";
    private static final String FAILS = "error smoke com.acme.Job";

    @Test
    void findsAMisspeltOptionThatArrivesAtRunTime() {
        job.main("""
                tables.executeSql("CREATE TABLE t (id INT) WITH ('connector'='datagen', '" + args[0] + "'='1')");
                tables.executeSql("SELECT * FROM t").collect();""");
        CheckRequest request = job.build();

        smoke(request, "number-of-rows").isClean().says("accepted com.acme.Job");
        smoke(request, "number-of-row")
                .has(FAILS)
                .says("Unsupported options", "write 'number-of-rows' for 'number-of-row'", "Job.java:6");
    }

    @Test
    void executesNothingEvenOnAnEnvironmentOfTheJobsOwn() {
        job.main("""
                var env = new %s(org.apache.flink.configuration.Configuration.fromMap(java.util.Map.of("execution.target", "local")));
                env.fromElements("executed").map(name -> java.nio.file.Files.createFile(java.nio.file.Path.of(name)) + "").print();
                try {
                    env.executeAsync();
                } finally {
                    java.nio.file.Files.createFile(java.nio.file.Path.of("went-on"));
                }""".formatted(ENVIRONMENT));

        smoke(job.build()).isClean().says("accepted com.acme.Job");
        assertThat(job.folder.resolve("executed")).doesNotExist();
        assertThat(job.folder.resolve("went-on")).doesNotExist();
    }

    @Test
    void hidesThePluginsOwnLibraries() {
        job.main("Class.forName(args[0]);");
        smoke(job.build(), "com.google.gson.Gson")
                .has("error linkage com.google.gson.Gson")
                .says("ClassNotFoundException: com.google.gson.Gson");
    }

    @Test
    void joinsFlinksErrorToTheFindingThatExplainsIt() {
        job.depend(job.kafka(), Scope.PROVIDED).main("""
                tables.executeSql("CREATE TABLE t (id INT) WITH ('connector'='kafka')");
                tables.executeSql("INSERT INTO t VALUES (1)");""");
        CheckRequest request = job.build();
        Policy accepting = new Policy(null, Map.of("connector-provided", "off"));

        smoke(request)
                .has("error connector-provided " + KAFKA)
                .says("The smoke test confirms it", "Could not find any factory for identifier 'kafka'");
        smoke(request, new SmokeOptions(List.of(), null, null, null), accepting)
                .has(FAILS)
                .says("connector-provided: " + KAFKA + " explains it");
    }

    @Test
    void discoversTheRequiredFactories() {
        job.bundle(job.kafka()).main("System.out.println(\"Usage: job TOPIC\");");
        job.settings.requiredFactories(List.of("kafka", "datagen", "avro"));

        smoke(job.build())
                .has("error factory-not-found avro", FAILS)
                .says("accepted kafka, datagen", "in the discovery of 'avro'")
                .says("returned without submitting a job", "Usage: job TOPIC");
    }

    @Test
    void reportsAnExit() {
        job.main("System.err.println(\"No topic\"); System.exit(0);");
        smoke(job.build()).has(FAILS).says("exited with status 0", "No topic", "Job.java:5");
    }

    @Test
    void stopsAJobThatFloodsItsOutputForEver() {
        job.main("while (true) { System.out.println(\"again\"); }");

        smoke(job.build(), new SmokeOptions(List.of(), "2", null, null), new Policy(null, null))
                .says("at the limit of 2 s", "raise smokeTimeout");
    }

    @Test
    void startsTheJobAsItIsDeployed() {
        Lib kafka = job.kafka();
        Jars.write(job.folder.resolve(kafka.fileName()), kafka.entries);
        file("Dockerfile", """
                FROM flink:1.20.1-java17
                COPY flink-connector-kafka-3.3.0-1.20.jar /opt/flink/usrlib/
                COPY target/job.jar /opt/flink/usrlib/
                COPY report.sql /opt/flink/sql/
                """);
        file("report.sql", "SELECT 1;");
        job.settings.mainClass("com.acme.Other").flinkConfiguration(List.of("execution.runtime-mode: batch"));
        job.main("throw new AssertionError();").source("""
                package com.acme;
                import org.apache.flink.table.api.*;
                public class Other {
                    public static void main(String[] args) throws Exception {
                        Class.forName("%s");
                        TableEnvironment.create(EnvironmentSettings.newInstance().build())
                                .executeSql("SELECT id FROM (VALUES (2), (1)) AS t (id) ORDER BY id");
                    }
                }""".formatted(Job.KAFKA_FACTORY));

        smoke(job.build()).isClean().says("accepted report.sql, com.acme.Other");
    }

    @Test
    void onlyWarnsOfWhatTheClusterIsSaidToHave() {
        job.main("Class.forName(args[0]);");
        job.settings.clusterProvides(List.of("com.acme:platform"));

        smoke(job.build(), "com.acme.Platform")
                .has("warning smoke com.acme.Job")
                .says("did not have com.acme:platform");
    }

    @Test
    void repeatsNoSecret() {
        job.main("System.out.println(args[1]); java.sql.DriverManager.getConnection(args[3]);");
        smoke(job.build(), "--token", "hunter2", "--url", "jdbc:none://db/shop?password=swordfish")
                .has(FAILS)
                .says("jdbc:none://db/shop?password=******")
                .doesNotSay("swordfish");
        job.main("System.out.println(\"Signing in with \" + args[1]);");
        smoke(job.build(), "--token", "hunter2").has(FAILS).says("Signing in with ******");
    }

    @Test
    void executesNothingOnTheCollectionEnvironment() {
        job.main("""
            var env = org.apache.flink.api.java.ExecutionEnvironment.createCollectionsEnvironment();
            env.fromElements("lost").writeAsText(args[0], org.apache.flink.core.fs.FileSystem.WriteMode.OVERWRITE);
            env.execute();""");
        Path kept = file("kept.txt", "kept");
        smoke(job.build(), kept.toString()).isClean().says("accepted com.acme.Job");
        assertThat(kept).hasContent("kept");
    }

    @Test
    void makesNoFolderForABatchSink() {
        job.settings.flinkConfiguration(List.of("execution.runtime-mode: batch"));
        job.main("""
            TableEnvironment batch = TableEnvironment.create(EnvironmentSettings.inBatchMode());
            batch.executeSql("CREATE TABLE t (id INT) WITH ('connector'='filesystem', 'format'='raw', 'path'='" + args[0] + "')");
            batch.executeSql("INSERT INTO t VALUES (1)").await();""");
        Path sink = job.folder.resolve("sink");
        smoke(job.build(), sink.toString())
                .isClean()
                .says("accepted com.acme.Job")
                .doesNotSay("Not planned");
        assertThat(sink).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"%1$s %1$s", "for (int i = 0; i < 2; i++) { %s }"})
    void saysThatItStoppedAtTheFirstOfSeveralJobs(String shape) {
        job.main("tables.executeSql(\"CREATE TABLE t (id INT) WITH ('connector'='print')\");\n"
                + shape.formatted("tables.executeSql(\"INSERT INTO t VALUES (1)\");"));
        Outcome outcome =
                smoke(job.build()).isClean().says("Not planned: what main submits after its first job", "Job.java:6");
        assertThat(outcome.result.jarResults.get(0).isIncomplete()).isTrue();
    }

    @Test
    void opensWhatTheClustersJvmOpens() {
        job.settings.flinkConfiguration(
                List.of("env.java.opts.all: -Xmx1m --add-opens java.base/java.math=ALL-UNNAMED"));
        job.main("""
            Class.forName("sun.nio.ch.FileChannelImpl").getDeclaredField("fd").setAccessible(true);
            java.math.BigDecimal.class.getDeclaredField("scale").setAccessible(true);
            tables.executeSql("SELECT 1");""");
        smoke(job.build()).isClean().says("accepted com.acme.Job");
    }

    @Test
    void anAcceptedFailureIsNoOk() {
        job.depend(job.kafka(), Scope.PROVIDED).main("""
            tables.executeSql("CREATE TABLE t (id INT) WITH ('connector'='kafka')");
            tables.executeSql("INSERT INTO t VALUES (1)");""");
        BaselineFile baseline = BaselineFile.in(job.folder);
        baseline.record(List.of(job.check().result));
        Transcript console = new Transcript();
        TextReport.print(
                ModuleResult.of(
                        baseline.read().accept(smoke(job.build()).result),
                        new SourceFolders(job.folder, job.folder, List.of())),
                console);
        assertThat(String.join("\n", console.lines))
                .contains(
                        "Accepted by the baseline: error connector-provided",
                        "The smoke test confirms it",
                        "Flink failed in the smoke test")
                .doesNotContain("OK");
    }

    @Test
    void givesAMisspeltOptionItsOwnLine() {
        file("report.sql", """
            CREATE TABLE t (id INT) WITH (
              'connector' = 'datagen',
              'rows-per-secnd' = '1');
            SELECT * FROM t;""");
        job.settings.sqlFiles(List.of("report.sql"));
        job.main("tables.executeSql(\"SELECT 1\");");

        smoke(job.build())
                .has("error smoke report.sql")
                .says("[report.sql:3, report.sql:4]", "write 'rows-per-second' for 'rows-per-secnd'");
    }

    @Test
    void namesTheDependencyForAConnectorThatOnlyRunTimeNames() {
        job.main("""
            tables.executeSql("CREATE TABLE t (id INT) WITH ('connector'='" + args[0] + "')");
            tables.executeSql("INSERT INTO t VALUES (1)");""");

        smoke(job.build(), "kafka")
                .has("error factory-not-found kafka")
                .says("flink-connector-kafka", "The smoke test confirms it");
    }

    @Test
    void saysThatTheDeploymentHasArguments() {
        file("Dockerfile", """
            FROM flink:1.20.1-java17
            COPY target/job.jar /opt/flink/usrlib/
            CMD ["standalone-job", "--job-classname", "com.acme.Job", "--topic", "payments"]
            """);
        job.main("System.out.println(args[1]);");

        smoke(job.build())
                .has(FAILS)
                .says("main got no arguments. Dockerfile:3 gives it some")
                .doesNotSay("payments");
    }

    @Test
    void readsEachOperatorBackUnderANewLoader() {
        job.members("""
            static boolean isSetByMain;
            static class Mapper implements org.apache.flink.api.common.functions.MapFunction<String, String> {
                public String map(String value) { return value; }
                private Object readResolve() {
                    if (!isSetByMain) { throw new IllegalStateException("main has not run here"); }
                    return this;
                }
            }""");
        job.main("""
            isSetByMain = true;
            var env = %s.getExecutionEnvironment();
            env.fromElements("a").map(new Mapper()).print();
            env.execute();""".formatted(ENVIRONMENT));

        smoke(job.build()).has(FAILS).says("failed to read an operator of com.acme.Job back", "main has not run here");
    }
}
