package io.github.flinkpackaging.read.deployment;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DeploymentFileSearchTest extends CheckoutFixture {
    private static final String FLINK = "FROM flink:1.20\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Dockerfile|COPY target/job.jar /job.jar
            Dockerfile.prod|COPY ./target/*.jar /opt/flink/usrlib/app.jar
            src/main/docker/Containerfile|COPY target/ /opt/flink/usrlib/
            deploy/flink.dockerfile|COPY job.jar usrlib/
            ../Dockerfile|COPY job/target/job.jar usrlib/
            ../docker/job/Dockerfile|COPY job/target/j${UNKNOWN}.jar usrlib/
            Dockerfile|COPY job/target/job.jar usrlib/
            Dockerfile|ADD https://r.example/job.jar usrlib/
            Dockerfile|COPY ${JAR_FILE} usrlib/app.jar
            Dockerfile|COPY target/job-0.9.jar usrlib/
            .ci/Dockerfile|COPY target/job.jar usrlib/
            src/main/docker/Dockerfile|COPY maven/${project.build.finalName}.jar usrlib/
            src/main/docker/Dockerfile|COPY target/@project.artifactId@-@project.version@.jar usrlib/
            """)
    void aDockerfileThatCopiesTheJarCounts(String name, String line) {
        file(name, FLINK + line);
        assertThat(used()).containsExactly(name);
        assertThat(jars(only())).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"COPY pom.xml .\nCOPY src src", "COPY . ."})
    void soDoesOneThatBuildsItInAStage(String copies) {
        file(
                "Dockerfile",
                "FROM maven:3 AS build\nWORKDIR /app\n" + copies + "\nRUN mvn package\n" + FLINK
                        + "COPY --from=build /app/target/*.jar usrlib/app.jar");
        assertThat(used()).containsExactly("Dockerfile");
        assertThat(jars(only())).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Dockerfile|FROM python:3.12~COPY generate.py /
            Dockerfile|FROM eclipse-temurin:8~COPY target/job.jar /flink-data-generator.jar
            Dockerfile|FROM flink:1.18~COPY target/job.jar /~CMD java -cp /job.jar com.acme.Generator
            Dockerfile|FROM flink:1.18~COPY . /workspace
            Dockerfile|FROM flink:1.18~COPY target/other.jar usrlib/job.jar
            Dockerfile|FROM flink:1.18~COPY target/job-0.9-tests.jar usrlib/
            Dockerfile|FROM flink:1.18 AS a~COPY target/job.jar /~FROM python:3~COPY --from=a /job.jar /
            ../Dockerfile|FROM flink:1.18~COPY ${JAR_FILE} usrlib/
            k8s.yaml|kind: Job~args: [standalone-job, --job-classname, com.acme.Other] # flink
            k8s.yaml|kind: Deployment~command: [java, -cp, /flink/job.jar, com.acme.Job]
            Dockerfile.md|FROM flink:1.18~COPY target/job.jar usrlib/
            target/docker/Dockerfile|FROM flink:1.18~COPY target/job.jar usrlib/
            src/test/resources/Dockerfile|FROM flink:1.18~COPY target/job.jar usrlib/
            ../other/Dockerfile|FROM flink:1.18~COPY target/job.jar usrlib/
            ../Dockerfile|FROM flink:1.18~COPY other/target/job.jar usrlib/
            ../docker/Dockerfile|FROM flink:1.18~COPY job.jar usrlib/
            compose.yml|services:~  jobmanager:~    image: flink:1.18~    volumes: [".:/workspace"]
            ../job.yaml|kind: FlinkDeployment~spec: {job: {jarURI: "local:///job.jar", entryClass: com.acme.Other}}
            ../job.yaml|kind: FlinkDeployment~spec: {job: {jarURI: "local:///job.jar"}}
            job.yaml|kind: FlinkDeployment~spec: {job: {jarURI: "local:///opt/flink/examples/WordCount.jar"}}
            broken.yaml|kind: FlinkDeployment~spec: [
            """)
    void aFileThatDoesNotDeployTheJarChangesNothing(String name, String lines) {
        module("other", "com/acme/Other");
        file(name, lines.replace("~", "\n"));
        assertThat(used()).isEmpty();
        assertThat(only().notAnalyzed).isEmpty();
    }

    @Test
    void theSearchEndsBelowAnotherBuildsOutput() {
        file("../pom.xml", "");
        file("../Dockerfile", FLINK + "COPY target/it/job/target/job.jar usrlib/");
        module("target/it/job", "com/acme/Job");
        module = root.resolve("target/it/job");
        assertThat(used()).isEmpty();
    }

    @Test
    void aFolderNamedBuildIsOutputOnlyForGradle() {
        file("build/Dockerfile", FLINK + COPY_JOB);
        assertThat(used()).containsExactly("build/Dockerfile");
        file("build.gradle", "");
        assertThat(used()).isEmpty();
    }

    @Test
    void theSearchEndsAtTheCheckoutsRoot() {
        file(".git/HEAD", "");
        file("../Dockerfile", FLINK + "COPY job/target/job.jar usrlib/");
        assertThat(used()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "kind: FlinkDeployment\nspec: [job.jar",
                "kind: Job\nimage: flink:1.20\nargs: [standalone-job, \"--job-classname\", \"com.acme.Job\"]",
                "kind: CronJob\ncommand: flink run /jars/job.jar",
                "services:\n  jobmanager: {image: flink, volumes: [\"./target/original-job.jar:/j.jar\"]}",
                "apiVersion: flink.apache.org/v1beta1\nkind: flinkdeployment\nspec: {job: {jarURI: job.jar}}",
                "services:\n  jobmanager: {image: flink, command: flink\u00A0run job.jar}"
            })
    void aFileThatNamesTheJobAndIsNotReadIsANotice(String text) {
        file("job.yaml", text);
        assertThat(unread(only())).contains("FILE");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    k8s/job.yaml.tmpl|kind: FlinkDeployment~spec: {job: {jarURI: "${JAR}"}}
    k8s/job.yml.j2|kind: FlinkDeployment~spec: {job: {entryClass: com.acme.Job}}
    job.json|{"kind": "FlinkDeployment", "spec": {"job": {"jarURI": "local:///job.jar"}}}
    job.yaml|kind: FlinkDeployment~spec: {image: "{{ image }}", job: {jarURI: "local:///job.jar"}}
    Dockerfile|FROM flink:1.20~COPY target\\job.jar usrlib/
    job.yaml|kind: FlinkDeployment~spec: {job: {jarURI: "s3://jobs/job-0.9.jar"}}
            Dockerfile|FROM team.example/streaming:3~COPY target/job.jar /app/
    ../Dockerfile|FROM flink:1.20~ARG JOB=other~COPY ${JOB}/target/app.jar usrlib/
    """)
    void soIsOneThatOnlyLooksLikeADeployment(String name, String lines) {
        file(name, lines.replace("~", "\n"));
        assertThat(used()).isEmpty();
        assertThat(unread(only())).containsExactly("FILE");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a/b/c/d/e/f/g/h/Dockerfile", "../docker/Dockerfile"})
    void neitherDepthNorAModuleWithoutCodeHidesAFile(String name) {
        file("../docker/pom.xml", "");
        file(name, FLINK + "COPY job/target/job.jar usrlib/");
        assertThat(used()).containsExactly(name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"aaa", "zzz"})
    void aSharedDockerfileIsBuiltForEachJob(String other) {
        module(other, "com/acme/Other");
        file("../" + other + "/jars/b-1.0.jar", "");
        file("jars/a-1.0.jar", "");
        file("../Dockerfile", FLINK + "ARG JOB\nCOPY ${JOB}/target/job.jar usrlib/app.jar\nCOPY $JOB/jars lib/");
        assertThat(jars(only())).containsExactly("LIB a-1.0.jar");
    }

    @Test
    void whatAnotherModuleMayNotHaveBuiltIsNotLookedAt() {
        module("other", "com/acme/Other");
        file("../other/target/udf-1.0.jar", "");
        file("../Dockerfile", FLINK + "COPY job/target/job.jar usrlib/\nCOPY other/target/u*.jar lib/");
        assertThat(jars(only())).containsExactly("LIB udf-1.0.jar");
        unbuilt = Set.of(root.resolve("other"));
        assertThat(jars(only())).containsExactly("LIB *");
    }

    @Test
    void aNamedFileCountsWithoutNamingTheJar() {
        Path dockerfile = file("Dockerfile", "FROM flink:1.18");
        List<Deployment> named = reader().read(Map.of(dockerfile, "FROM flink:1.18"));
        assertThat(named).map(CheckoutFixture::versions).containsExactly("1.18@1 java11");
    }

    @Test
    void theStageThatHoldsTheJobCountsWhereEachTargetIsAnImage() {
        module("other", "com/acme/Other");
        file("../Dockerfile", """
        FROM flink:1.19 AS job
        COPY job/target/job.jar usrlib/
        FROM job AS generator
        CMD java -jar usrlib/job.jar
        FROM flink:1.18 AS other
        COPY other/target/job.jar usrlib/
        """);
        assertThat(versions(only())).isEqualTo("1.19@1 java11");
        assertThat(only().jobPaths).containsExactly("/opt/flink/usrlib/job.jar");
    }

    @Test
    void aFileThatTakesTheThinJarIsANoticeWhateverItIsCalled() throws IOException {
        file("Dockerfile", FLINK + "COPY target/app.jar usrlib/");
        file("target/app.jar", "");
        assertThat(only().notAnalyzed).singleElement().matches(unread -> unread.detail.contains("target/app.jar"));
        Files.write(module.resolve("target/app.jar"), Files.readAllBytes(module.resolve("target/job.jar")));
        assertThat(only().notAnalyzed).isEmpty();
    }
}
