package io.github.flinkpackaging.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.rules.finding.Severity;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Lib;
import io.github.flinkpackaging.testing.Outcome;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A mapper that is built on a parser, which the job calls through an interface. */
class LinkageOfLibrariesTest extends JobFixture {
    private static final String PARSER = "package org.json.core; public class Parser { %s }";
    private static final String RELEASE = "public static void release() {}";
    private static final String CALL = "org.json.core.Parser.release();";

    private Lib core(String version, String members) {
        return job.lib("org.json:json-core:" + version).classes(PARSER.formatted(members));
    }

    private Lib mapperUsing(Lib core, String statements, String... more) {
        List<String> sources = new ArrayList<>(List.of(more));
        sources.add("package org.json.bind; public interface Reader { void read(Object in); }");
        sources.add(
                "package org.json.bind; public class Mapper { public static Reader reader() { return new Reader() { public void read(Object in) { %s } }; } }"
                        .formatted(statements));
        job.main("org.json.bind.Mapper.reader().read(args);");
        return job.lib("org.json:json-bind:2.17").classes(11, List.of(core), sources);
    }

    private Lib mapper(String statements) {
        Lib core = core("2.17", RELEASE);
        return mapperUsing(core, statements).needs(core);
    }

    @Test
    void pinnedVersionIsNamedWithBothPaths() {
        job.bundle(mapper(CALL))
                .bundle(core("2.12", ""))
                .check()
                .has("error linkage org.json:json-core")
                .says(
                        "json-bind asks for json-core 2.17, and the pom sets it to 2.12",
                        "Asked for: org.json:json-bind:2.17 > org.json:json-core:2.17",
                        "Got:       org.json:json-core:2.12",
                        "very probably fail with: NoSuchMethodError",
                        "set json-core to 2.17 (pom.xml:31)");
    }

    @Test
    void otherVersionThatLinksIsSilentAndIsNotWalked() {
        Outcome outcome =
                job.bundle(mapper(CALL)).bundle(core("2.12", RELEASE)).check().isClean();
        assertThat(outcome.snapshot().links.classCount)
                .as("the job, the mapper and its reader")
                .isEqualTo(3);
    }

    @Test
    void familyThatDriftedIsOneFinding() {
        Lib notes = job.lib("org.json:json-notes:2.17").classes("package org.json.notes; public class Key {}");
        Lib core = core("2.17", RELEASE).needs(notes);
        Lib both = job.lib("a:a:1");
        both.entries.putAll(core.entries);
        both.entries.putAll(notes.entries);
        Lib mapper = mapperUsing(both, CALL + "new org.json.notes.Key();")
                .needs(core)
                .needs(notes);
        Lib oldNotes = job.lib("org.json:json-notes:2.12").classes("package org.json.notes; public class Old {}");
        Lib oldCore = core("2.12", "").needs(oldNotes);
        job.bundle(oldCore)
                .bundle(oldNotes, oldCore)
                .bundle(mapper)
                .check()
                .has("error linkage org.json:json-core")
                .says("drifted apart", "set json-core to 2.17");
    }

