package io.github.flinkpackaging.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.flink.ConnectorClient;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.model.build.ShadeFilter;
import io.github.flinkpackaging.testing.Flink;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Lib;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Broken references that are no fault of the job's packaging, and what is advised for those that are. */
class LinkageAdviceTest extends JobFixture {
    private Lib core(String version, String members) {
        return job.lib("org.json:json-core:" + version)
                .classes("package org.json.core; public class Parser { %s }".formatted(members));
    }

    private Lib mapper(String statements) {
        Lib core = core("2.17", "public static void first() {} public static void second() {}");
        job.main("org.json.bind.Mapper.read();");
        return job.lib("org.json:json-bind:2.17")
                .needs(core)
                .classes(
                        List.of(core),
                        "package org.json.bind; public class Mapper { public static void read() { %s } }"
                                .formatted(statements));
    }

    @ParameterizedTest
    @CsvSource({"true", "false"})
    void skewInOneDependencysOwnTreeIsItsMakersBusiness(boolean comeTogether) {
        Lib lake = job.lib("org.lake:lake:1").classes("package org.lake; public class Lake {}");
        Lib other = job.lib("org.other:other:1").classes("package org.other; public class Other {}");
        Lib mapper = mapper("for (int i = 0; i < 2; i++) { org.json.core.Parser.first(); }");
        job.bundle(lake)
                .bundle(other)
                .bundleManaged(mapper, null, null, lake)
                .bundleManaged(core("2.10", ""), null, null, comeTogether ? lake : other)
                .check()
                .has(comeTogether ? new String[0] : new String[] {"error linkage org.json:json-core"});
    }

    @Test
    void headlineIsTheBreakThatIsThrownFirst() {
        job.bundle(mapper("one();\norg.json.core.Parser.second(); } static void one() { org.json.core.Parser.first();"))
                .bundle(core("2.10", ""))
                .check()
                .says("NoSuchMethodError: org.json.core.Parser.first()");
    }

    @ParameterizedTest
    @CsvSource({"Object.class.getMethod(\"wait\") != null, false", "System.nanoTime() > 0, true"})
    void libraryPicksTheVariantThatLinks(String test, boolean isReported) {
        Lib old = core("1", "public static void first() {}");
        Lib client = job.lib("org.db:client:1").needs(old).classes(List.of(old), """
                package org.db;
                public abstract class Compat {
                    public static Compat select() throws Exception { return %s ? new New() : new Old(); }
                    public abstract void run();
                    static class New extends Compat { public void run() {} }
                    static class Old extends Compat { public void run() { org.json.core.Parser.first(); } }
                }""".formatted(test));
        assertThat(job.bundle(client)
                        .bundle(core("2", ""))
                        .main("org.db.Compat.select().run();")
                        .check()
                        .result
                        .findings())
                .hasSize(isReported ? 1 : 0);
    }

    @ParameterizedTest
    @CsvSource({"true", "false"})
    void librarysOwnObjectHasNoPartOfTheJobs(boolean throughOwnObject) {
        Lib core = core("2.17", "public static void first() {}");
        Lib bind = job.lib("org.json:json-bind:2.17")
                .needs(core)
                .classes(
                        List.of(core),
                        "package org.json.bind; public class Factory { public void write() {} }",
                        "package org.json.bind; public class YamlFactory extends Factory { public void write() { org.json.core.Parser.first(); } }",
                        "package org.json.bind; public class Mapper { Factory factory; Mapper(Factory f) { factory = f; } public void write() { factory.write(); } }",
                        "package org.json.bind; public class YamlMapper extends Mapper { public YamlMapper() { super(new YamlFactory()); } }",
                        "package org.json.bind; public class Nodes { private static final Mapper OWN = new Mapper(new Factory()); public static void print() { OWN.write(); } }");
        job.bundle(bind)
                .bundle(core("2.10", ""))
                .main("var yaml = new org.json.bind.YamlMapper();"
                        + (throughOwnObject ? "org.json.bind.Nodes.print();" : "yaml.write();"))
                .check()
                .has((throughOwnObject ? "warning" : "error") + " linkage org.json:json-core");
    }

