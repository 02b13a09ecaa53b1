package io.github.flinkpackaging.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.github.flinkpackaging.check.ModuleResult;
import io.github.flinkpackaging.check.SourceFolders;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.testing.Flink;
import io.github.flinkpackaging.testing.Job;
import io.github.flinkpackaging.testing.JobFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;

class ReportFolderTest extends JobFixture {
    private Path write() throws IOException {
        Path folder = job.folder.resolve("target/flink-packaging");
        ReportFolder.write(
                ModuleResult.of(
                        job.check().result,
                        new SourceFolders(job.folder, job.folder, List.of(job.folder.resolve("src/main/java")))),
                folder);
        return folder;
    }

    private static JsonObject json(Path file) throws IOException {
        return JsonParser.parseString(Files.readString(file)).getAsJsonObject();
    }

    @Test
    void reportJsonHasItsFieldsAndIsStable() throws IOException {
        job.depend(job.kafka(), Scope.PROVIDED).table("'connector'='kafka'");
        Path file = write().resolve("report.json");
        String first = Files.readString(file);
        JsonObject report = json(file);

        assertThat(report.get("formatVersion").getAsInt()).isEqualTo(1);
        assertThat(report.get("jar").getAsString()).isEqualTo("target/job.jar");
        assertThat(report.get("flinkVersion").getAsString()).isEqualTo("1.20.1");
        JsonObject finding = report.getAsJsonArray("findings").get(0).getAsJsonObject();
        assertThat(Stream.of("rule", "severity", "subject")
                        .map(key -> finding.get(key).getAsString()))
                .containsExactly("connector-provided", "error", KAFKA);
        assertThat(finding.get("fix").getAsString()).contains("clusterProvides");
        assertThat(report.getAsJsonArray("factories").get(0).toString())
                .startsWith(
                        "{\"identifier\":\"blackhole\",\"class\":\"org.apache.flink.connector.blackhole.table.BlackHoleTableSinkFactory\",\"kinds\":[\"sink\"],\"origin\":");
        assertThat(write().resolve("report.json")).hasContent(first);
    }

    @Test
    void sarifPointsAtThePomAndTheSource() throws IOException {
        file("pom.xml", "");
        file("src/main/java/com/acme/Job.java", "");
        job.depend(job.kafka(), Scope.PROVIDED).table("'connector'='kafka'");
        JsonObject run = json(write().resolve("report.sarif"))
                .getAsJsonArray("runs")
                .get(0)
                .getAsJsonObject();
        JsonObject result = run.getAsJsonArray("results").get(0).getAsJsonObject();

        assertThat(result.get("locations").toString()).contains("\"uri\":\"pom.xml\"", "\"startLine\":30");
        assertThat(result.get("relatedLocations").toString())
                .contains("\"uri\":\"src/main/java/com/acme/Job.java\"", "\"startLine\":5");
        assertThat(run.getAsJsonObject("tool").getAsJsonObject("driver").getAsJsonArray("rules"))
                .hasSize(RuleId.values().length)
                .allSatisfy(rule -> assertThat(rule.getAsJsonObject()
                                .getAsJsonObject("help")
                                .get("text")
                                .getAsString())
                        .isNotBlank());
    }

    @Test
    void textFromAJarStaysText() throws Exception {
        job.resource(Flink.FACTORIES, "</failure>]]> \u001B[2J\u202E \"&x").table("'connector'='print'");
        Path folder = write();
        Document junit = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("junit.xml").toFile());

        assertThat(junit.getElementsByTagName("failure").getLength()).isOne();
        assertThat(junit.getElementsByTagName("failure").item(0).getTextContent())
                .contains("</failure>]]> \\u001b[2J\\u202e \"&x");
        assertThat(junit.getElementsByTagName("testcase").getLength())
                .isEqualTo(RuleId.configurable().size());
        assertThat(json(folder.resolve("report.sarif")).toString())
                .doesNotContain("\u202E")
                .contains("\\\\[2J");
    }

    @Test
    void writesTheMergedServiceFilesAndRemovesStaleOnes() throws IOException {
        Path stale = file("target/flink-packaging/META-INF/services/a.Gone", "a.B");
        job.bundle(job.lib("org.other:ledger:1").factory("org.other.Ledger", "ledger"))
                .bundle(job.kafka())
                .withoutTransformer();
        assertThat(write().resolve(Flink.FACTORIES)).hasContent("org.other.Ledger\n" + Job.KAFKA_FACTORY);
        assertThat(stale).doesNotExist();
    }
}
