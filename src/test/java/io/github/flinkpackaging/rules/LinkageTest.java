package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.testing.Flink;
import io.github.flinkpackaging.testing.Jars;
import io.github.flinkpackaging.testing.Job;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Lib;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LinkageTest extends JobFixture {
    private static final String GSON = "package com.google.gson; public class Gson {}";
    private static final String CLIENT = "package org.apache.kafka.clients; public class Producer { %s }";
    private static final String SEND = "if (context != null) new org.apache.kafka.clients.Producer().send();";

    private Lib gson() {
        return job.lib("com.google.code.gson:gson:2").classes(GSON);
    }

    private Lib client(String version, String members) {
        return job.lib("org.apache.kafka:kafka-clients:" + version).classes(CLIENT.replace("%s", members));
    }

    private Lib client() {
        return client("3.4.0", "public void send() {}");
    }

    private Lib connector() {
        return job.lib(KAFKA + ":3.3.0-1.20")
                .classes(List.of(client()), Flink.factory(Job.KAFKA_FACTORY, "kafka", SEND))
                .file(Flink.FACTORIES, Job.KAFKA_FACTORY)
                .needs(client());
    }

    private Lib library(Lib against, String members) {
        return job.lib("org.other:functions:1")
                .classes(List.of(against), "package org.other; public class Functions { " + members + " }");
    }

    @Test
    void providedLibraryThatAStockLibLacks() {
        job.depend(gson(), Scope.PROVIDED).main("new com.google.gson.Gson();");
        job.check()
                .has("error linkage com.google.code.gson:gson")
                .says("scope provided", "Job.main (Job.java:5)", "Flink will fail", "clusterProvides");
    }

    @Test
    void providedLibraryThatLibHas() {
        job.depend(gson(), Scope.PROVIDED)
                .main("new com.google.gson.Gson();")
                .onCluster(gson())
                .check()
                .isClean();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "try { new Gson(); } catch (NoClassDefFoundError absent) {}",
                "try { never(); } catch (Throwable absent) { System.out.println(); }",
                "try { Class.forName(\"com.google.gson.Gson\"); new Gson(); } catch (ClassNotFoundException absent) {}",
                "if (has(\"com.google.gson.Gson\")) { new Gson(); }",
                "try { java.lang.invoke.MethodHandles.constant(int.class, 1).invoke(1L); } catch (Throwable t) { throw new Error(t); }"
            })
    void guardedAndReflectiveCodeIsSilent(String statements) {
        job.depend(gson(), Scope.PROVIDED)
                .onCluster()
                .main(statements.replace("new Gson", "new com.google.gson.Gson"))
                .members("static boolean has(String name) { return name.isEmpty(); }"
                        + (statements.contains("never") ? "static void never() { new com.google.gson.Gson(); }" : ""));
        job.check().isClean();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            if (args.length > 0) { use(); }|warning
            for (String each : args) { use(); }|error
            if (args.length > 3) { System.err.println("usage"); } else { use(); }|error
            if (args.length > 3 && args[0].isEmpty()) { System.exit(2); } use();|error
            if (args.length == 0) { use(); tables.executeSql("SELECT 1"); }|error
            try { Class.forName("java.sql.Driver"); use(); } catch (ClassNotFoundException absent) {}|error
            try { use(); } catch (Throwable failure) { failure.printStackTrace(); }|error
            try { args.clone(); } catch (RuntimeException failure) { use(); }|warning
            Class.forName("com.google.gson.Gson");|error
            try (java.io.Reader in = new java.io.StringReader("")) { use(); }|error
            try { use(); } catch (Throwable failure) { System.exit(1); }|error
            Runnable later = () -> use();|error
            new Thread() { public void run() { use(); } };|error
            """)
    void severityFollowsThePath(String statements, String severity) {
        job.depend(gson(), Scope.PROVIDED)
                .onCluster()
                .main(statements)
                .members("static void use() { new com.google.gson.Gson(); }");
        job.check().has(severity + " linkage com.google.code.gson:gson");
    }

    @Test
    void functionThatSqlRegisters() {
        job.depend(gson(), Scope.PROVIDED)
                .onCluster()
                .source(
                        "package com.acme; public class Json extends org.apache.flink.table.functions.ScalarFunction { public Object eval() { return new com.google.gson.Gson(); } }");
        job.main("tables.executeSql(\"SELECT 1\");").check().has("warning linkage com.google.code.gson:gson");
        job.main(
                        "tables.executeSql(\"CREATE FUNCTION json AS 'com.acme.Json'\"); tables.executeSql(\"SELECT json()\");")
                .check()
                .has("error linkage com.google.code.gson:gson");
    }

    @Test
    void caughtTypeIsLoadedThoughItsMethodNeverRuns() {
        String core = "package org.core; public class ";
        Lib newer =
                job.lib("org.core:core:2").classes(core + "Parser {}", core + "TooDeep extends RuntimeException {}");
        job.bundle(job.lib("org.core:core:1").classes(core + "Parser {}"))
                .bundle(library(newer, "void never() { try { toString(); } catch (org.core.TooDeep e) {} }"))
                .main("new org.other.Functions();");
        job.check().has("error linkage org.core:core").says("org.core.TooDeep");
    }

    @Test
    void flinksOwnModuleThatLibLacksIsAProvidedLibrary() {
        job.depend(
                job.lib("org.apache.flink:flink-table-api-scala_2.12:1.20.1")
                        .classes("package org.apache.flink.table.api; public class Implicits {}"),
                Scope.PROVIDED);
        job.main("new Implicits();")
                .check()
                .has("error linkage org.apache.flink:flink-table-api-scala_2.12")
                .doesNotSay("another Flink");
    }

    @Test
    void whatJava8HasCountsAsMissingOnlyOnALaterJava() {
        job.release(8)
                .compiledAgainst(job.lib("a:a:1").classes("package javax.xml.bind; public class Marshal {}"))
                .main("new javax.xml.bind.Marshal();")
                .onCluster();
        job.check().isClean();
        job.settings.clusterJava("11");
        job.check().has("error linkage javax.xml.bind.Marshal");
    }

    @Test
    void optionalDependencyOfALibraryIsSilent() {
        job.bundle(library(gson(), "public static void run(boolean json) { if (json) new com.google.gson.Gson(); }"))
                .onCluster()
                .main("org.other.Functions.run(false);")
                .check()
                .isClean();
    }

    @Test
    void optionalDependencyOfAnInHouseLibraryIsSilent() {
        job.bundle(
                job.lib("com.acme:common:1")
                        .mayUse(gson())
                        .classes(
                                List.of(gson()),
                                "package com.acme; class Json { static void run(boolean off) { if (off) return; new com.google.gson.Gson(); } }"));
        job.onCluster().main("Json.run(true);").check().isClean();
    }

    @Test
    void accessorThatAJobMayNeverNeedIsOnlyAWarning() {
        Lib older = job.lib("a:a:1").classes("package org.apache.flink.table.data; public interface ArrayData {}");
        job.bundle(job.lib("org.other:rows:1")
                .classes(
                        List.of(older),
                        "package org.other; public class Rows implements org.apache.flink.table.data.ArrayData {}"));
        job.main("new org.other.Rows();").check().has("warning linkage org.other:rows");
    }

    @Test
    void constructorOfTheJdkIsNotJudged() {
        job.bundle(job.lib("org.other:xml:1")
                .classes(
                        "package org.other; public class Events extends javax.xml.stream.util.EventReaderDelegate {}"));
        job.main("new org.other.Events();").check().isClean();
    }

    @Test
    void libraryBuiltAgainstAnotherFlink() {
        Lib other = job.lib("org.apache.flink:flink-core:1.13.0")
                .classes("package org.apache.flink.util; public class Preconditions { public static int gone; }");
        job.bundle(library(other, "public static int run() { return org.apache.flink.util.Preconditions.gone; }"))
                .check()
                .isClean();
        job.main("org.other.Functions.run();")
                .check()
                .has("error linkage org.other:functions")
                .says("NoSuchFieldError", "another Flink", "> Functions.run");
    }

    @ParameterizedTest
    @CsvSource({"guava30, error linkage org.other:functions", "guava31, ''"})
    void libraryThatUsesFlinksShadedGuava(String guava, String finding) {
        String home = "org.apache.flink.shaded." + guava + ".com.google.common.util.concurrent";
        job.bundle(library(
                job.lib("a:a:1").classes("package " + home + "; public class AtomicDouble {}"),
                "public static void run() { new " + home + ".AtomicDouble(); }"));
        job.main("org.other.Functions.run();").check().has(finding.isEmpty() ? new String[0] : new String[] {finding});
    }

    @Test
    void abstractMethodLeftUnimplemented() {
        String function =
                "package org.other; public class Upper implements org.apache.flink.api.common.functions.MapFunction<Object, Object> { %s }";
        Lib older = job.lib("a:a:1")
                .classes("package org.apache.flink.api.common.functions; public interface MapFunction<I, O> {}");
        Lib stale = job.lib("org.other:functions:1").classes(List.of(older), function.replace("%s", ""));
        Lib current = job.lib("org.other:functions:2")
                .classes(function.replace("%s", "public Object map(Object in) { return in; }"));
        job.bundle(stale)
                .main("new org.other.Upper();")
                .check()
                .has("error linkage org.other:functions")
                .says("AbstractMethodError", "map(Object)");
        job.editJar(entries -> entries.putAll(current.entries)).check().isClean();
    }

    @Test
    void clientExcluded() {
        job.bundleExcluding(connector(), "org.apache.kafka:kafka-clients").table("'connector'='kafka'");
        job.check().has("error linkage " + KAFKA).says("excludes org.apache.kafka:kafka-clients");
        job.bundle(client()).check().isClean();
    }

    @Test
    void onlyTheSideThatIsUsedIsWalked() {
        job.bundle(connector())
                .main("tables.executeSql(\"CREATE TABLE t (id INT) WITH ('connector'='kafka')\"); tables.from(\"t\");")
                .check()
                .isClean();
    }

    @Test
    void clientProvided() {
        job.bundle(connector())
                .depend(client(), Scope.PROVIDED)
                .table("'connector'='kafka'")
                .check()
                .has("error linkage org.apache.kafka:kafka-clients");
    }

    @Test
    void olderClientWins() {
        job.bundle(client("2.0.1", "")).bundle(connector()).table("'connector'='kafka'");
        job.check()
                .has("error linkage org.apache.kafka:kafka-clients")
                .says("2.0.1", "set kafka-clients to 3.4.0 (pom.xml:31)", "Producer.send()");
    }

    @Test
    void patchedCopyLosesToTheOriginal() {
        Lib patching = connector();
        patching.entries.putAll(client().entries);
        job.bundle(client("3.4.0", "")).bundle(patching).table("'connector'='kafka'");
        job.check().has("error linkage org.apache.kafka:kafka-clients").says("Two artifacts have that class");
        job.editJar(entries -> entries.putAll(patching.entries)).check().isClean();
    }

    @Test
    void thinConnectorInLibCannotSeeTheJobsClient() {
        job.onCluster(connector())
                .bundle(client())
                .table("'connector'='kafka'")
                .check()
                .has("error linkage org.apache.kafka:kafka-clients")
                .says("flink-sql-connector-kafka", "cannot see");
    }

    @Test
    void thinConnectorInLibNeedsItsClientThere() {
        checkLib(job.libFolder("lib", connector())).has("error linkage " + KAFKA);
        Jars.write(job.folder.resolve("lib/kafka-clients-3.4.0.jar"), client().entries);
        checkLib().isClean();
    }

    @Test
    void parquetWithoutHadoop() {
        String factory = "org.apache.flink.formats.parquet.ParquetFactory";
        Lib hadoop = job.lib("org.apache.hadoop:hadoop-common:3")
                .classes("package org.apache.hadoop.conf; public class Configuration {}");
        job.bundle(job.lib("org.apache.flink:flink-parquet:1.20.1")
                        .classes(
                                List.of(hadoop),
                                Flink.factory(
                                        factory,
                                        "columns",
                                        "if (context != null) new org.apache.hadoop.conf.Configuration();"))
                        .file(Flink.FACTORIES, factory))
                .table("'connector'='columns'");
        job.check().has("warning linkage org.apache.flink:flink-parquet");
        job.onCluster()
                .check()
                .has("error linkage org.apache.flink:flink-parquet")
                .says("Hadoop");
        job.settings.clusterProvides(List.of("org.apache.hadoop:*"));
        job.check().isClean();
    }

    @Test
    void jdbcDriverAbsent() {
        job.bundle(job.lib("org.apache.flink:flink-connector-jdbc:3.3.0-1.20")
                        .factory("org.apache.flink.connector.jdbc.Tables", "jdbc"))
                .table("'connector'='jdbc', 'url'='jdbc:postgresql://db/app?password=secret'");
        job.check()
                .has("error linkage org.postgresql.Driver")
                .says("<artifactId>postgresql</artifactId>")
                .doesNotSay("secret");
        job.bundle(job.lib("org.postgresql:postgresql:42").classes("package org.postgresql; public class Driver {}"))
                .check()
                .isClean();
    }

    @Test
    void providerWhoseSupertypeIsMissing() {
        Lib base = job.lib("org.other:base:1").classes(Flink.factory("org.other.Base", "base", ""));
        job.compiledAgainst(base)
                .resource(Flink.FACTORIES, "com.acme.Ledger")
                .source(
                        "package com.acme; public class Ledger extends org.other.Base { public String factoryIdentifier() { return \"ledger\"; } }");
        job.table("'connector'='print'").check().has("warning linkage org.other.Base");
        job.table("'connector'='ledger'")
                .check()
                .has("error linkage org.other.Base")
                .says("skips it in silence");
        job.bundle(base).check().isClean();
    }

    @Test
    void openThatFlink2NeverCalls() {
        String functions = "package org.apache.flink.api.common.functions; public ";
        Lib flink2 = job.lib("org.apache.flink:flink-dist:2.2.0")
                .classes(
                        functions + "interface OpenContext {}",
                        functions + "interface RichFunction { void open(OpenContext context); }",
                        functions
                                + "abstract class AbstractRichFunction implements RichFunction { public void open(OpenContext context) {} }");
        String function =
                "package com.acme; public class Count extends org.apache.flink.api.common.functions.AbstractRichFunction { public void open(%s settings) {} }";
        job.source(function.replace("%s", "org.apache.flink.configuration.Configuration"))
                .main("new Count();")
                .check()
                .isClean();

        Jars.write(job.folder.resolve("lib2/flink-dist-2.2.0.jar"), flink2.entries);
        job.withoutPom().settings.clusterLibs(List.of("lib2"));
        job.check().has("error linkage com.acme.Count").says("never calls", "open(OpenContext)");

        Lib fixed =
                job.lib("a:a:1").classes(function.replace("%s", "org.apache.flink.api.common.functions.OpenContext"));
        job.editJar(entries -> entries.putAll(fixed.entries)).check().isClean();
    }

    @Test
    void classThatCannotBeParsedIsInfoAndTheRestIsChecked() {
        job.source("package com.acme; public class Other {}")
                .table("'connector'='kafka'")
                .editJar(entries -> entries.put("com/acme/Other.class", new byte[40]));
        job.check().has("error factory-not-found kafka").says("cannot be parsed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            org.apache.flink.table.api.TableEnvironment.create((org.apache.flink.configuration.Configuration) null);|error
            new org.apache.flink.configuration.Configuration();|warning
            """)
    void secondMainClassCountsIfItBuildsAPipeline(String statements, String severity) {
        job.depend(gson(), Scope.PROVIDED)
                .source(
                        "package com.acme; public class Other { public static void main(String[] args) { new com.google.gson.Gson(); "
                                + statements + " } }");
        job.check().has(severity + " linkage com.google.code.gson:gson");
    }

    @Test
    void clusterProvidesCoversOnlyItsOwnClasses() {
        job.bundleExcluding(connector(), "org.apache.kafka:kafka-clients").table("'connector'='kafka'");
        job.settings.clusterProvides(List.of("org.postgresql:postgresql"));
        job.check().has("error linkage " + KAFKA);
        job.settings.clusterProvides(List.of("org.apache.kafka:kafka-clients"));
        job.check().isClean();
    }

    @Test
    void runtimeOfAManagedServiceIsRightlyProvided() {
        String home = "com.amazonaws.services.kinesisanalytics.runtime";
        job.depend(
                job.lib("com.amazonaws:aws-kinesisanalytics-runtime:1.2.0")
                        .classes("package " + home + "; public class Runtime {}"),
                Scope.PROVIDED);
        job.main("new " + home + ".Runtime();").check().isClean();
        job.onCluster().check().isClean();
    }

    @ParameterizedTest
    @ValueSource(strings = {"org.h2.Driver", "jdbc:h2:mem:orders"})
    void providedDriverThatTheJobHandsToAPool(String text) {
        job.depend(
                job.lib("com.h2database:h2:2")
                        .classes("package org.h2; public class Driver {}")
                        .file("META-INF/services/java.sql.Driver", "org.h2.Driver"),
                Scope.PROVIDED);
        job.main("new java.util.Properties().put(\"a\", \"" + text + "\");")
                .check()
                .has("error linkage com.h2database:h2");
    }

    @Test
    void functionWhoseClassIsAbsent() {
        job.main(
                        "tables.executeSql(\"CREATE FUNCTION json AS 'com.acme.Json'\"); tables.executeSql(\"SELECT json()\");")
                .check()
                .has("error linkage com.acme.Json")
                .says("ClassNotFoundException");
    }
}
