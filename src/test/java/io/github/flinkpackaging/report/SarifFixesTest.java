package io.github.flinkpackaging.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.github.flinkpackaging.check.ModuleResult;
import io.github.flinkpackaging.check.SourceFolders;
import io.github.flinkpackaging.goals.fix.FixPatches;
import io.github.flinkpackaging.goals.fix.pom.FakeModule;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.testing.JobFixture;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class SarifFixesTest extends JobFixture {
    private static final String POM = """
            <project>
              <dependencies>
                <dependency>
                  <groupId>org.apache.flink</groupId><artifactId>flink-connector-kafka</artifactId>
                  <scope>provided</scope>
                </dependency>
              </dependencies>
            </project>""";

    @Test
    void aSureFixIsCarriedAsItsEdit() throws IOException {
        job.depend(job.kafka(), Scope.PROVIDED).table("'connector'='kafka'");
        ModuleResult module = module();

        JsonObject change = first(first(first(sarif(module), "results"), "fixes"), "artifactChanges");
        assertThat(change.get("artifactLocation").toString()).contains("\"pom.xml\"");
        assertThat(first(change, "replacements"))
                .isEqualTo(
                        JsonParser.parseString(
                                "{deletedRegion: {startLine: 5, startColumn: 1, endLine: 6, endColumn: 1}, insertedContent: {text: ''}}"));
        assertThat(FixPatches.canFix(module)).isTrue();
        assertThat(job.folder.resolve("pom.xml")).hasContent(POM);
    }

    @Test
    void whatOnlyAPersonCanDoIsNot() throws IOException {
        job.table("'connector'='Print'");
        ModuleResult module = module();

        assertThat(first(sarif(module), "results").has("fixes")).isFalse();
        assertThat(FixPatches.canFix(module)).isFalse();
    }

    @Test
    void columnsHaveAKindAndGitHubsFingerprintIsLeftToGitHub() throws IOException {
        job.table("'connector'='Print'");
        JsonObject run = sarif(module());
        assertThat(run.get("columnKind").getAsString()).isEqualTo("utf16CodeUnits");
        assertThat(first(run, "results").getAsJsonObject("partialFingerprints").keySet())
                .containsExactly("flinkPackagingFinding/v1");
    }

    private ModuleResult module() {
        FakeModule poms = new FakeModule(file("pom.xml", POM));
        return FixPatches.addTo(
                ModuleResult.of(job.check().result, new SourceFolders(job.folder, job.folder, List.of())), poms);
    }

    private static JsonObject sarif(ModuleResult module) throws IOException {
        StringWriter sarif = new StringWriter();
        SarifReport.write(List.of(module), sarif);
        return first(JsonParser.parseString(sarif.toString()), "runs");
    }

    private static JsonObject first(JsonElement parent, String list) {
        return parent.getAsJsonObject().getAsJsonArray(list).get(0).getAsJsonObject();
    }
}
