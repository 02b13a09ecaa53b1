package io.github.flinkpackaging.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import io.github.flinkpackaging.testing.Flink;
import io.github.flinkpackaging.testing.Jars;
import io.github.flinkpackaging.testing.Job;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Lib;
import io.github.flinkpackaging.testing.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BaselineTest extends JobFixture {
    private static final String PROVIDED = "connector-provided:" + KAFKA;

    /** As release 0.2.0 writes it. Every later release has to read this text. */
    private static final String VERSION_1 = """
            {
              "formatVersion": 1,
              "findings": [
                {
                  "id": "connector-provided:org.apache.flink:flink-connector-kafka",
                  "severity": "error",
                  "symptoms": [
                    "identifier kafka"
                  ]
                }
              ]
            }
            """;

    /** As this release writes it. */
    private static final String WITH_OCCURRENCES = VERSION_1.replace("      ]\n", """
              ],
              "occurrences": [
                {
                  "symptom": "identifier kafka",
                  "file": "com/acme/Job.java",
                  "certainty": "sure"
                }
              ]
        """);

    private static final String IMAGE = "FROM flink:1.20.1-java17\nCOPY target/job.jar /opt/flink/usrlib/\n";

    private BaselineFile baseline() {
        return BaselineFile.in(job.folder);
    }

    private Path path() {
        return job.folder.resolve(BaselineFile.NAME);
    }

    private static Job withProvidedKafka(Job job) {
        return job.depend(job.kafka(), Scope.PROVIDED).table("'connector'='kafka'");
    }

    private String record(Job faulty) {
        return baseline().record(List.of(faulty.check().result));
    }

    private CheckResult check(Job later) {
        return baseline().read().applyTo(later.check().result);
    }

    private Job laterJob() {
        return new Job(job.folder.resolve("later"));
    }

    private static List<String> ids(List<Finding> findings) {
        return findings.stream().map(finding -> finding.id).toList();
    }

    @Test
    void writesAndReadsFormatVersionOne() throws IOException {
        assertThat(record(withProvidedKafka(job))).startsWith("Recorded 1 finding in");
        assertThat(Files.readString(path())).isEqualTo(WITH_OCCURRENCES);

        CheckResult result = check(job);
        assertThat(result.failures()).isEmpty();
        assertThat(result.remarks).isEmpty();
        assertThat(ids(result.jarResults.get(0).accepted)).containsExactly(PROVIDED);
    }

    @Test
    void survivesAnotherFolderVersionAndLine() {
        record(withProvidedKafka(job));
        Job later = laterJob();
        later.depend(later.kafka("flink-connector-kafka:3.4.0-1.20"), Scope.PROVIDED)
                .main("\n\n\ntables.executeSql(\"CREATE TABLE other (id INT) WITH ('connector'='kafka')\");");
        assertThat(check(later).failures()).isEmpty();
    }

    @Test
    void newFindingFails() {
        record(withProvidedKafka(job));
        job.table("'connector'='kafka', 'format'='jsno'");
        assertThat(ids(check(job).failures())).containsExactly("factory-not-found:jsno");
    }

    @Test
    void newSymptomIsWorse() {
        file(BaselineFile.NAME, VERSION_1.replace("\"identifier kafka\"", ""));
        CheckResult result = check(withProvidedKafka(job));
        assertThat(result.failures().get(0).message)
                .contains("It was accepted, but has got worse: the baseline lacks identifier kafka.");
        assertThat(result.remarks).isEmpty();
    }

    @Test
    void symptomOfASecondDeploymentIsWorse() {
        Lib kafka = job.kafka()
                .factory("org.other.Upsert", "upsert-kafka")
                .file(Flink.FACTORIES, Job.KAFKA_FACTORY + "\norg.other.Upsert");
        record(job.depend(kafka, Scope.PROVIDED).table("'connector'='kafka'"));
        file("a.Dockerfile", IMAGE);
        file("b.Dockerfile", IMAGE);
        assertThat(check(job).failures()).isEmpty();

        file("b.Dockerfile", IMAGE + "COPY more.sql /opt/flink/usrlib/\n");
        file("more.sql", "CREATE TABLE u (id INT) WITH ('connector' = 'upsert-kafka'); SELECT * FROM u;");
        assertThat(check(job).failures().get(0).message)
                .anyMatch(line -> line.contains("lacks identifier upsert-kafka"));
    }

    @Test
    void findingIsAcceptedOnlyForItsDeployment() {
        Lib kafka = job.kafka();
        Jars.write(job.folder.resolve(kafka.fileName()), kafka.entries);
        file("Dockerfile.dev", IMAGE);
        file("Dockerfile.prod", IMAGE + "COPY " + kafka.fileName() + " /opt/flink/lib/\n");
        record(withProvidedKafka(job));
        assertThat(check(job).failures()).isEmpty();

        file("Dockerfile.prod", IMAGE);
        CheckResult result = check(job);
        assertThat(result.failures())
                .singleElement()
                .satisfies(finding -> assertThat(finding.message)
                        .contains(
                                "The baseline accepts it only for Dockerfile.dev.",
                                "Deployments:",
                                "  Dockerfile.prod"));
        assertThat(ids(result.jarResults.get(0).accepted)).containsExactly(PROVIDED);

        file(BaselineFile.NAME, VERSION_1);
        assertThat(check(job).failures()).isEmpty();
    }

    @Test
    void conditionalBreakThatBecomesCertainIsWorse() {
        job.depend(
                job.lib("org.gone:gone:1")
                        .classes("package org.gone; public class One {}", "package org.gone; public class Two {}"),
                Scope.PROVIDED);
        record(job.main("new org.gone.One(); if (args.length == 3) { new org.gone.Two(); }"));
        assertThat(check(job).failures()).isEmpty();
        assertThat(check(job.main("new org.gone.One(); new org.gone.Two();"))
                        .failures()
                        .get(0)
                        .message)
                .anyMatch(line ->
                        line.contains("has missing-class org.gone.Two only on a path that the job may not take"));
    }

    @Test
    void newScriptThatUsesAnAcceptedFormatIsWorse() {
        String script =
                "CREATE TABLE %1$s (id INT) WITH ('connector'='filesystem', 'format'='avro'); SELECT * FROM %1$s;";
        file("sql/old.sql", script.formatted("a"));
        job.settings.sqlFiles(List.of("sql"));
        record(job);
        assertThat(check(job).failures()).isEmpty();
        file("sql/new.sql", script.formatted("b"));
        assertThat(check(job).failures().get(0).message)
                .contains("It was accepted, but has got worse: the baseline lacks identifier avro in sql/new.sql.");
    }

    @Test
    void sqlMayMoveToAnotherClass() {
        file(BaselineFile.NAME, WITH_OCCURRENCES.replace("Job.java", "Former.java"));
        assertThat(check(withProvidedKafka(job)).failures()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void localRepositoryMakesNothingWorse(boolean isRecordedWithJar) {
        Lib client = job.lib("org.apache.kafka:kafka-clients:3.4.0")
                .classes("package org.apache.kafka.clients; public class Producer {}");
        Lib thin = job.lib(KAFKA + ":3.3.0-1.20")
                .classes(
                        List.of(client),
                        Flink.factory(Job.KAFKA_FACTORY, "kafka", "new org.apache.kafka.clients.Producer();"))
                .file(Flink.FACTORIES, Job.KAFKA_FACTORY);
        String path = "org/apache/flink/flink-connector-kafka/3.3.0-1.20/" + thin.fileName();
        Jars.write(job.folder.resolve("full").resolve(path), thin.entries);
        file("Dockerfile", IMAGE + "RUN wget -P /opt/flink/lib https://r.example/" + path + "\n");
        job.table("'connector'='kafka'");

        job.settings.localRepository(job.folder.resolve(isRecordedWithJar ? "full" : "empty"));
        assertThat(record(job)).startsWith("Recorded");
        job.settings.localRepository(job.folder.resolve(isRecordedWithJar ? "empty" : "full"));
        assertThat(job.check().result.failures()).isNotEmpty();
        assertThat(check(job).failures()).isEmpty();
        assertThat(check(job).remarks).isEmpty();
    }

    @Test
    void localCopyOfAnExcludedLibraryMakesNothingWorse() {
        Lib excluded = job.lib("org.codec:codec:1")
                .classes("package org.codec; public class Codec {}", "package net.odd; public class Odd {}");
        Lib library = job.lib("org.other:tool:1")
                .needs(excluded)
                .classes(
                        List.of(excluded),
                        "package org.other; public class Tool { public static void run() { new org.codec.Codec(); new net.odd.Odd(); } }");
        record(job.bundleExcluding(library, "org.codec:codec").main("org.other.Tool.run();"));
        job.repository.holdJars();
        assertThat(check(job).failures()).isEmpty();
    }

    @Test
    void entryThatWasRecordedWithoutAWalkStillAccepts() {
        file(BaselineFile.NAME, VERSION_1.replace("\"identifier kafka\"", ""));
        withProvidedKafka(job).settings.clusterJava("11");
        assertThat(ids(check(job).failures())).containsExactly("java-version:com.acme.Job");
    }

    @Test
    void fewerSymptomsAreNotWorse() {
        file(BaselineFile.NAME, VERSION_1.replace("\"identifier kafka\"", "\"identifier kafka\", \"identifier gone\""));
        assertThat(check(withProvidedKafka(job)).failures()).isEmpty();
    }

    @Test
    void higherSeverityIsWorseAndLowerIsNot() {
        Policy lenient = new Policy("warning", Map.of("connector-provided", "warning"));
        CheckResult warning = Outcome.of(withProvidedKafka(job).build(), lenient).result;
        record(job);
        assertThat(baseline().read().applyTo(warning).failures()).isEmpty();

        baseline().record(List.of(warning));
        assertThat(check(job).failures().get(0).message)
                .contains("It was accepted, but has got worse: the baseline has it as a warning.");
    }

    @Test
    void findingKeepsItsEntryWhenOnlyItsIdChanges() {
        file(BaselineFile.NAME, VERSION_1.replace(PROVIDED, PROVIDED + ":2"));
        CheckResult result = check(withProvidedKafka(job));
        assertThat(result.failures()).isEmpty();
        assertThat(result.remarks).isEmpty();

        file(BaselineFile.NAME, VERSION_1.replace("connector-provided", "a-rule-of-another-release"));
        assertThat(ids(check(job).failures())).containsExactly(PROVIDED);
    }

    @Test
    void fixedFindingIsStaleUntilTheFileGoes() {
        record(withProvidedKafka(job));
        Job fixed = laterJob();
        fixed.bundle(fixed.kafka()).table("'connector'='kafka'");

        assertThat(check(fixed).remarks).singleElement().satisfies(remark -> {
            assertThat(remark.rule).isEqualTo(RuleId.STALE_BASELINE);
            assertThat(remark.severity).isEqualTo(Severity.INFO);
            assertThat(remark.subject).isEqualTo(PROVIDED);
        });
        assertThat(record(fixed)).contains("is removed");
        assertThat(path()).doesNotExist();
        assertThat(record(fixed)).isEqualTo("No findings to record.");
    }

    @Test
    void entryThatAnotherExecutionFindsIsNotStale() {
        record(withProvidedKafka(job));
        List<CheckResult> results =
                baseline().read().applyTo(List.of(job.check().result, laterJob().check().result));
        assertThat(results).allSatisfy(result -> assertThat(result.remarks).isEmpty());
    }

    @Test
    void ignoredFindingIsNotRecorded() {
        Policy policy = new Policy(null, null).ignore("connector-provided", "*", null);
        baseline().record(List.of(Outcome.of(withProvidedKafka(job).build(), policy).result));
        assertThat(path()).doesNotExist();
    }

    @Test
    void windowsCheckoutIsReadAndLeftAlone() throws IOException {
        String saved = "\uFEFF"
                + WITH_OCCURRENCES.replace("\n", "\r\n").replace("\"severity\"", "\"why\": \"…\", \"severity\"");
        file(BaselineFile.NAME, saved);
        assertThat(check(withProvidedKafka(job)).failures()).isEmpty();
        assertThat(record(job)).contains("already holds");
        assertThat(Files.readString(path())).isEqualTo(saved);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '"findings": ['      | '"findings": [\\n<<<<<<< HEAD' | it has a merge marker on line 4
            '"error",'           | '"error"'                      | it is not valid JSON at line 7
            '"formatVersion": 1' | '"formatVersion": 2'           | its formatVersion is 2
            formatVersion        | version                        | it has no formatVersion
            findings             | entries                        | it has no list of findings
            '"id"'               | '"name"'                       | it has no id in an entry
            error                | fatal                          | is 'fatal', not error or warning
            """)
    void damagedFileFailsByNameAndIsRecordedAnew(String good, String bad, String cause) throws IOException {
        file(BaselineFile.NAME, VERSION_1.replace(good, bad.replace("\\n", "\n")));
        assertThatThrownBy(baseline()::read)
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll(path().toString(), cause);
        record(withProvidedKafka(job));
        assertThat(Files.readString(path())).isEqualTo(WITH_OCCURRENCES);
    }

    @Test
    void fileOfAnotherNameIsReplacedOnlyIfItIsABaseline() throws IOException {
        List<CheckResult> results = List.of(withProvidedKafka(job).check().result);
        Path pom = file("pom.xml", "<project/>");
        assertThatThrownBy(() -> new BaselineFile(pom).record(results)).hasMessageContaining("is no baseline");
        assertThat(pom).hasContent("<project/>");

        Path conflicted = file("accepted.json", VERSION_1 + ">>>>>>> main\n");
        new BaselineFile(conflicted).record(results);
        assertThat(Files.readString(conflicted)).isEqualTo(WITH_OCCURRENCES);
    }

    @Test
    void jarThatCannotBeOpenedIsNeitherAcceptedNorRecorded() throws IOException {
        CheckRequest request = withProvidedKafka(job).build();
        file("target/job.jar", "cut short");
        CheckResult result = Outcome.of(request).result;
        String saved = VERSION_1.replace(PROVIDED, result.failures().get(0).id);
        file(BaselineFile.NAME, saved);

        assertThat(baseline().read().applyTo(result).failures()).hasSize(1);
        assertThatThrownBy(() -> baseline().record(List.of(result))).hasMessageContaining("cannot be opened");
        assertThat(Files.readString(path())).isEqualTo(saved);
    }
}
