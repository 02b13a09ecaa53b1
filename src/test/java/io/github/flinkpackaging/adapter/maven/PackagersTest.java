package io.github.flinkpackaging.adapter.maven;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.model.build.JobJar;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.testing.Jars;
import io.github.flinkpackaging.testing.Sessions;
import java.io.File;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3DomBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackagersTest {
    private static final String FAT =
            "<descriptorRefs><descriptorRef>jar-with-dependencies</descriptorRef></descriptorRefs>";

    @TempDir
    Path folder;

    private final MavenProject project = new MavenProject();
    private final MavenSession session = Sessions.of(project);

    private List<String> jars(String plugin, String goal, String... configurations) throws Exception {
        return outputs(plugin, goal, configurations).stream()
                .map(jar -> folder.relativize(jar.file).toString().replace(File.separatorChar, '/'))
                .toList();
    }

    private List<JobJar> outputs(String plugin, String goal, String... configurations) throws Exception {

        project.setArtifactId("app");
        project.setVersion("1");
        project.getBuild().setDirectory("target");
        project.getBuild().setFinalName("job");
        Plugin packager = new Plugin();
        packager.setArtifactId(plugin);
        for (String configuration : configurations) {
            PluginExecution execution = new PluginExecution();
            execution.addGoal(goal);
            execution.setConfiguration(
                    Xpp3DomBuilder.build(new StringReader("<configuration>" + configuration + "</configuration>")));
            packager.addExecution(execution);
        }
        project.getBuild().setPlugins(List.of(packager));
        return new Packagers(
                        project,
                        folder,
                        new PomLocations(project, folder, folder),
                        new MavenExpressions(project, session))
                .jars();
    }

    @ParameterizedTest
    @CsvSource({
        "'', target/job.jar",
        "<finalName>payments</finalName>, target/payments.jar",
        "<finalName>${project.name}-all</finalName>, target/app-all.jar",
        "<outputFile>dist/a.jar</outputFile><finalName>b</finalName>, dist/a.jar",
        "<shadedArtifactAttached>true</shadedArtifactAttached>, target/app-1-shaded.jar",
        "<shadedArtifactAttached>true</shadedArtifactAttached><finalName>b</finalName><outputDirectory>out</outputDirectory>, out/b.jar"
    })
    void shade(String configuration, String jar) throws Exception {
        assertThat(jars("maven-shade-plugin", "shade", configuration)).containsExactly(jar);
    }

    @Test
    void severalExecutions() throws Exception {
        assertThat(jars(
                        "maven-shade-plugin",
                        "shade",
                        "<finalName>a</finalName>",
                        "<skip>true</skip>",
                        "<finalName>b</finalName>"))
                .containsExactly("target/a.jar", "target/b.jar");
    }

    @Test
    void nameThatOnlyAnEarlierBuildKnew() throws Exception {
        Jars.write(folder.resolve("target/job-0930.jar"), new byte[0]);
        assertThat(jars("maven-shade-plugin", "shade", "<finalName>job-${build.time}</finalName>"))
                .containsExactly("target/job-0930.jar");
    }

    @Test
    void assembliesThatAreJars() throws Exception {
        String descriptor =
                "<assembly><id>%s</id><formats><format>%s</format></formats><dependencySets><dependencySet/></dependencySets></assembly>";
        Files.writeString(folder.resolve("fat.xml"), descriptor.formatted("fat", "jar"));
        Files.writeString(folder.resolve("dist.xml"), descriptor.formatted("dist", "zip"));
        assertThat(jars(
                        "maven-assembly-plugin",
                        "single",
                        FAT + "<appendAssemblyId>false</appendAssemblyId>",
                        "<descriptors><descriptor>fat.xml</descriptor><descriptor>dist.xml</descriptor></descriptors>"))
                .containsExactly("target/job.jar", "target/job-fat.jar");
        assertThat(
                        jars(
                                "maven-assembly-plugin",
                                "single",
                                "<descriptorSourceDirectory>.</descriptorSourceDirectory><formats><format>jar</format></formats>"))
                .containsExactly("target/job-dist.jar", "target/job-fat.jar");
    }

    @Test
    void mavenEvaluatesWhatTheModelLeftOpen() throws Exception {
        project.getProperties().setProperty("stage", "test");
        session.getUserProperties().setProperty("commit", "f00d");
        assertThat(jars(
                        "maven-shade-plugin",
                        "shade",
                        "<finalName>${project.artifactId}</finalName>",
                        "<outputFile>${stage}/${commit}.jar</outputFile>"))
                .containsExactly("target/app.jar", "test/f00d.jar");
    }

    @Test
    void shadeSkipsOnlyByItsConfiguration() throws Exception {
        session.getUserProperties().setProperty("shade.skip", "true");
        assertThat(jars("maven-shade-plugin", "shade", "")).containsExactly("target/job.jar");
        assertThat(jars("maven-shade-plugin", "shade", "<skip>${shade.skip}</skip>"))
                .isEmpty();
    }

    @Test
    void aUserPropertyCountsWhereThePomIsSilent() throws Exception {
        assertThat(jars("maven-assembly-plugin", "single", FAT))
                .containsExactly("target/job-jar-with-dependencies.jar");
        session.getUserProperties().setProperty("assembly.appendAssemblyId", "false");
        assertThat(jars("maven-assembly-plugin", "single", FAT)).containsExactly("target/job.jar");
        assertThat(jars("maven-assembly-plugin", "single", FAT + "<appendAssemblyId>true</appendAssemblyId>"))
                .containsExactly("target/job-jar-with-dependencies.jar");
    }

    @ParameterizedTest
    @CsvSource({"part.xml, dependencySet, 1", "src/assembly/part.xml, dependencySet, 1", "part.xml, fileSet, 0"})
    void dependencySetsOfAComponentCount(String path, String set, int jars) throws Exception {
        Path home = Files.createDirectories(folder.resolve("src/assembly"));
        Files.writeString(home.resolve("part.xml"), "<component><%1$ss><%1$s/></%1$ss></component>".formatted(set));
        Files.writeString(home.resolve("fat.xml"), """
            <assembly><id>fat</id><formats><format>jar</format></formats>
            <componentDescriptors><componentDescriptor>%s</componentDescriptor></componentDescriptors></assembly>
            """.formatted(path));
        assertThat(jars("maven-assembly-plugin", "single", "<descriptors>src/assembly/fat.xml</descriptors>"))
                .hasSize(jars);
    }

    @Test
    void relocationsMayShareAPatternOrBeExpressions() throws Exception {
        Packaging packaging = outputs("maven-shade-plugin", "shade", """
            <relocations>
            <relocation><pattern>org.lib</pattern><shadedPattern>hid.a</shadedPattern></relocation>
            <relocation><pattern>org.lib</pattern><shadedPattern>hid.ab</shadedPattern></relocation>
            <relocation><pattern>^org/(raw)/</pattern><shadedPattern>hid/$1/</shadedPattern><rawString>true</rawString></relocation>
            </relocations>""").get(0).packaging;
        assertThat(packaging.relocatedNames("org.lib.X")).containsExactly("hid.a.X", "hid.ab.X");
        assertThat(packaging.originalName("hid.ab.X")).isEqualTo("org.lib.X");
        assertThat(packaging.relocatedNames("org.raw.X")).containsExactly("hid.raw.X");
        assertThat(packaging.relocatedNames("org.other.X")).isEmpty();
    }
}
