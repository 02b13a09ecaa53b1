package io.github.flinkpackaging.rules;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.flinkpackaging.check.Verdict;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.read.archive.oci.ImageStore;
import io.github.flinkpackaging.testing.ImageArchive;
import io.github.flinkpackaging.testing.Jars;
import io.github.flinkpackaging.testing.Job;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The real image overrules what the Dockerfile seems to say. */
class ClusterImageTest extends JobFixture {
    private static final String SQL_JAR = "flink-sql-connector-kafka-3.3.0-1.20.jar";

    private final ImageStore store = new ImageStore();
    private ImageArchive image;

    @BeforeEach
    void createImage() throws IOException {
        image = new ImageArchive()
                .folder("opt/flink/lib", job.libFolder("distribution"))
                .layer();
        job.table("'connector'='kafka'").settings.imageStore(store).clusterImage("image.tar");
    }

    @AfterEach
    void close() {
        store.close();
    }

    private Outcome check() throws IOException {
        store.close();
        image.saveAsDocker(job.folder.resolve("image.tar"));
        return job.check();
    }

    private void addKafka(int mode) {
        image.layer()
                .file(
                        "opt/flink/lib/" + SQL_JAR,
                        Jars.bytes(job.kafka("flink-sql-connector-kafka:3.3.0-1.20").entries),
                        mode,
                        0);
    }

    @Test
    void itsLibCountsAndTheDockerfileDoesNot() throws IOException {
        file("Dockerfile", "FROM flink:1.18\nRUN /fetch.sh\nCOPY target/job.jar usrlib/");
        check().has("error factory-not-found kafka").says("the lib/ of image.tar");
        addKafka(0644);
        check().isClean().is(Verdict.OK);
        addKafka(0600);
        check().has("error deployment " + SQL_JAR);
    }

    @Test
    void itsJavaSettingsAndEnvironmentCount() throws IOException {
        addKafka(0644);
        image.file("opt/java/release", "JAVA_VERSION=\"11.0.1\"")
                .file("opt/flink/conf/config.yaml", "state.checkpoints.dir: s3://a");
        check().has("error java-version com.acme.Job", "error filesystem-plugin s3")
                .says("image.tar!/opt/flink/conf/config.yaml:1");
        job.release(11);
        image.file("opt/flink/opt/flink-s3-fs-presto-1.20.1.jar", "")
                .config
                .put("Env", List.of("JAVA_HOME=/opt/java", "ENABLE_BUILT_IN_PLUGINS=flink-s3-fs-presto-1.20.1.jar"));
        check().isClean().is(Verdict.OK);
    }

    @Test
    void anotherBuildOfTheJobIsToldUnderAnyName() throws IOException {
        addKafka(0644);
        image.file("opt/flink/usrlib/app.jar", Files.readAllBytes(job.build().job.file), 0644, 0);
        check().isClean().is(Verdict.OK);
        job.resource("new.properties", "a=b");
        check().isClean().is(Verdict.INCOMPLETE).says("/opt/flink/usrlib/app.jar in the image, which is another build");
    }

    @Test
    void aResourceRunsIt() throws IOException {
        addKafka(0644);
        file(
                "job.yaml",
                "kind: FlinkDeployment\nspec: {image: 'acme/job:0.1', job: {jarURI: 's3://a/job.jar', entryClass: com.acme.Jbo}}");
        check().has("error main-class com.acme.Jbo");
    }

    @Test
    void aDockerfileMayBuildOnIt() throws IOException {
        addKafka(0644);
        job = new Job(job.folder).table("'connector'='kafka'");
        job.settings.imageStore(store).images(List.of("acme/base:3=image.tar"));
        file("Dockerfile", "FROM acme/base:3\nCOPY target/job.jar /opt/flink/usrlib/");
        check().isClean().is(Verdict.OK);
        file("Dockerfile", "FROM acme/base:3\nRUN rm $FLINK_HOME/lib/*kafka*\nCOPY target/job.jar /opt/flink/usrlib/");
        check().has("error factory-not-found kafka");
    }

    @Test
    void itIsCheckedWithoutAJob() throws IOException {
        image.file("opt/flink/lib/broken.jar", "cut short").saveAsDocker(job.folder.resolve("image.tar"));
        checkLib().has("error jar-unreadable broken.jar");
    }

    @Test
    void oneThatIsNotThereFailsTheCheck() {
        assertThatThrownBy(job::check)
                .isInstanceOf(InvalidInputException.class)
                .hasMessage("clusterImage names image.tar, which cannot be read: there is no such file.");
    }
}