    @Test
    void newerVersionThatBreaksItsCallerIsSetBack() {
        Lib old = job.lib("com.cache:cache:19")
                .classes("package com.cache; public class Cache { public static void clear() {} }");
        job.bundle(mapperUsing(old, "com.cache.Cache.clear();").needs(old))
                .bundle(job.lib("com.cache:cache:33").classes("package com.cache; public class Cache {}"))
                .check()
                .has("error linkage com.cache:cache")
                .says("set cache to 19", "a version of json-bind that is built for cache 33");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            for (int i = 0; i < 2; i++) { CALL }|error
            if (in == null) { CALL }|error
            if (in instanceof String && in.hashCode() == 1) { CALL }|warning
            switch (in.hashCode()) { case 1: CALL break; case 2: case 3: case 4: case 5: case 6: case 7: in = null; }|warning
            try { CALL } catch (Throwable failure) { failure.printStackTrace(); }|error
            try { CALL } catch (LinkageError absent) { throw new IllegalStateException(); }|error
            try { CALL } catch (LinkageError absent) {}|
            try { in.hashCode(); } catch (RuntimeException failure) { CALL }|
            if (in == null) { CALL throw new IllegalStateException(); }|
            """)
    void severityFollowsTheLibrarysConditions(String statements, String severity) {
        Outcome outcome = job.bundle(mapper(statements.replace("CALL", CALL)))
                .bundle(core("2.12", ""))
                .check();
        outcome.has(severity == null ? new String[0] : new String[] {severity + " linkage org.json:json-core"});
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            public class Parser { public Parser() {} }|class Parser { public Parser() {} }|new org.json.core.Parser();|IllegalAccessError
            public class Parser {}|public final class Parser {}|new org.json.core.Parser() {};|which is final
            public class Parser { public void a() {} }|public class Parser { public final void a() {} }|new org.json.core.Parser() { public void a() {} };|which is final
            public class Parser {}|public abstract class Parser {}|new org.json.core.Parser();|InstantiationError
            public class Parser {}|public interface Parser {}|new org.json.core.Parser() {};|IncompatibleClassChangeError
            public class Parser { public void a() {} }|public class Parser {}|new org.json.core.Parser() {}.a();|NoSuchMethodError
            public class Parser { public static int a; }|public class Parser {}|org.json.core.Parser.a++;|NoSuchFieldError
            """)
    void everyKindOfChangeIsSeen(String before, String after, String statements, String says) {
        Lib asked = job.lib("org.json:json-core:2.17").classes("package org.json.core; " + before);
        job.bundle(mapperUsing(asked, statements).needs(asked))
                .bundle(job.lib("org.json:json-core:3").classes("package org.json.core; " + after));
        assertThat(job.check().says(says).result.findings()).anyMatch(finding -> finding.severity == Severity.ERROR);
    }

    @Test
    void classThatOnlyTheVerifierLoads() {
        Lib core = core("2.17", "")
                .classes(
                        "package org.json.core; public class Base {}",
                        "package org.json.core; public class Limits extends Base {}");
        Lib mapper = mapperUsing(
                core,
                "new Tools();",
                "package org.json.bind; class Tools { org.json.core.Base never() { return new org.json.core.Limits(); } }");
        job.bundle(mapper.needs(core))
                .bundle(core("2.12", "").classes("package org.json.core; public class Base {}"))
                .check()
                .has("error linkage org.json:json-core")
                .says("org.json.core.Limits", "Tools.never");
    }

