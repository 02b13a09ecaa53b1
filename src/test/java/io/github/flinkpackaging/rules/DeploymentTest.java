package io.github.flinkpackaging.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.flinkpackaging.check.Verdict;
import io.github.flinkpackaging.testing.Jars;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Outcome;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeploymentTest extends JobFixture {
    private static final String URL = "https://r.example/a-1.0.jar";
    private static final String UNREADABLE = "error deployment a-1.0.jar";

    @BeforeEach
    void compileForTheImagesJava() {
        job.release(11);
    }

    private Outcome image(String lines) {
        file(
                "Dockerfile",
                "FROM flink:1.20.1\nCOPY target/job.jar usrlib/\n"
                        + lines.replace("~", "\n").replace("URL", URL));
        return job.check();
    }

    private Outcome service(String keys) {
        file("compose.yaml", "services:\n  jobmanager: {image: 'flink:1.20.1', command: standalone-job, " + keys + "}");
        return job.check();
    }

    private Outcome resource(String spec) {
        file(
                "job.yaml",
                "kind: FlinkDeployment\nspec:\n  image: acme/job\n  job: {jarURI: 'local:///opt/flink/usrlib/job.jar'}\n"
                        + spec);
        return image("");
    }

    private static String mounting(String volume, String path, String more) {
        return "  podTemplate: {spec: {volumes: [{name: v, %s}], %s containers: [{name: flink-main-container, volumeMounts: [{name: v, mountPath: %s}]}]}}"
                .formatted(volume, more, path);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ADD URL lib/",
                "ADD URL plugins/a/",
                "ADD URL /tmp/~RUN cp /tmp/a-1.0.jar lib/",
                "ADD --chmod=600 URL lib/",
                "ADD URL lib/~RUN chmod +x lib/a-1.0.jar",
                "ADD URL /in/~FROM flink:1.20.1~COPY target/job.jar usrlib/~COPY --from=0 /in lib/"
            })
    void flinkCannotReadWhatAddDownloads(String lines) {
        image(lines).has(UNREADABLE).says("--chown");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ADD --chown=flink:flink URL lib/",
                "ADD --chown=9999 URL lib/",
                "ADD --chmod=0644 URL lib/",
                "ADD URL lib/~RUN chmod a+r lib/*",
                "ADD URL lib/~RUN chown -R flink:flink /opt/flink",
                "ADD URL /tmp/~RUN install /tmp/a-1.0.jar lib/",
                "ADD URL opt/",
                "ADD URL lib/~USER root~ENTRYPOINT [\"standalone-job.sh\"]",
                "ADD URL lib/~RUN setfacl -m u:flink:r lib/a-1.0.jar",
                "ADD URL lib/~RUN test -d x && chmod 644 lib/*"
            })
    void unlessItIsOpenedOrMayBe(String lines) {
        image(lines).isClean();
    }

    @Test
    void aFolderOverLibHidesFlink() {
        file("jars/a-1.0.jar", "");
        String ownJar = "'./target/job.jar:/opt/flink/usrlib/job.jar'";
        file("empty/README", "");
        service("volumes: [" + ownJar + ", './empty:/opt/flink/lib']")
                .has("error deployment /opt/flink/lib")
                .says("compose.yaml:2");
        service("volumes: [" + ownJar + ", './fetched-later:/opt/flink/lib']")
                .isClean()
                .is(Verdict.INCOMPLETE);
        service("volumes: [" + ownJar + ", 'named:/opt/flink/lib']").isClean().is(Verdict.INCOMPLETE);
        job.libFolder("whole");
        service("volumes: [" + ownJar + ", './whole:/opt/flink/lib']").isClean().is(Verdict.OK);
    }

    @Test
    void anEmptyVolumeHidesFlinkUnlessItIsCopiedInto() {
        resource(mounting("emptyDir: {}", "/opt/flink/lib", "")).has("error deployment /opt/flink/lib");
        resource(mounting("persistentVolumeClaim: {}", "/opt/flink/lib", ""))
                .isClean()
                .is(Verdict.INCOMPLETE);
        String init =
                "initContainers: [{name: fill, command: [sh, -c, 'cp lib/* /v'], volumeMounts: [{name: v, mountPath: /v}]}],";
        resource(mounting("emptyDir: {}", "/opt/flink/lib", init)).has("warning lib-drift fill");
    }

    @Test
    void aVolumeHidesTheJobsJar() {
        String hidden = "error deployment /opt/flink/usrlib/job.jar";
        resource(mounting("configMap: {}", "/opt/flink/usrlib", "")).has(hidden);
        resource("  mode: standalone").has(hidden);
        resource(mounting("configMap: {}", "/opt/flink/usrlib/sql", ""))
                .isClean()
                .is(Verdict.OK);
    }

    @Test
    void aBuiltInPluginMustBeInOpt() {
        String enable = "ENV ENABLE_BUILT_IN_PLUGINS=";
        image(enable + "flink-s3-fs-presto-1.20.1.jar;flink-gs-fs-hadoop-1.20.1.jar")
                .isClean()
                .is(Verdict.OK);
        image(enable + "flink-s3-fs-presto-1.20.0.jar")
                .has("error deployment flink-s3-fs-presto-1.20.0.jar")
                .says("name flink-s3-fs-presto-1.20.1.jar");
        image(enable + "flink-metrics-prometheus-1.20.1.jar")
                .has("error deployment flink-metrics-prometheus-1.20.1.jar");
        image(enable + "a-1.0.jar~ADD --chmod=644 URL opt/").isClean();
        image(enable + "a-1.0.jar~ENTRYPOINT [\"standalone-job.sh\"]").isClean();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a: 1\na: 2",
                "a:\n  b: 1\na:\n  c: 2",
                "- a",
                "a: b: c",
                "a:\n\tb: 1",
                "a: 1\n---\nb: 2",
                "a:\n",
                "a:1\nb: 2"
            })
    void flinkRejectsSomeConfigurationFiles(String text) {
        file("config.yaml", text);
        image("COPY config.yaml conf/").has("error deployment config.yaml");
    }

    @Test
    void eachFlinkReadsItsOwnConfigurationFile() {
        file("flink-conf.yaml", "classloader.resolve-order: first");
        image("COPY flink-conf.yaml conf/").has("error deployment classloader.resolve-order");
        file("Dockerfile", "FROM flink:2.0.0\nCOPY target/job.jar usrlib/\nCOPY flink-conf.yaml conf/");
        job.check().has("error flink-version flink");
    }

    @Test
    void aMountMayHideTheConfigurationFile() {
        file("conf/log4j.properties", "");
        service("volumes: ['./target/job.jar:/opt/flink/usrlib/job.jar', './conf:/opt/flink/conf']")
                .has("error deployment config.yaml");
    }

    @Test
    void usrlibIsNoFolderUntilItIsMade() {
        file("Dockerfile", "FROM flink:1.20.1\nCOPY target/job.jar /opt/flink/usrlib");
        job.check().has("error deployment /opt/flink/usrlib");
        file("Dockerfile", "FROM flink:1.20.1\nRUN mkdir usrlib\nCOPY target/job.jar /opt/flink/usrlib");
        job.check().isClean();
    }

    @Test
    void standaloneJobRefusesTwoJarsWithAMainClass() {
        Jars.write(
                job.folder.resolve("tool.jar"), Map.of("META-INF/MANIFEST.MF", "Main-Class: a.Tool\n".getBytes(UTF_8)));
        image("COPY tool.jar usrlib/~CMD standalone-job").has("error deployment tool.jar");
        image("COPY tool.jar usrlib/~CMD standalone-job --job-classname com.acme.Job")
                .isClean();
    }

    @Test
    void anOlderFlinkFetchesNoJar() {
        file("job.yaml", "kind: FlinkDeployment\nspec: {flinkVersion: v1_18, job: {jarURI: 's3://a/job.jar'}}");
        job.withoutPom().check().has("error deployment s3");
    }
}