    @Test
    void nameInAListIsNotCreated() {
        Lib driver = job.lib("org.db:driver:1")
                .file("META-INF/services/java.lang.Runnable", "org.db.Admin\n")
                .classes(
                        "package org.db; public class Admin implements Runnable { public Admin() { java.util.ServiceLoader.load(Runnable.class); } public void run() {} }");
        Lib mapper = job.lib("org.json:json-bind:1")
                .classes(
                        "package org.json; public class Mapper { public Mapper() { new java.util.HashSet<String>().add(\"org.db.Admin\"); } }");
        job.bundle(driver)
                .bundle(mapper)
                .main("new org.json.Mapper();")
                .editJar(entries -> entries.remove("META-INF/services/java.lang.Runnable"))
                .check()
                .isClean();
    }

    @Test
    void plannerIsBehindItsLoader() {
        Lib planner = job.lib("org.vendor:planner:1")
                .classes("package org.apache.flink.table.planner.codegen; public class Sorter {}");
        job.compiledAgainst(planner)
                .main("new org.apache.flink.table.planner.codegen.Sorter();")
                .check()
                .has("error linkage org.apache.flink.table.planner.codegen.Sorter")
                .says("inside flink-table-planner-loader", "from opt/ to lib/");
    }

    @Test
    void parentFirstLibraryMayBeRelocated() {
        Lib kryo = job.lib("com.esotericsoftware:kryo-shaded:4")
                .classes("package com.esotericsoftware.kryo; public class Kryo { public static void ofFour() {} }");
        job.bundle(kryo)
                .main("com.esotericsoftware.kryo.Kryo.ofFour();")
                .check()
                .has("error linkage com.esotericsoftware:kryo-shaded")
                .says("relocate com.esotericsoftware in the packager");
    }

    @Test
    void thinJarBesideItsBundleIsAMix() {
        Lib parquet = job.lib("org.files:parquet:1").classes("package org.files; public class Type {}");
        Lib core = job.lib("org.lake:core:1")
                .classes(
                        List.of(parquet),
                        "package org.lake; public class Visitor { public static void visit(org.files.Type type) {} }");
        Lib thin = job.lib("org.lake:lake-flink:1")
                .classes(
                        List.of(parquet, core),
                        "package org.lake.flink; public class Reader { public Reader() { org.lake.Visitor.visit(null); } }");
        Lib bundle = job.lib("org.lake:lake-runtime:1")
                .classes(
                        "package org.lake.own.org.files; public class Type {}",
                        "package org.lake; public class Visitor { public static void visit(org.lake.own.org.files.Type type) {} }");
        job.bundle(thin)
                .bundle(bundle)
                .main("new org.lake.flink.Reader();")
                .check()
                .has("error linkage org.lake:lake-flink")
                .says("is built with org.files relocated", "keep only one of")
                .doesNotSay("another version than");
    }

    @Test
    void hivesClassesAreNotHadoops() {
        assertThat(ConnectorClient.needed("org/apache/orc/Reader", "org/apache/hadoop/hive/ql/Batch").artifact)
                .isEqualTo("org.apache.hive:hive-storage-api");
        assertThat(ConnectorClient.needed("org/apache/parquet/Reader", "org/apache/hadoop/hive/ql/Batch"))
                .isNull();
    }

    @Test
    void pomsInsideTheJarTellTheVersionOfASibling() {
        String pom =
                "<project><groupId>org.json</groupId><artifactId>%s</artifactId><version>%s</version><dependencies>%s</dependencies></project>";
        Lib mapper = mapper("if (System.nanoTime() > 0) { org.json.core.Parser.first(); }")
                .file(
                        "META-INF/maven/org.json/json-bind/pom.xml",
                        pom.formatted(
                                "json-bind",
                                "2.17",
                                "<dependency><groupId>org.json</groupId><artifactId>json-core</artifactId><version>${of.parent}</version></dependency>"));
        job.bundle(mapper)
                .bundle(core("2.10", "")
                        .file("META-INF/maven/org.json/json-core/pom.xml", pom.formatted("json-core", "2.10", "")))
                .withoutPom()
                .check()
                .says("json-bind asks for json-core 2.17", "with version 2.17");
    }

