package io.github.flinkpackaging.goals.diagnose;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.read.log.LogReader;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Lib;
import io.github.flinkpackaging.testing.Transcript;
import java.io.ByteArrayInputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LogDiagnosisTest extends JobFixture {
    private static final String START =
            "10:00:00 INFO  Entrypoint [] -  Starting Entrypoint (Version: 1.20.1, Scala: 2.12)\n";
    private static final String NO_KAFKA = """
        org.apache.flink.table.api.ValidationException: Could not find any factory for identifier 'kafka' that implements \
        'org.apache.flink.table.factories.DynamicTableFactory' in the classpath.

        Available factory identifiers are:

        datagen
        print
        """;

    private final Transcript console = new Transcript();

    /** Returns each finding as "severity rule". */
    private List<String> diagnose(String log, CheckRequest... jobs) {
        LogDiagnosis diagnosis = new LogDiagnosis(
                LogReader.read(new ByteArrayInputStream(log.getBytes(UTF_8)), "job.log"), List.of(jobs), null);
        diagnosis.print(console);
        return diagnosis.result().findings().stream()
                .map(finding -> finding.severity.label() + " " + finding.rule.id())
                .toList();
    }

    private String printed() {
        return String.join("\n", console.lines);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        Could not find any factory for identifier 'kafka' | factory-not-found | flink-sql-connector-kafka-3.
        Could not find any format factory for identifier 'parquet' in the classpath. | factory-not-found | flink-sql-parquet-1.20.1.jar
        Could not find any factory for identifier 'kafak' | factory-not-found | write 'kafka'
        No FileSystem for scheme "hdfs" | service-entry-lost | 'hdfs'
        No suitable driver found for jdbc:h2:mem | service-entry-lost | --jar
        No configuration setting found for key 'pekko.version' | service-entry-lost | AppendingTransformer
        Could not find any jdbc factory that can handle url 'jdbc:mysql://db/shop' | factory-not-found | mysql-connector
        Connector 'print' can only be used as a sink. | factory-not-found | another connector
        Multiple factories for identifier 'default' that implement | flink-bundled | provided
        Multiple factories for identifier 'kafka' that implement | factory-ambiguous | one of them
        java.util.ServiceConfigurationError: a.Codec: jar:file:/job.jar!/x:1: Illegal configuration-file syntax | service-file-invalid | one class name
        java.util.ServiceConfigurationError: a.Codec: Provider a.Zip not found | service-provider-invalid | a.Zip
        java.lang.NoClassDefFoundError: org/apache/hadoop/conf/Configuration | linkage | HADOOP_CLASSPATH
        java.lang.NoSuchMethodError: 'void org.zip.Codec.close()' | linkage | no method close
        java.lang.NoSuchFieldError: LEVEL | linkage | the field LEVEL
        java.lang.AbstractMethodError: org.zip.Codec.close()V | linkage | does not implement close
        java.lang.UnsupportedClassVersionError: com/acme/Job has been compiled by a more recent version | java-version | com.acme.Job
        Invalid signature file digest for Manifest main attributes | jar-signature | META-INF/*.SF
        The program's entry point class 'Job' was not found in the jar file. | main-class | with its package
        Error while opening jar file '/opt/flink/usrlib/job.jar' | jar-unreadable | again
        Could not find a file system implementation for scheme 's3'. | filesystem-plugin | -1.20.1.jar from opt/
        Plugin flink-s3-fs-hadoop-1.19.0.jar does not exist. Exiting. | deployment | ENABLE_BUILT_IN_PLUGINS
        Error parsing YAML configuration. | deployment | config.yaml
        Flink distribution jar not found in /opt/flink/lib. | deployment | mount
        java.lang.ClassNotFoundException: org.apache.kafka.clients.consumer.OffsetResetStrategy | linkage | replace it with flink-sql-connector-kafka,
        java.lang.ClassNotFoundException: org.apache.kafka.connect.data.Struct | linkage | connect-api
        Could not found the Java class 'org.apache.flink.connector.kafka.sink.KafkaSink.builder'. | linkage | flink-sql-connector-kafka-3.
        java.lang.ClassCastException: class a.shaded.org.rows.Row cannot be cast to class org.rows.Row | connector-mixed | relocates
        java.io.InvalidClassException: com.acme.Order; local class incompatible | lib-drift | the same jars
        """)
    void theLogAloneGivesARuleAndAFix(String message, String rule, String fix) {
        assertThat(diagnose(START + "Exception in thread \"main\" java.lang.RuntimeException: " + message))
                .containsExactly("error " + rule);
        assertThat(printed()).contains("Root cause (job.log:2)", fix);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        10:00:01 ERROR Fatal error | into lib/
        [ERROR] Could not execute SQL statement. Reason: | ADD JAR '/path/to/flink-sql-connector-kafka-3.
        File "/usr/lib/python3/site-packages/pyflink/table/table_environment.py", line 837 | pipeline.jars
        """)
    void theFixFitsTheReader(String before, String fix) {
        diagnose(START + before + "\n" + NO_KAFKA);
        assertThat(printed()).contains("Flink has: datagen, print.");
        assertThat(console.lines)
                .filteredOn(line -> line.contains("Fix:"))
                .singleElement()
                .asString()
                .contains(fix);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        '' | factory-not-found
        Caused by: java.util.ServiceConfigurationError: a.Factory: Provider a.Orc not found | service-provider-invalid
        Caused by: java.lang.NoClassDefFoundError: org/zip/Codec | linkage
        """)
    void thePlannerIsBlamedOnlyWhereNoCauseSaysMore(String cause, String rule) {
        String wrapper = "org.apache.flink.table.api.TableException: Could not instantiate the executor."
                + " Make sure a planner module is on the classpath\n";
        assertThat(diagnose(wrapper + cause)).containsExactly("error " + rule);
    }

    @Test
    void aThinJarIsReplacedByItsSqlJar() {
        diagnose(START + """
            10:00:00 INFO  Entrypoint [] -  Classpath: /opt/flink/lib/flink-connector-kafka-3.3.0-1.20.jar:/opt/flink/lib/flink-dist-1.20.1.jar
            10:00:01 ERROR Fatal error
            java.lang.ClassNotFoundException: org.apache.kafka.clients.consumer.OffsetResetStrategy
            """);
        assertThat(printed()).contains("replace it with flink-sql-connector-kafka-3.3.0-1.20.jar");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "java.util.concurrent.TimeoutException: Heartbeat of TaskManager with id 1 timed out.",
                "org.apache.flink.util.FlinkRuntimeException: Exceeded checkpoint tolerable failure threshold.",
                "java.lang.ClassCastException: class java.lang.String cannot be cast to class java.lang.Long",
                "java.lang.IllegalStateException: no customer\n\tat com.acme.Job.main(Job.java:5)"
            })
    void doesNotBlamePackagingForEverything(String trace) {
        assertThat(diagnose(trace, job.build())).containsExactly("info not-packaging");
        assertThat(printed()).contains(trace.lines().findFirst().orElseThrow(), "not a packaging fault");
    }

    @Test
    void withTheJarAMissedConnectorGetsThePomEdit() {
        job.depend(job.kafka(), Scope.PROVIDED).main("tables.executeSql(args[0]);");
        assertThat(diagnose(NO_KAFKA, job.build())).containsExactly("error connector-provided");
        assertThat(printed()).contains("pom.xml:30");
    }

    @Test
    void anObservedBreakIsCertainWhereTheCheckIsSilent() {
        Lib newer = job.lib("org.zip:codec:2")
                .classes("package org.zip; public class Codec { public static void close() {} }");
        Lib older = job.lib("org.zip:codec:1").classes("package org.zip; public class Codec {}");
        Lib client = job.lib("org.db:client:1")
                .needs(newer)
                .classes(
                        List.of(newer),
                        "package org.db; public class Client { static void run() { org.zip.Codec.close(); } }");
        job.bundle(client).bundle(older).check().isClean();

        assertThat(diagnose(
                        "java.lang.NoSuchMethodError: 'void org.zip.Codec.close()'\n\tat org.db.Client.run(Client.java:1)",
                        job.build()))
                .containsExactly("error linkage");
        assertThat(printed()).contains("org.db:client:1", "org.zip:codec:2");
    }

    @Test
    void aPinOnTheStackIsOnlySuspected() {
        Lib older = job.lib("org.zip:codec:1").classes("package org.zip; public class Codec {}");
        job.bundle(job.lib("org.db:client:1")
                        .needs(job.lib("org.zip:codec:2"))
                        .classes("package org.db; public class Client {}"))
                .bundle(older);

        assertThat(diagnose(
                        "java.lang.IllegalStateException: bad magic\n\tat org.zip.Codec.read(Codec.java:1)",
                        job.build()))
                .containsExactly("warning linkage");
        assertThat(printed()).contains("asks for org.zip:codec:2", "This is a suspicion");
    }

    @Test
    void aCastBetweenLoadersShowsBothCopies() {
        Lib rows = job.lib("org.rows:rows:1").classes("package org.rows; public interface Row {}");
        job.bundle(rows).onCluster(rows).source("package com.acme; public class Order implements org.rows.Row {}");

        assertThat(diagnose(
                        "java.lang.ClassCastException: class com.acme.Order cannot be cast to class org.rows.Row",
                        job.build()))
                .containsExactly("error linkage");
        assertThat(printed()).contains("org.rows.Row", "both in org.rows:rows:1 (pom.xml:30) and in lib/rows-1.jar");
    }

    @Test
    void repeatsNoSecretAndNoCommand() {
        diagnose("""
            java.sql.SQLException: Cannot open jdbc:mysql://db/shop?password=swordfish
            Caused by: java.io.IOException: swordfish was refused ##vso[task.complete] \u001B]0;title
            """);
        assertThat(printed()).contains("****** was refused").doesNotContain("swordfish", "##vso[", "\u001B");
    }

    @Test
    void whatTheProcessSurvivedIsOnlyAWarning() {
        assertThat(
                        diagnose(
                                "10:00:00 WARN  Codecs [] - Using the slow codec.\njava.lang.ClassNotFoundException: org.zip.Fast"))
                .containsExactly("warning linkage");
    }
}