    @Test
    void serviceProviderIsWalked() {
        Lib core = core("2.17", RELEASE);
        Lib mapper = mapperUsing(
                core,
                "java.util.ServiceLoader.load(Module.class).forEach(Module::setUp);",
                "package org.json.bind; public interface Module { void setUp(); }",
                "package org.json.bind; public class Time implements Module { public void setUp() { " + CALL + " } }");
        job.bundle(mapper.needs(core)).bundle(core("2.12", "")).check().isClean();
        mapper.file("META-INF/services/org.json.bind.Module", "org.json.bind.Time");
        job.check().has("error linkage org.json:json-core").says("Time.setUp");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void excludedLibraryIsKnownWithOrWithoutItsJar(boolean jarIsAtHand) {
        if (jarIsAtHand) {
            job.repository.holdJars();
        }
        job.bundleExcluding(mapper(CALL), "*:json-core")
                .check()
                .has("error linkage org.json:json-bind")
                .says(
                        "excludes org.json:json-core",
                        "remove the <exclusion> of *:json-core from json-bind",
                        "<version>2.17</version>");
    }

    @Test
    void declaredTestScopeOverrulesWhatALibraryAsksFor() {
        job.bundle(mapper(CALL))
                .depend(core("2.18", RELEASE), Scope.TEST)
                .check()
                .has("error linkage org.json:json-core")
                .says("which has scope test")
                .doesNotSay("<version>2.17</version>");
    }

    @Test
    void exclusionIsTheCauseThoughATestLibraryBringsTheSame() {
        Lib kit = job.lib("org.json:json-test-kit:1");
        job.bundleExcluding(mapper(CALL), "*:json-core")
                .depend(kit, Scope.TEST)
                .depend(core("2.17", RELEASE), Scope.TEST, kit)
                .check()
                .has("error linkage org.json:json-bind")
                .says("excludes org.json:json-core");
    }

    @Test
    void otherVersionIsBlamedOnlyForAClassNearItsPackages() {
        job.bundle(mapperCalling("org.json.core.fast")).bundle(core("2.12", RELEASE));
        job.check().has("error linkage org.json:json-core");
    }

    @Test
    void otherVersionIsNotBlamedForAClassThatOnlySharesItsWords() {
        job.bundle(mapperCalling("org.json.schema.core")).bundle(core("2.12", RELEASE));
        job.check().isClean();
    }

    @Test
    void withoutAPomAClassOfASharedPackageMayBeAnAbsentLibrarys() {
        job.bundle(mapperCalling("org.json.core")).bundle(core("2.17", RELEASE)).withoutPom();
        job.check().has("warning linkage org.json.core.Absent");
    }

    /** A mapper that asks for the newer parser, and may call a class that no jar available has. */
    private Lib mapperCalling(String packageName) {
        Lib absent = job.lib("org.absent:absent:1").classes("package " + packageName + "; public class Absent {}");
        return mapperUsing(absent, "if (in != null) { new " + packageName + ".Absent(); }")
                .needs(core("2.17", RELEASE));
    }

    @Test
    void providedHadoopIsOneFindingThoughALibrarySharesItsPackage() {
        Lib hadoop = job.lib("org.apache.hadoop:hadoop-common:3.3.6")
                .classes(
                        "package org.apache.hadoop.fs; public class Path {}",
                        "package org.apache.hadoop.util; public class Shell {}");
        job.depend(hadoop, Scope.PROVIDED)
                .bundle(job.lib("org.apache.hive:hive-exec:2.3.1")
                        .classes("package org.apache.hadoop.util; public class Patch {}"))
                .main("new org.apache.hadoop.fs.Path(); new org.apache.hadoop.util.Shell();")
                .check()
                .has("warning linkage org.apache.hadoop.fs.Path");
    }

    @Test
    void optionalLibraryIsNotTakenForAnExcludedOne() {
        Lib core = core("2.17", RELEASE);
        Lib notes = job.lib("org.json:json-notes:2.17");
        job.bundleExcluding(mapperUsing(core, CALL).mayUse(core).needs(notes), "*:json-notes")
                .check()
                .isClean();
    }

    @Test
    void withoutABuildThePomsInTheJarNameTheCause() {
        String pom = "<project><groupId>org.json</groupId><artifactId>%s</artifactId><version>%s</version>%s</project>";
        String needsCore =
                "<dependencies><dependency><groupId>org.json</groupId><artifactId>json-core</artifactId><version>${project.version}</version></dependency></dependencies>";
        job.bundle(mapper(CALL)
                        .file(
                                "META-INF/maven/org.json/json-bind/pom.xml",
                                pom.formatted("json-bind", "2.17", needsCore)))
                .bundle(core("2.12", "")
                        .file("META-INF/maven/org.json/json-core/pom.xml", pom.formatted("json-core", "2.12", "")))
                .withoutPom()
                .check()
                .has("error linkage org.json:json-core")
                .says("json-bind asks for json-core 2.17, and the jar holds 2.12");
    }

    @Test
    void classThatMinimizingRemovedAndCodeLoadsByName() {
        Lib mapper = mapperUsing(
                core("2.17", ""),
                "try { Class.forName(\"org.json.bind.Impl\"); } catch (Exception e) { throw new Error(e); }",
                "package org.json.bind; class Impl {}");
        job.bundle(mapper)
                .packagedBy(Packaging.Tool.SHADE, Packaging.Feature.MINIMIZES)
                .check()
                .isClean();
        job.editJar(entries -> entries.remove("org/json/bind/Impl.class"))
                .check()
                .has("error linkage org.json:json-bind")
                .says("minimizeJar has removed it", "remove <minimizeJar>");
    }

    @Test
    void probeForOneCommonsLibraryDoesNotCoverAnother() {
        Lib io = job.lib("commons-io:commons-io:2").classes("package org.apache.commons.io; public class IOUtils {}");
        job.depend(io, Scope.PROVIDED)
                .onCluster()
                .main(
                        "try { Class.forName(\"org.apache.commons.csv.CSVFormat\"); new org.apache.commons.io.IOUtils(); } catch (ClassNotFoundException absent) {}")
                .check()
                .has("error linkage commons-io:commons-io");
    }
}