    @ParameterizedTest
    @CsvSource({
        "17, -Dzone=UTC, true",
        "11, -Dzone=UTC, false",
        "17, --add-opens=java.base/java.util=ALL-UNNAMED, false"
    })
    void jvmOptionsReplaceFlinksAddOpens(String java, String options, boolean isReported) {
        job.settings.clusterJava(java).flinkConfiguration(List.of("env.java.opts.all=" + options));
        job.release(11).check().has(isReported ? new String[] {"warning deployment env.java.opts.all"} : new String[0]);
    }

    @ParameterizedTest
    @CsvSource({"true, false", "false, false", "true, true"})
    void flinksFileSystemsDoNotSeeTheJobsHadoop(boolean isInJob, boolean isInLib) {
        Lib hadoop = job.lib("org.apache.hadoop:hadoop-client-api:3")
                .classes("package org.apache.hadoop.hdfs; public class DistributedFileSystem {}");
        if (isInJob) {
            job.bundle(hadoop);
        }
        job.onCluster(isInLib ? new Lib[] {hadoop} : new Lib[0])
                .main("new org.apache.flink.core.fs.Path(\"hdfs://name/out\");")
                .check()
                .has(isInJob && !isInLib ? new String[] {"error filesystem-plugin hdfs"} : new String[0]);
    }

    @Test
    void managedServiceHasNoPlugins() {
        Lib s3 = job.lib("org.apache.flink:flink-s3-fs-hadoop:" + Flink.VERSION)
                .classes("package org.apache.flink.fs.s3hadoop; public class S3FileSystemFactory {}");
        job.bundle(s3)
                .depend(
                        job.lib("com.amazonaws:aws-kinesisanalytics-runtime:1.2.0")
                                .file("README", ""),
                        Scope.PROVIDED)
                .check()
                .isClean();
    }

    @ParameterizedTest
    @CsvSource({"META-INF/services/org.rules.Dialect, false", "META-INF/services/**, true"})
    void filterThatNamesAServiceFileIsMeant(String pattern, boolean isReported) {
        String file = "META-INF/services/org.rules.Dialect";
        Lib engine = job.lib("org.rules:engine:1")
                .file(file, "org.rules.Plain\n")
                .classes(
                        "package org.rules; public interface Dialect {}",
                        "package org.rules; public class Plain implements Dialect {}",
                        "package org.rules; public class Engine { public Engine() { java.util.ServiceLoader.load(Dialect.class); } }");
        job.bundle(engine)
                .main("new org.rules.Engine();")
                .filtering(new ShadeFilter("*:*", List.of(), List.of(pattern)))
                .editJar(entries -> entries.remove(file))
                .check()
                .has(isReported ? new String[] {"warning service-entry-lost org.rules:engine"} : new String[0]);
    }

    @ParameterizedTest
    @CsvSource({"beans.xml, true", "com.acme, false"})
    void springsHandlersMatterOnlyWithXml(String source, boolean isReported) {
        String file = "META-INF/spring.handlers";
        Lib beans = job.lib("org.springframework:beans:6")
                .file(file, "a=A\n")
                .classes(
                        "package org.springframework; public class Context { public Context(String source) { System.out.println(\"META-INF/spring.handlers\"); } }");
        job.bundle(beans)
                .bundle(job.lib("org.springframework:aop:6")
                        .file(file, "b=B\n")
                        .classes("package org.springframework.aop; public class B {}"))
                .main("new org.springframework.Context(\"" + source + "\");")
                .check()
                .has(isReported ? new String[] {"warning service-entry-lost " + file} : new String[0]);
    }
}
