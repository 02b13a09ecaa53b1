package io.github.flinkpackaging.read.deployment;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OperatorTest extends CheckoutFixture {
    private static final String RESOURCE = """
            kind: FlinkDeployment
            spec:
              image: team.example/job:7
              flinkVersion: v1_20
              job:
                jarURI: local:///opt/flink/usrlib/app.jar
            """;

    @Test
    void aResourceRunsTheImageThatADockerfileBuilds() {
        file(
                "Dockerfile",
                "FROM flink:1.20.1\nADD https://r.example/a-1.0.jar lib/\nCOPY target/job.jar usrlib/app.jar");
        file("../k8s/all.yaml", "kind: ConfigMap\n---\n" + RESOURCE);
        assertThat(used()).containsExactly("../k8s/all.yaml Dockerfile");
        assertThat(jars(only())).containsExactly("LIB a-1.0.jar");
        assertThat(only().notAnalyzed).isEmpty();
    }

    @Test
    void anImageThatNoFileBuildsIsNotRead() {
        file("job.yaml", RESOURCE + "    entryClass: com.acme.Job");
        assertThat(versions(only())).isEqualTo("1.20@4");
        assertThat(unread(only())).containsExactly("CONTENT_OF_IMAGE");
    }

    @Test
    void anIngressAndOtherDocumentsMakeNoTemplate() {
        file("job.yaml", "kind: ConfigMap\ndata: {{ broken\n---\n" + RESOURCE + """
                    entryClass: com.acme.Job
                  ingress: {template: "/{{namespace}}/{{name}}"}
                """);
        assertThat(versions(only())).isEqualTo("1.20@7");
        assertThat(unread(only())).doesNotContain("TEMPLATE", "FILE");
    }

    @ParameterizedTest
    @ValueSource(strings = {"${CLASS}", "$CLASS", "REPLACE_ME", "'@main.class@'", "<your class>"})
    void aPlaceholderIsNoClass(String placeholder) {
        file("job.yaml", RESOURCE.replace("app.jar", "job.jar") + "    entryClass: " + placeholder);
        assertThat(only().entryClass.value).isEmpty();
        assertThat(unread(only())).contains("SETTING");
    }

    @Test
    void anOfficialImageStandsForTheOneThatIsBuiltFromIt() {
        file("Dockerfile", "FROM flink:1.20.1\nCOPY target/job.jar usrlib/job.jar");
        file("job.yaml", RESOURCE.replace("app.jar", "job.jar").replace("team.example/job:7", "flink:1.20"));
        assertThat(used()).containsExactly("job.yaml Dockerfile");
        file("Dockerfile", "FROM flink:1.20.1-java17\nCOPY target/job.jar usrlib/job.jar");
        assertThat(used()).containsExactly("job.yaml", "Dockerfile");
    }

    @Test
    void blueGreenHoldsADeploymentsSpec() {
        file("job.yaml", """
                kind: FlinkBlueGreenDeployment
                spec:
                  template:
                    spec:
                      image: flink:2.0
                      flinkConfiguration:
                        classloader: {resolve-order: parent-first}
                      job: {jarURI: "s3://jobs/job.jar", entryClass: com.acme.Jbo}
                """);
        assertThat(versions(only())).isEqualTo("2.0@5 java17");
        assertThat(only().entryClass.value).isEqualTo("com.acme.Jbo");
        assertThat(only().configuration.get("classloader.resolve-order").value).isEqualTo("parent-first");
    }

    @Test
    void aSessionJobRunsOnTheClusterThatItNames() {
        file(
                "job.yaml",
                "kind: FlinkSessionJob\nspec: {deploymentName: shared, job: {jarURI: 'https://r.example/job.jar'}}");
        assertThat(unread(only())).containsExactly("SESSION_CLUSTER");
        file("../clusters.yaml", """
                kind: FlinkDeployment
                metadata: {name: old}
                spec: {image: "flink:1.18"}
                ---
                kind: FlinkDeployment
                metadata: {name: shared}
                spec: {image: "flink:1.19"}
                """);
        assertThat(used()).containsExactly("job.yaml ../clusters.yaml");
        assertThat(versions(only())).isEqualTo("1.19@7 java11");
    }

    @Test
    void initContainersFillVolumes() {
        file("job.yaml", RESOURCE + """
                  podTemplate:
                    spec:
                      initContainers:
                        - name: fetch-job
                          command: [wget, -O, /out/app.jar, "https://r.example/job.jar"]
                          volumeMounts: [{name: job, mountPath: /out}]
                      containers:
                        - name: flink-main-container
                          volumeMounts: [{name: job, mountPath: /opt/flink/usrlib}]
                  taskManager:
                    podTemplate:
                      spec:
                        initContainers:
                          - name: fetch-jars
                            env: [{name: V, value: "1.0"}]
                            command: [sh, -c]
                            args: ["cd /out; curl -O https://r.example/a-$(V).jar"]
                            volumeMounts: [{name: jars, mountPath: /out}]
                        containers:
                          - name: flink-main-container
                            volumeMounts: [{name: jars, mountPath: /opt/flink/lib/a.jar, subPath: a-1.0.jar}]
                """);
        assertThat(jars(only(), "jobManager")).isEmpty();
        assertThat(jars(only(), "taskManager")).containsExactly("LIB a-1.0.jar");
        assertThat(only().risks).map(risk -> risk.subject).containsOnly("fetch-jars");
    }

    @Test
    void aTemplateSaysOnlyWhatItsValuesCannotChange() {
        file("chart/templates/job.yaml", """
                {{- if .Values.enabled }}
                kind: FlinkDeployment
                metadata:
                  labels:
                    {{- include "labels" . | nindent 4 }}
                spec:
                  image: "{{ .Values.image }}:{{ .Values.tag }}"
                  flinkVersion: v1_20
                  flinkConfiguration:
                    {{- if .Values.cdc }}
                    classloader.resolve-order: parent-first
                    {{- end }}
                  job:
                    jarURI: local:///opt/flink/usrlib/job.jar
                    entryClass: {{ .Values.class | quote }}
                {{- end }}
                """);
        assertThat(versions(only())).isEqualTo("1.20@8");
        assertThat(only().entryClass.value).isEmpty();
        assertThat(only().configuration.get("classloader.resolve-order")).isNull();
        assertThat(unread(only())).contains("TEMPLATE");
    }
}
