package io.github.flinkpackaging.read.deployment;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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
        assertThat(unread(only())).doesNotContain("FILE");
    }

    @ParameterizedTest
    @ValueSource(strings = {"${CLASS}", "$CLASS", "REPLACE_ME", "'@main.class@'", "<your class>"})
    void aPlaceholderIsNoClass(String placeholder) {
        file("job.yaml", RESOURCE.replace("app.jar", "job.jar") + "    entryClass: " + placeholder);
        assertThat(only().entryClass.value).isEmpty();
        assertThat(unread(only())).contains("START");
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
                          - name: fetch-job
                          - name: fetch-jars
                            env: [{name: V, value: "1.0"}]
                            command: [sh, -c]
                            args: ["cd /out; curl -O https://r.example/a-$(V).jar"]
                            volumeMounts: [{name: jars, mountPath: /out}]
                        containers:
                          - name: flink-main-container
                            volumeMounts: [{}, {name: jars, mountPath: /opt/flink/lib/a.jar, subPath: a-1.0.jar}]
                """);
        assertThat(jars(only(), "jobManager")).isEmpty();
        assertThat(jars(only(), "taskManager")).containsExactly("LIB a-1.0.jar");
        assertThat(only().risks).map(risk -> risk.subject).containsOnly("fetch-jars");
    }

    @Test
    void aHelmTemplateIsNotImitated() {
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
        assertThat(used()).isEmpty();
        assertThat(only().entryClass.value).isEmpty();
        assertThat(only().hasUnseenLib).isTrue();
        assertThat(only().notAnalyzed)
                .singleElement()
                .matches(notice -> notice.detail.contains("helm template chart > "));
    }

    @Test
    void aSharedChartIsUnreadForEachJobThatItMayDeploy() {
        module("other", "com/acme/Other");
        file("../chart/templates/job.yaml", "kind: FlinkDeployment\nspec:\n  job:\n    jarURI: {{ .Values.jar }}");
        assertThat(unread(only())).containsExactly("FILE");
        file("../chart/values.yaml", "jar: local:///other.jar");
        assertThat(only().notAnalyzed).isEmpty();
        file("values.yaml", "flink: {class: com.acme.Job}");
        assertThat(unread(only())).containsExactly("FILE");
        file("job.yaml", "kind: FlinkDeployment\nspec: {image: 'flink:1.20', job: {jarURI: 's3://a/job.jar'}}");
        assertThat(only().notAnalyzed).isEmpty();
    }

    @Test
    void aResourceThatKustomizeChangesIsNotRead() {
        file(
                "k8s/base/job.yaml",
                "kind: FlinkDeployment\nspec: {image: 'flink:1.20', job: {jarURI: 's3://a/job.jar'}}");
        file("k8s/base/kustomization.yaml", "resources: [job.yaml]\nnamespace: jobs");
        assertThat(used()).containsExactly("k8s/base/job.yaml");
        file("k8s/live/kustomization.yaml", "resources: [../base]\npatches: [{path: older.yaml}]");
        assertThat(used()).isEmpty();
        assertThat(only().notAnalyzed)
                .singleElement()
                .matches(notice -> notice.detail.contains("kubectl kustomize k8s/live > "));
    }

    @ParameterizedTest
    @CsvSource({"1.9.0, false", "v0.2, false", "2.0, true", "2.1, true", "1.20.1, true", "latest, true", "7, true"})
    void anEarlierReleaseDoesNotDeployThisBuild(String tag, boolean deploys) {
        file("job.yaml", RESOURCE.replace(":7", ":" + tag).replace("app.jar", "job.jar"));
        assertThat(used()).hasSize(deploys ? 1 : 0);
        assertThat(unread(only())).containsExactly(deploys ? "CONTENT_OF_IMAGE" : "FILE");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "flinkConfiguration: {kubernetes.container.image.ref: 'flink:1.19'}",
                "podTemplate: {spec: {containers: [{name: flink-main-container, image: 'flink:1.19'}]}}"
            })
    void theImageMayBeNamedElsewhere(String line) {
        file("job.yaml", "kind: FlinkDeployment\nspec:\n  job: {jarURI: 's3://a/job.jar'}\n  " + line);
        assertThat(versions(only())).isEqualTo("1.19@4 java11");
    }

    @Test
    void podTemplatesAreMergedByPosition() {
        file("job.yaml", """
    kind: FlinkDeployment
    spec:
      image: flink:1.20.1
      job: {jarURI: "s3://a/job.jar"}
      podTemplate: {spec: {containers: [{name: flink-main-container, env: [{name: ENABLE_BUILT_IN_PLUGINS, value: flink-gs-fs-hadoop-1.20.1.jar}]}]}}
      taskManager: {podTemplate: {spec: {containers: [{env: [{name: TZ, value: UTC}]}]}}}
    """);
        assertThat(jars(only(), "jobManager")).hasSize(1);
        assertThat(jars(only(), "taskManager")).isEmpty();
    }

    @Test
    void theOperatorsSettingsHideTheImagesAndJarUriOverwritesPipelineJars() {
        file(
                "Dockerfile",
                "FROM flink:1.20.1\nRUN echo 'a: b' >> conf/config.yaml\nCOPY target/job.jar usrlib/app.jar");
        file("job.yaml", RESOURCE + "  flinkConfiguration: {pipeline.jars: 'local:///a.jar', c: d}");
        assertThat(only().configuration.all()).map(setting -> setting.key).containsExactly("c");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sidecars: []",
                "podTemplate: {spec: {ephemeralContainers: []}}",
                "podTemplate: {spec: {containers: [{name: flink-main-container, lifecycle: {postStart: {}}}]}}"
            })
    void aKeyThatIsNotKnownMakesFlinksHomeUnknown(String line) {
        file(
                "job.yaml",
                "kind: FlinkDeployment\nspec:\n  image: flink:1.20\n  job: {jarURI: 's3://a/job.jar'}\n  " + line);
        assertThat(jars(only())).contains("LIB *");
        assertThat(only().notAnalyzed)
                .isNotEmpty()
                .allMatch(notice -> notice.detail.contains("because of the key") && notice.location.line == 5);
    }
}
