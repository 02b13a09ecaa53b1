package io.github.flinkpackaging.adapter.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.build.Dependency;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Sessions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import org.apache.maven.api.plugin.testing.InjectMojo;
import org.apache.maven.api.plugin.testing.MojoExtension;
import org.apache.maven.api.plugin.testing.MojoParameter;
import org.apache.maven.api.plugin.testing.MojoTest;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.DefaultArtifact;
import org.apache.maven.artifact.handler.DefaultArtifactHandler;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.project.MavenProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@MojoTest
class CheckMojoTest extends JobFixture {
    private Path report;

    /** Gives the Mojo a project that has built the job. */
    private MavenProject prepare(CheckMojo mojo) throws IllegalAccessException {
        CheckRequest built = job.build();
        MavenProject project = new MavenProject();
        project.setFile(file("pom.xml", "").toFile());
        project.getBuild().setDirectory(job.folder.resolve("target").toString());
        project.getBuild().setOutputDirectory(built.project.classesFolder.toString());
        project.getBuild().setFinalName("job");
        Set<Artifact> artifacts = new LinkedHashSet<>();
        for (Dependency dependency : built.project.dependencies) {
            Coordinates name = dependency.coordinates;
            Artifact artifact = new DefaultArtifact(
                    name.group,
                    name.artifact,
                    name.version,
                    dependency.scope.label(),
                    "jar",
                    "",
                    new DefaultArtifactHandler("jar"));
            artifact.setFile(dependency.file.toFile());
            artifacts.add(artifact);
        }
        project.setArtifacts(artifacts);

        MojoExtension.setVariableValueToObject(mojo, "project", project);
        MojoExtension.setVariableValueToObject(mojo, "session", Sessions.of(project));
        report = job.folder.resolve("target/flink-packaging/report.json");
        return project;
    }

    @Test
    @InjectMojo(goal = "check")
    void failsForAnErrorAndStillWritesTheReport(CheckMojo mojo) throws Exception {
        job.depend(job.kafka(), Scope.PROVIDED);
        prepare(mojo);
        assertThatThrownBy(mojo::execute)
                .isInstanceOf(MojoFailureException.class)
                .hasMessageContaining("connector-provided: " + KAFKA);
        assertThat(report).content().contains("connector-provided");
    }

    @Test
    @InjectMojo(goal = "check")
    @MojoParameter(name = "failOn", value = "never")
    void failOnNever(CheckMojo mojo) throws Exception {
        job.depend(job.kafka(), Scope.PROVIDED);
        prepare(mojo);
        mojo.execute();
        assertThat(report).content().contains("\"severity\": \"error\"");
    }

    @ParameterizedTest
    @CsvSource({"never, error", "error, never"})
    @InjectMojo(goal = "check")
    void stricterOfPomAndCommandLineWins(String inPom, String onCommandLine, CheckMojo mojo) throws Exception {
        job.depend(job.kafka(), Scope.PROVIDED);
        MavenSession session = Sessions.of(prepare(mojo));
        session.getUserProperties().setProperty("flink-packaging.failOn", onCommandLine);
        MojoExtension.setVariableValueToObject(mojo, "session", session);
        MojoExtension.setVariableValueToObject(mojo, "failOn", inPom);
        assertThatThrownBy(mojo::execute).hasMessageContaining("connector-provided");
    }

    @Test
    @InjectMojo(goal = "check")
    @MojoParameter(name = "skip", value = "true")
    void skipLeavesNoReport(CheckMojo mojo) throws Exception {
        prepare(mojo);
        file("target/flink-packaging/report.json", "{}");
        mojo.execute();
        assertThat(report).doesNotExist();
    }

    @Test
    @InjectMojo(goal = "check")
    @MojoParameter(name = "skip", value = "yes")
    void unreadableParameterHasNoCause(CheckMojo mojo) throws Exception {
        prepare(mojo);
        assertThatThrownBy(mojo::execute)
                .isInstanceOf(MojoFailureException.class)
                .hasMessage("skip is 'yes', but it takes true or false.")
                .hasNoCause();
    }

    @Test
    @InjectMojo(goal = "check")
    void checkBeforePackageChangesNothing(CheckMojo mojo) throws Exception {
        prepare(mojo);
        Files.delete(job.folder.resolve("target/job.jar"));
        assertThatThrownBy(mojo::execute)
                .isInstanceOf(MojoFailureException.class)
                .hasMessageContainingAll("target/job.jar does not exist", "package");
        assertThat(report.getParent()).doesNotExist();
    }

    @Test
    @InjectMojo(goal = "check")
    void skipsAModuleThatBuildsNoJar(CheckMojo mojo) throws Exception {
        PluginExecution unbound = new PluginExecution();
        unbound.setId("default-jar");
        unbound.setPhase("none");
        Plugin jarPlugin = new Plugin();
        jarPlugin.setArtifactId("maven-jar-plugin");
        jarPlugin.addExecution(unbound);
        prepare(mojo).getBuild().addPlugin(jarPlugin);
        Files.delete(job.folder.resolve("target/job.jar"));
        mojo.execute();
        assertThat(report).content().contains("it builds no jar");
    }

    @Test
    @InjectMojo(goal = "check")
    void skipsALibraryAndAModuleWithoutFlink(CheckMojo mojo) throws Exception {
        job.depend(job.kafka(), Scope.PROVIDED).editJar(entries -> entries.remove("META-INF/MANIFEST.MF"));
        MavenProject project = prepare(mojo);
        mojo.execute();
        assertThat(report).content().contains("it is a library");

        project.setArtifacts(Set.of());
        mojo.execute();
        assertThat(report).content().contains("no Flink dependency");
    }

    @Test
    @InjectMojo(goal = "check")
    void warnsOfAJobWithNoPackagerUnlessAnotherModuleUsesIt(CheckMojo mojo) throws Exception {
        job.depend(job.kafka(), Scope.COMPILE)
                .table("'connector'='kafka'")
                .editJar(entries -> entries.remove("META-INF/MANIFEST.MF"));
        MavenProject project = prepare(mojo);
        mojo.execute();
        assertThat(report)
                .content()
                .contains("connector-not-bundled", "\"severity\": \"warning\"", "maven-shade-plugin");

        org.apache.maven.model.Dependency onJob = new org.apache.maven.model.Dependency();
        onJob.setGroupId(project.getGroupId());
        onJob.setArtifactId(project.getArtifactId());
        MavenProject user = new MavenProject();
        user.getModel().addDependency(onJob);
        MojoExtension.setVariableValueToObject(mojo, "session", Sessions.of(project, user));
        mojo.execute();
        assertThat(report).content().contains("it is a library").doesNotContain("connector-not-bundled");
    }
}
