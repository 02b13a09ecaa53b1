package io.github.flinkpackaging.adapter.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import io.github.flinkpackaging.testing.Flink;
import io.github.flinkpackaging.testing.ImageArchive;
import io.github.flinkpackaging.testing.Job;
import io.github.flinkpackaging.testing.JobFixture;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest extends JobFixture {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private int run(String... arguments) {
        out.getBuffer().setLength(0);
        return Main.run(arguments, new PrintWriter(out, true), new PrintWriter(err, true));
    }

    private String jar() {
        return job.table("'connector'='kafka'").build().job.file.toString();
    }

    @Test
    void goodJobPassesAndIsToldHowFarThatReaches() {
        job.bundle(job.kafka());
        assertThat(run("check", jar(), "--flink-version", "1.20")).isZero();
        assertThat(out.toString()).contains("job.jar: OK on Flink 1.20", "without the pom");
    }

    @Test
    void explainTakesAClassOrNone() {
        job.bundle(job.kafka());
        String jar = jar();
        assertThat(run("explain", jar, Job.KAFKA_FACTORY)).isZero();
        assertThat(out.toString()).contains("The job gets the copy in");
        assertThat(run("explain", jar)).isZero();
        assertThat(out.toString()).contains("com/acme/");
        assertThat(run("explain", "absent.jar")).isEqualTo(2);
        assertThat(err.toString()).contains("absent.jar", "does not exist");
    }

    @Test
    void findingsExitWithOneUnlessAccepted() {
        String jar = jar();
        assertThat(run("check", jar)).isOne();
        assertThat(out.toString())
                .contains("[ERROR] factory-not-found: kafka (Job.java:5)", "--ignore 'factory-not-found:kafka'");
        assertThat(run("check", jar, "--ignore", "factory-not-found:k*")).isZero();
        assertThat(run("check", jar, "--rule", "factory-not-found=warning")).isZero();
        assertThat(run("check", jar, "--fail-on", "never")).isZero();
    }

    @Test
    void baselineAcceptsWhatItRecorded() {
        String jar = jar();
        String baseline = job.folder.resolve("accepted.json").toString();
        assertThat(run("check", jar, "--baseline", baseline)).isEqualTo(2);
        assertThat(err.toString()).contains("accepted.json does not exist");

        assertThat(run("baseline", jar, "--baseline", baseline)).isZero();
        assertThat(run("check", jar, "--baseline", baseline)).isZero();
        assertThat(out.toString()).contains("1 accepted by the baseline");
        assertThat(run("check", jar, "--baseline", baseline, "--require", "jdbc"))
                .isOne();
    }

    @ParameterizedTest
    @CsvSource({"json, formatVersion", "sarif, runs"})
    void machineFormatsAreAllThatIsPrinted(String format, String key) {
        assertThat(run("check", jar(), "--format", format)).isOne();
        assertThat(JsonParser.parseString(out.toString()).getAsJsonObject().keySet())
                .contains(key);
    }

    @ParameterizedTest
    @CsvSource({
        "'', Missing required subcommand",
        "check, JOB_JAR",
        "check absent.jar, absent.jar does not exist",
        "check-lib absent, absent does not exist",
        "check a.jar --fail-on x, failOn"
    })
    void wrongCallsExitWithTwo(String arguments, String message) {
        assertThat(run(arguments.isEmpty() ? new String[0] : arguments.split(" ", -1)))
                .isEqualTo(2);
        assertThat(err.toString()).contains(message).doesNotContain("\tat ");
    }

    @Test
    void checkLibServesRequiredFactories() {
        String lib = job.libFolder("lib", job.kafka()).toString();
        assertThat(run("check-lib", lib, "--require", "kafka")).isZero();
        assertThat(run("check-lib", lib, "--require", "jdbc")).isOne();
    }

    @Test
    void factoriesIsATable() {
        job.bundle(job.kafka());
        assertThat(run("factories", jar())).isZero();
        assertThat(out.toString())
                .containsPattern("kafka +source,sink +" + Job.KAFKA_FACTORY + " +" + KAFKA + " +Job.java:5");
    }

    @Test
    void outputThatCannotBeWrittenExitsWithThree() throws IOException {
        Writer closed = Writer.nullWriter();
        closed.close();
        assertThat(Main.run(new String[] {"check", jar()}, new PrintWriter(closed), new PrintWriter(err, true)))
                .isEqualTo(3);
        assertThat(err.toString()).contains("output could not be written");
    }

    @Test
    void aFailureOfTheToolExitsWithThreeAndNoStackTrace() {
        String[] call = {"check", jar()};
        assertThat(Main.run(
                        call,
                        failing(() -> {
                            throw new OutOfMemoryError();
                        }),
                        new PrintWriter(err, true)))
                .isEqualTo(3);
        assertThat(Main.run(
                        call,
                        failing(() -> {
                            throw new IllegalStateException("a bug");
                        }),
                        new PrintWriter(err, true)))
                .isEqualTo(3);
        assertThat(err.toString())
                .contains("ran out of memory", "-Xmx", "IllegalStateException: a bug")
                .hasLineCount(2);
    }

    private static PrintWriter failing(Runnable failure) {
        return new PrintWriter(Writer.nullWriter()) {
            @Override
            public void write(String text, int offset, int length) {
                failure.run();
            }
        };
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "json", "sarif", "junit", "gitlab"})
    void logCommandsFromAJarStayText(String format) {
        String commands = "::error x ##vso[task.complete] ##teamcity[buildProblem] ##[error]";
        job.table("'connector'='print'").resource(Flink.FACTORIES, commands);
        job.editJar(entries -> entries.put("META-INF/MANIFEST.MF", ("Main-Class: " + commands + "\n").getBytes(UTF_8)));
        assertThat(run("check", job.build().job.file.toString(), "--format", format))
                .isOne();
        assertThat(out.toString()).contains("task.complete").doesNotContain("::error", "##vso[", "##teamcity[", "##[");
    }

    @Test
    void anIncompleteVerdictFailsOnlyOnRequest() {
        job.bundle(job.kafka());
        String jar = jar();
        assertThat(run("check", jar, "--flink-version", "1.20", "--fail-on-incomplete", "--format", "json"))
                .isZero();
        assertThat(out.toString()).contains("\"verdict\": \"ok\"");
        file("Dockerfile", "FROM flink:1.20-java17\nRUN /fetch.sh\nCOPY target/job.jar usrlib/");
        assertThat(run("check", jar, "--format", "json")).isZero();
        assertThat(out.toString()).contains("\"verdict\": \"incomplete\"");
        assertThat(run("check", jar, "--fail-on-incomplete")).isOne();
        assertThat(out.toString()).contains("[ERROR] deployment: ", "Dockerfile:2", "--ignore 'deployment:");
        assertThat(run("check", jar, "--fail-on-incomplete", "--ignore", "deployment:*", "--ignore", "java-version:*"))
                .isZero();
        assertThat(run("check", jar, "--flink-version", "1.18", "--fail-on", "never", "--format", "json"))
                .isZero();
        assertThat(out.toString()).contains("\"verdict\": \"failed\"");
    }

    @Test
    void checkLibTakesAnImage() throws IOException {
        Path image = new ImageArchive()
                .folder("opt/flink/lib", job.libFolder("lib"))
                .saveAsDocker(job.folder.resolve("image.tar"));
        assertThat(run("check-lib", image.toString())).isZero();
        assertThat(out.toString()).contains("image.tar: OK on Flink 1.20.1");
        assertThat(run("check-lib", image.toString(), "--require", "kafka")).isOne();
    }

    @Test
    void diagnoseExitsWithOneForAPackagingFaultAlone() {
        Path fault = file("fault.log", "java.lang.NoClassDefFoundError: org/apache/hadoop/conf/Configuration");
        assertThat(run("diagnose", fault.toString(), "--format", "json")).isOne();
        assertThat(out.toString()).contains("\"verdict\": \"failed\"", "HADOOP_CLASSPATH");
        assertThat(run(
                        "diagnose",
                        file("other.log", "java.net.ConnectException: Connection refused")
                                .toString()))
                .isZero();
        assertThat(run("diagnose", file("empty.log", "").toString())).isEqualTo(2);
    }
}
