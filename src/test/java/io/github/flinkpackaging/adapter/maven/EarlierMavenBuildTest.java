package io.github.flinkpackaging.adapter.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.build.EarlierBuild;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.model.build.ShadeFilter;
import io.github.flinkpackaging.testing.Flink;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Lib;
import io.github.flinkpackaging.testing.Outcome;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.model.Plugin;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3DomBuilder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A goal that runs alone, on the jar that an earlier build left. */
class EarlierMavenBuildTest extends JobFixture {
    private static final String JOB_CLASS = "com/acme/Job.class";
    private static final String POM = """
            <project><properties><kafka>3.3.0</kafka><unused>1</unused></properties>
            <!-- a comment -->
            <dependencies>
            <dependency><artifactId>connector</artifactId><version>${kafka}</version><scope>compile</scope></dependency>
            <dependency><artifactId>junit</artifactId><version>5</version><scope>test</scope></dependency>
            </dependencies>
            <build><plugins>
            <plugin><artifactId>maven-shade-plugin</artifactId><configuration><minimizeJar>true</minimizeJar></configuration></plugin>
            <plugin><artifactId>flink-packaging-maven-plugin</artifactId><configuration><failOn>error</failOn></configuration></plugin>
            </plugins></build></project>
            """;

    private final MavenProject project = new MavenProject();

    @BeforeEach
    void packageThePom() {
        project.setGroupId("com.acme");
        project.setArtifactId("job");
        project.getBuild().setDirectory(job.folder.resolve("target").toString());
        file("pom.xml", POM);
        job.table("'connector'='print'")
                .editJar(entries -> entries.put("META-INF/maven/com.acme/job/pom.xml", POM.getBytes(UTF_8)));
    }

    private void configure(String name, String configuration) throws Exception {
        Plugin plugin = new Plugin();
        plugin.setArtifactId(name);
        plugin.setConfiguration(
                Xpp3DomBuilder.build(new StringReader("<configuration>" + configuration + "</configuration>")));
        project.getBuild().setPlugins(List.of(plugin));
    }

    /** Packages the job, and has the module move on after that. */
    private CheckRequest packagedBefore(Runnable change) throws IOException {
        byte[] earlier = Files.readAllBytes(job.build().job.file);
        change.run();
        CheckRequest now = job.build();
        Files.write(now.job.file, earlier);
        EarlierBuild build = new EarlierMavenBuild(project, job.folder.resolve("pom.xml"), now.job.packaging);
        return CheckRequest.forJob(now.settings, now.job.leftBy(build), now.project, now.repository);
    }

    private static void assertStale(CheckRequest request, String change) {
        assertThatThrownBy(() -> Outcome.of(request))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("target/job.jar is out of date", change, "mvn clean package");
    }

    @ParameterizedTest
    @CsvSource({
        "3.3.0, 3.4.0, connector",
        ">compile, >provided, connector",
        ">test, >compile, junit",
        ">true, >false, maven-shade-plugin"
    })
    void pomThatWouldBuildAnotherJar(String from, String to, String setting) throws IOException {
        assertStale(packagedBefore(() -> file("pom.xml", POM.replace(from, to))), setting);
    }

    @ParameterizedTest
    @CsvSource({
        "a comment, another",
        ">error, >never",
        ">5<, >6<",
        "<unused>1, <unused>2",
        "'><', '>  <'",
        "<scope>compile</scope>, ''",
        "${kafka}, 3.3.0"
    })
    void pomThatWouldBuildTheSameJar(String from, String to) throws IOException {
        Outcome.of(packagedBefore(() -> file("pom.xml", POM.replace(from, to)))).isClean();
    }

    @Test
    void reducedPomInTheJarIsNoChange() throws Exception {
        file("pom.xml", POM.replace("3.3.0", "3.4.0"));
        Path reduced = file("dependency-reduced-pom.xml", POM);
        Outcome.of(packagedBefore(() -> {})).isClean();
        Files.delete(reduced);
        configure("maven-shade-plugin", "<useDependencyReducedPomInJar>true</useDependencyReducedPomInJar>");
        Outcome.of(packagedBefore(() -> {})).isClean();
    }

    @Test
    void changedCodeButNotAChangedComment() throws IOException {
        job.main("System.out.println(\"a\");");
        Outcome.of(packagedBefore(() -> job.main("// Moves every line.\nSystem.out.println(\"a\");")))
                .isClean();
        assertStale(packagedBefore(() -> job.main("System.out.println(\"b\");")), JOB_CLASS);
    }

    @Test
    void relocationIsNoChangeAndHidesNone() throws IOException {
        job.relocating("org.lib", "hidden.lib").main("System.out.println(\"hidden.lib.Type\");");
        Outcome.of(packagedBefore(() -> job.main("System.out.println(\"org.lib.Type\");")))
                .isClean();
        assertStale(packagedBefore(() -> job.main("System.out.print(\"org.lib.Type\");")), JOB_CLASS);
    }

    @Test
    void newClassUnlessAFilterDropsIt() throws Exception {
        job.filtering(new ShadeFilter("*:*", List.of(), List.of("META-INF/*.SF", "**/local/")));

        assertStale(
                packagedBefore(() -> job.source("package com.acme; class Added {}")),
                "lacks the module's com/acme/Added.class");
        Outcome.of(packagedBefore(() -> job.source("package com.acme.local; class Tool {}")))
                .isClean();
        configure("maven-jar-plugin", "<excludes><exclude>**/Demo*</exclude></excludes>");
        Outcome.of(packagedBefore(() -> job.source("package com.acme; class Demo {}")))
                .isClean();
    }

    @Test
    void changedScriptOrServiceFile() throws IOException {
        job.resource("job.sql", "SELECT 1;\n")
                .resource("build.properties", "time=1")
                .bundle(job.kafka());
        Outcome.of(packagedBefore(
                        () -> job.resource("job.sql", "SELECT 1;\r\n").resource("build.properties", "time=2")))
                .isClean();
        assertStale(packagedBefore(() -> job.resource("job.sql", "SELECT 2;")), "job.sql");
        assertStale(packagedBefore(() -> job.resource(Flink.FACTORIES, "com.acme.Added")), Flink.FACTORIES);
    }

    @Test
    void anotherVersionOfADependencyButNotAnotherArtifactsCopy() throws IOException {
        String source = "package org.lib; public class Type { int version = %d; }";
        Lib old = job.lib("org.lib:lib:1").classes(source.formatted(1));
        job.bundle(job.lib("org.lib:lib:2").classes(source.formatted(2)))
                .editJar(entries -> entries.putAll(old.entries));
        assertStale(packagedBefore(() -> {}), "is not that of org.lib:lib:2");
        job.packagedBy(Packaging.Tool.ASSEMBLY);
        Outcome.of(packagedBefore(() -> {})).isClean();
        job.packagedBy(Packaging.Tool.SHADE).bundle(old);
        Outcome.of(packagedBefore(() -> {})).isClean();
    }
}
