package io.github.flinkpackaging.goals.explain;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.testing.Jars;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Lib;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplanationTest extends JobFixture {
    private static final String PARSER = "org.other.Parser";

    private Lib parser(String coordinates, String members) {
        return job.lib(coordinates).classes("package org.other; public class Parser { " + members + " }");
    }

    private String explain(String className) {
        return String.join("\n", ExplanationText.lines(Explanation.of(job.build(), className)));
    }

    @Test
    void copyThatThePackagerKeptAndThoseThatItDidNot() {
        Lib client = job.lib("org.other:client:1").classes("package org.other; public class Client {}");
        job.bundle(client)
                .bundle(parser("org.other:old-parser:1", ""), client)
                .bundle(parser("org.other:parser:2", "public int parse(String text) { return 0; }"))
                .depend(parser("org.other:test-parser:1", ""), Scope.TEST);
        assertThat(explain("java.lang.NoSuchMethodError: 'int org.other.Parser.parse(java.lang.String)'"))
                .containsSubsequence(
                        "The job gets the copy in target/job.jar, from org.other:old-parser:1.",
                        "brought by (pom.xml:30): client:1 > old-parser:1",
                        "does not itself declare parse",
                        "org.other:parser:2: not in the jar, as the packager kept another copy; differs",
                        "declares int parse(String)",
                        "org.other:test-parser:1: not in the jar, as its scope is test; same bytes");
    }

    @Test
    void jobsCopyComesBeforeLibsUnlessASettingSaysOtherwise() {
        job.bundle(parser("org.other:parser:2", ""))
                .onCluster(parser("org.other:parser:1", "int a;"), parser("org.other:z:1", ""));
        assertThat(explain(PARSER))
                .contains("gets the copy in target/job.jar", "child-first", "two classes")
                .contains("lib/parser-1.jar: loaded for the classes in lib/", "lib/z-1.jar: never loaded");
    }

    @Test
    void settingThatPrefersLibIsNamed() {
        job.settings.flinkConfiguration(List.of("classloader.resolve-order=parent-first"));
        job.bundle(parser("org.other:parser:2", "")).onCluster(parser("org.other:parser:1", "int a;"));
        assertThat(explain(PARSER))
                .contains("gets the copy in lib/parser-1.jar", "because of classloader.resolve-order: parent-first");
    }

    @Test
    void stockLibHidesAParentFirstLibrary() {
        job.bundle(job.lib("org.scala-lang:scala-library:2.13.12").classes("package scala; public class Option {}"));
        assertThat(explain("scala.Option"))
                .contains(
                        "stock lib/'s flink-scala_2.12, from org.scala-lang:scala-library:2.12.7",
                        "package is parent-first")
                .contains("scala-library:2.13.12: never loaded");
    }

    @Test
    void classThatIsNotDeployed() {
        job.bundle(parser("org.other:parser:2", "")).editJar(entries -> entries.remove("org/other/Parser.class"));
        assertThat(explain(PARSER)).contains("The job does not get it", "the packager left it out");
        assertThat(explain("com.mysql.jdbc.Driver")).contains("It comes with com.mysql:mysql-connector-j");
        job.settings.flinkVersion("2.2");
        assertThat(explain("org.apache.flink.api.java.utils.ParameterTool"))
                .contains("has it as org.apache.flink.util.ParameterTool");
    }

    @Test
    void classThatIsFoundAndLacksItsSupertype() {
        Lib base = job.lib("org.other:base:1").classes("package org.other; public class Base {}");
        job.bundle(job.lib("org.other:parser:1")
                .classes(List.of(base), "package org.other; public class Parser extends Base {}"));
        assertThat(explain(PARSER)).contains("its supertype org.other.Base is missing");
    }

    @Test
    void versionsThatOthersAskedFor() {
        Lib newer = parser("org.other:parser:2", "");
        job.bundle(job.lib("org.other:client:1")
                .classes("package org.other; public class Client {}")
                .needs(newer));
        assertThat(explain(PARSER))
                .contains("Asked for org.other:parser, of which the job has none:\n    2 by org.other:client:1");
        job.bundle(parser("org.other:parser:1", "int a;"));
        assertThat(explain(PARSER)).contains("of which Maven chose 1:\n    2 by org.other:client:1");
    }

    @Test
    void withNoBuildThePomsInTheJarTell() {
        String pom =
                "<project><parent><groupId>org.other</groupId><version>%s</version></parent><artifactId>%s</artifactId>%s</project>";
        String needs =
                "<properties><v>2</v></properties><dependencies><dependency><groupId>${project.groupId}</groupId><artifactId>parser</artifactId><version>${v}</version></dependency></dependencies>";
        job.bundle(job.lib("org.other:client:1")
                        .classes("package org.other.client; class Client {}")
                        .file("META-INF/maven/org.other/client/pom.xml", pom.formatted(1, "client", needs)))
                .bundle(job.lib("a:a:1").file("META-INF/maven/a/a/pom.xml", "<project><artifactId>"))
                .bundle(parser("org.other:parser:1", "")
                        .file("META-INF/maven/org.other/parser/pom.xml", pom.formatted(1, "parser", "")))
                .withoutPom();
        assertThat(explain(PARSER))
                .contains("probably from client:1 > parser:1", "of which the job has 1:\n    2 by org.other:client:1");
        assertThat(explain(null)).contains("org.other:parser:1\n", "com/acme/");
    }

    @Test
    void copyInANestedJarThatFlinkIgnores() {
        byte[] nested = Jars.bytes(parser("org.other:parser:1", "").entries);
        job.editJar(entries -> entries.put("BOOT-INF/lib/parser-1.jar", nested));
        assertThat(explain(PARSER))
                .contains("does not get it", "BOOT-INF/lib/parser-1.jar", "nested jars only from lib/");
    }

    @Test
    void relocatedCopy() {
        job.bundle(job.lib("org.other:bundle:1").classes("package org.other.shaded.com.json; public class Reader {}"));
        assertThat(explain("com.json.Reader"))
                .contains(
                        "does not get it",
                        "job.jar!/org/other/shaded/com/json/Reader.class, from org.other:bundle:1: under another name");
    }

    @ParameterizedTest
    @CsvSource({
        "Parser, 'org.other.Parser\n  The job gets'",
        "org.other.Parser.LIMIT, declares int LIMIT",
        "org.wrong.Parser, Other classes of that name: org.other.Parser",
        "java.util.List, from the JDK",
        "NoSuchThing, does not get it"
    })
    void looseNames(String given, String told) {
        job.bundle(parser("org.other:parser:2", "public static int LIMIT;"));
        assertThat(explain(given)).contains(told);
    }

    @Test
    void sizeByDependencyAndWhatTheClusterHas() {
        Lib client = job.lib("org.other:client:1")
                .file(
                        "table.txt",
                        new Random(1)
                                .ints(20_000)
                                .mapToObj(Integer::toHexString)
                                .collect(Collectors.joining()));
        job.bundle(client)
                .bundle(
                        job.lib("org.slf4j:slf4j-api:2.0.9").classes("package org.slf4j; public interface Logger {}"),
                        client);
        assertThat(explain(null))
                .containsPattern("From\n\\d+\\.\\d kB +9\\d\\.\\d% +- +org.other:client:1\n")
                .containsPattern("% +0\\.1 kB +org.slf4j:slf4j-api:2.0.9, through client")
                .contains("com.acme:job:1", "never loaded");
        job.withoutPom().settings.flinkVersion("1.20");
        assertThat(explain(null)).containsPattern("kB +org/slf4j/").contains("table.txt");
    }

    @Test
    void packageIsNotCalledAMissingClass() {
        job.bundle(parser("org.other:parser:1", ""));
        assertThat(explain("org.other.*")).contains("give one of its classes").doesNotContain("does not get it");
        assertThat(explain("org.other.Absent")).contains("does not get it");
    }
}
