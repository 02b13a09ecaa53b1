package io.github.flinkpackaging.read.deployment;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComposeTest extends CheckoutFixture {
    @Test
    void anchorsVariablesAndBothFormsOfVolume() {
        file("../.env", "TAG=1.19.1\n");
        file("../jars/a-1.0.jar", "");
        file("../docker-compose.yml", """
                x-flink: &flink
                  image: flink:${TAG:-1.18}-java17
                  environment:
                    - |
                      FLINK_PROPERTIES=
                      classloader.resolve-order: parent-first
                services:
                  master:
                    <<: *flink
                    command: standalone-job --job-classname com.acme.Job -Dx=y
                    volumes:
                      - ./job/target:/opt/flink/usrlib:ro
                      - ${PWD}/jars:/opt/flink/lib/extra
                  worker:
                    <<: [*flink]
                    command: [taskmanager]
                    volumes:
                      - {type: bind, source: ./jars/b-2.0.jar, target: /opt/flink/lib/b.jar}
                """);
        Deployment compose = only();
        assertThat(versions(compose)).isEqualTo("1.19.1@2 java17");
        assertThat(jars(compose, "master")).containsExactly("LIB a-1.0.jar");
        assertThat(jars(compose, "worker")).containsExactly("LIB b-2.0.jar");
        assertThat(compose.entryClass.value).isEqualTo("com.acme.Job");
        assertThat(compose.configuration.get("classloader.resolve-order").location)
                .hasToString("../docker-compose.yml:6");
    }

    @Test
    void aBuiltImageIsSharedByItsTagAndIsNoDeploymentOfItsOwn() {
        file("docker/Image", "");
        file("docker/Dockerfile", """
                ARG V=1.18
                FROM flink:$V AS runtime
                ADD https://r.example/a-1.0.jar lib/
                COPY target/job.jar usrlib/
                FROM runtime AS debug
                ADD https://r.example/b-1.0.jar lib/
                """);
        file("compose.yaml", """
                services:
                  jobmanager:
                    image: mine
                    build: {context: ., dockerfile: docker/Dockerfile, target: runtime, args: [V=1.20]}
                  taskmanager: {image: mine}
                """);
        assertThat(used()).containsExactly("compose.yaml docker/Dockerfile");
        assertThat(versions(only())).isEqualTo("1.20@2 java11");
        assertThat(jars(only(), "taskmanager")).containsExactly("LIB a-1.0.jar");
    }

    @Test
    void aClientSubmitsToAClusterOfAnotherImage() {
        file("Dockerfile", "FROM flink:1.18\n" + COPY_JOB + "COPY submit.sh /\nCMD [\"/submit.sh\"]");
        file(
                "submit.sh",
                "JAR=usrlib/job.jar\nuntil curl -s jm:8081; do sleep 1; done\nflink run -d -c com.acme.A $JAR -c x\nflink run --class=com.acme.B $JAR");
        file("compose.yaml", """
                services:
                  jm: {image: "flink:1.20", command: jobmanager}
                  client: {build: .}
                """);
        assertThat(search()).map(CheckoutFixture::versions).containsOnly("1.20@2 java11");
        assertThat(search())
                .map(deployment -> deployment.entryClass.value + " " + deployment.entryClass.location)
                .containsExactly("com.acme.A submit.sh:3", "com.acme.B submit.sh:4");
    }

    @Test
    void anOverrideAndAnExtensionAddToAService() {
        file("common.yml", "services:\n  flink: {image: 'flink:1.20', volumes: ['./a-1.0.jar:/opt/flink/lib/a.jar']}");
        file("compose.yaml", "services:\n  jobmanager:\n    extends: {file: common.yml, service: flink}");
        file("compose.override.yaml", "services:\n  jobmanager: {volumes: ['./target/job.jar:/job.jar']}");
        assertThat(search())
                .allSatisfy(deployment -> assertThat(jars(deployment)).containsExactly("LIB a-1.0.jar"));
    }

    @Test
    void aNamedVolumeMayHoldAnything() {
        file("compose.yaml", """
                services:
                  jobmanager:
                    image: flink:1.20
                    volumes: ["jars:/opt/flink/lib/extra", "other:/opt/flink/lib/more", "./target/job.jar:/job.jar"]
                  fetch:
                    image: alpine
                    volumes: ["jars:/out"]
                    command: sh -c "for v in 1.0; do wget -P /out https://r.example/a-$$v.jar; done"
                """);
        assertThat(jars(only())).containsOnly("LIB *");
    }

    @Test
    void aTagReplacesWhatAnOverrideWouldAddToAndBuildsAreMerged() {
        file(".env", "V: 1.19\n");
        file("Dockerfile", "ARG V\nFROM flink:$V\n" + COPY_JOB);
        file("compose.yaml", "services:\n  jobmanager: {build: ., volumes: ['./a-1.0.jar:/opt/flink/lib/a.jar']}");
        file(
                "compose.override.yaml",
                "services:\n  jobmanager: {build: {args: [V]}, volumes: !override ['./b-1.0.jar:/opt/flink/lib/b.jar']}");
        assertThat(search()).allSatisfy(deployment -> {
            assertThat(jars(deployment)).containsExactly("LIB b-1.0.jar");
            assertThat(versions(deployment)).isEqualTo("1.19@2 java11");
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    command: flink run --weird x /job.jar|START
    command: flink run $$OPTIONS /job.jar|START
    command: standalone-job --job-classname com.acme.Job|PLACE_OF_JOB
    volumes_from: [jars]|STEP_ON_CLUSTER
    entrypoint: /start.sh|STEP_ON_CLUSTER
    """)
    void whatIsNotUnderstoodIsANotice(String line, String kind) {
        file(
                "compose.yaml",
                "services:\n  jobmanager: {image: 'flink:1.20', command: jobmanager}\n  jobmanager-client:\n    image: flink:1.20\n    volumes: ['./target/job.jar:/job.jar']\n    "
                        + line);
        assertThat(search()).flatMap(CheckoutFixture::unread).contains(kind);
    }

    @Test
    void ofTwoClustersOnlyTheJobsCounts() {
        module("other", "com/acme/Other");
        file("../compose.yaml", """
                services:
                  a: {image: "flink:1.20", command: standalone-job, volumes: ["./job/target:/opt/flink/usrlib"]}
                  a-tasks: {image: "flink:1.20", command: taskmanager, environment: {JOB_MANAGER_RPC_ADDRESS: a}}
                  b: {image: "flink:1.18", command: standalone-job, volumes: ["./other/target:/opt/flink/usrlib"]}
                  b-tasks: {image: "flink:1.18", command: taskmanager, environment: {JOB_MANAGER_RPC_ADDRESS: b}}
                """);
        assertThat(only().jarsByProcess).containsOnlyKeys("a", "a-tasks");
    }

    @Test
    void theClusterMayBeInAnIncludedFileOrInTheOneThatIsOverridden() {
        String cluster = "services:\n  jobmanager: {image: 'flink:1.19', volumes: ['./jars:/opt/flink/lib/more']}";
        String client =
                "services:\n  submit: {image: 'flink:1.19', command: flink run /job.jar, depends_on: [jobmanager]}";
        file("infra/jars/a-1.0.jar", "");
        file("infra/flink.yml", cluster);
        file("compose.yml", client);
        assertThat(used()).isEmpty();
        file("compose.yml", "include: [infra/flink.yml]\n" + client);
        assertThat(jars(only())).containsExactly("LIB a-1.0.jar");
        file("compose.yml", cluster.replace("./", "./infra/"));
        file("compose.job.yml", client);
        assertThat(jars(only())).containsExactly("LIB a-1.0.jar");
    }
}
