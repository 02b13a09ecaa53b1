package io.github.flinkpackaging.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.check.CheckResult;
import io.github.flinkpackaging.check.ModuleResult;
import io.github.flinkpackaging.check.SourceFolders;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.build.JobJar;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.testing.Jars;
import io.github.flinkpackaging.testing.Job;
import io.github.flinkpackaging.testing.Lib;
import io.github.flinkpackaging.testing.Outcome;
import io.github.flinkpackaging.testing.Transcript;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SummaryReportsTest {
    private static final String IN_PARENT = "../pom.xml";

    @TempDir
    private Path root;

    @BeforeEach
    void writeParent() throws IOException {
        Files.writeString(root.resolve("pom.xml"), "");
    }

    private Job job(String name) {
        Jars.write(root.resolve(name).resolve("pom.xml"), new byte[0]);
        return new Job(root.resolve(name));
    }

    private SourceFolders sources(String name) {
        return new SourceFolders(root, root.resolve(name), List.of());
    }

    private ModuleResult module(Job job) {
        String name = job.folder.getFileName().toString();
        return ModuleResult.of(name, sources(name), List.of(job.check().result), List.of());
    }

    private ModuleResult providingKafka(String name, String pom) {
        Job job = job(name).declaringIn(pom);
        return module(job.depend(job.kafka(), Scope.PROVIDED));
    }

    private ModuleResult pinning(String name, String artifact, String pom) {
        Job job = job(name).declaringIn(pom);
        return module(job.bundle(job.kafka(artifact)));
    }

    private String report(String name, ModuleResult... modules) throws IOException {
        ReportFolder.writeSummary(List.of(modules), root.resolve("target"));
        return Files.readString(root.resolve("target").resolve(name));
    }

    private JsonArray codeQuality(ModuleResult... modules) throws IOException {
        return JsonParser.parseString(report("gl-code-quality-report.json", modules))
                .getAsJsonArray();
    }

    private List<String> fingerprints(ModuleResult... modules) throws IOException {
        return codeQuality(modules).asList().stream()
                .map(issue -> issue.getAsJsonObject().get("fingerprint").getAsString())
                .toList();
    }

    @Test
    void causeInAParentAppearsOnceInEveryReport() throws IOException {
        ModuleResult[] modules = {providingKafka("orders", IN_PARENT), providingKafka("payments", IN_PARENT)};
        Transcript console = new Transcript();
        SummaryText.printFindings(List.of(modules), console);

        assertThat(console.lines)
                .containsOnlyOnce("connector-provided: org.apache.flink:flink-connector-kafka (../pom.xml:30)")
                .contains("  In orders, payments. As seen in orders:");
        assertThat(report("summary.md", modules)).containsOnlyOnce("### Error").contains("2 modules fail");
        assertThat(report("junit.xml", modules)).containsOnlyOnce("<failure").contains("reported once, for orders");
        assertThat(report("report.sarif", modules))
                .containsOnlyOnce("\"ruleId\"")
                .contains(
                        "\"uri\": \"pom.xml\"",
                        "\"fullDescription\"",
                        fingerprints(modules).get(0));
        JsonObject issue = codeQuality(modules).get(0).getAsJsonObject();
        assertThat(codeQuality(modules)).hasSize(1);
        assertThat(issue.get("check_name").getAsString()).isEqualTo("connector-provided");
        assertThat(issue.get("severity").getAsString()).isEqualTo("critical");
        assertThat(issue.get("location").toString()).isEqualTo("{\"path\":\"pom.xml\",\"lines\":{\"begin\":30}}");
    }

    @Test
    void scopeThatAParentManagesIsOneCause() {
        List<ModuleResult> modules = new ArrayList<>();
        for (String name : List.of("orders", "payments")) {
            Job job = job(name).managingScopesAt(SourceLocation.inFile(IN_PARENT, 15));
            modules.add(module(job.depend(job.kafka(), Scope.PROVIDED)));
        }
        assertThat(FindingGroup.of(modules))
                .extracting(FindingGroup::heading)
                .containsExactly("connector-provided: org.apache.flink:flink-connector-kafka (../pom.xml:15)");
    }

    @Test
    void sameFaultInTwoPomsIsTwoCauses() throws IOException {
        String own = "pom.xml";
        assertThat(fingerprints(providingKafka("orders", own), providingKafka("payments", own)))
                .hasSize(2)
                .doesNotHaveDuplicates();
    }

    @Test
    void versionThatAPublishedBomPinsIsOneCauseWhateverTheBomsVersion() throws IOException {
        String bom = "com.acme:bom:1";
        List<String> before = fingerprints(
                pinning("orders", "flink-connector-kafka:3.2.0-1.19", bom),
                pinning("payments", "flink-connector-kafka:3.2.0-1.19", bom));
        assertThat(before).hasSize(1);
        assertThat(fingerprints(pinning("payments", "flink-connector-kafka:3.3.0-1.19", "com.acme:bom:2")))
                .isEqualTo(before);
    }

    @Test
    void fingerprintSurvivesAMovedLine() throws IOException {
        String table = "tables.executeSql(\"CREATE TABLE t (id INT) WITH ('connector'='kafka')\");";
        Job job = job("orders");
        assertThat(fingerprints(module(job.main(table))))
                .hasSize(1)
                .isEqualTo(fingerprints(module(job.main("\n\n" + table))));
    }

    @Test
    void propertyThatPinsSeveralArtifactsIsOneCause() {
        List<FindingGroup> groups = FindingGroup.of(List.of(
                pinning("orders", "flink-connector-kafka:3.2.0-1.19", IN_PARENT),
                pinning("payments", "flink-sql-connector-kafka:3.2.0-1.19", IN_PARENT)));
        assertThat(groups).hasSize(1);
        assertThat(groups.get(0).lines())
                .contains(
                        "  In orders, payments. As seen in orders:",
                        "  The same fix is also needed for: org.apache.flink:flink-sql-connector-kafka");
    }

    @Test
    void transformerThatAParentLacksIsOneCauseWhateverIsLost() {
        List<ModuleResult> modules = new ArrayList<>();
        for (String name : List.of("orders", "payments")) {
            Job job = job(name).withoutTransformer();
            job.bundle(job.lib("org.other:first:1").factory("org.other.First", "first"))
                    .bundle(job.lib("org.other:" + name + ":1").factory("org.other.Lost", name))
                    .table("'connector'='" + name + "'");
            CheckRequest built = job.build();
            JobJar jar = new JobJar(
                    built.job.file, Packaging.by(Packaging.Tool.SHADE, SourceLocation.inFile(IN_PARENT, 52)));
            CheckResult result =
                    Outcome.of(CheckRequest.forJob(built.settings, jar, built.project, built.repository)).result;
            modules.add(ModuleResult.of(name, sources(name), List.of(result), List.of()));
        }
        assertThat(FindingGroup.of(modules))
                .singleElement()
                .satisfies(group -> assertThat(group.lines())
                        .startsWith(
                                "service-entry-lost: org.other:orders (../pom.xml:52)",
                                "  In orders, payments. As seen in orders:")
                        .endsWith("  The same fix is also needed for: org.other:payments"));
    }

    @Test
    void transformerThatEachModuleLacksIsEachOnesCause() {
        List<ModuleResult> modules = new ArrayList<>();
        for (String name : List.of("orders", "payments")) {
            Job job = job(name).declaringIn(IN_PARENT).withoutTransformer();
            modules.add(module(job.bundle(job.lib("org.other:first:1").factory("org.other.First", "first"))
                    .bundle(job.kafka())
                    .table("'connector'='kafka'")));
        }
        assertThat(FindingGroup.of(modules))
                .extracting(group -> group.first().jobName())
                .containsExactly("orders", "payments");
    }

    @Test
    void moduleThatCouldNotBeCheckedFailsAndOneThatIsSkippedDoesNot() throws IOException {
        ModuleResult[] modules = {
            module(job("orders")),
            ModuleResult.notChecked("payments", sources("payments"), "Its build failed."),
            ModuleResult.of("legacy", sources("legacy"), List.of(), List.of())
        };
        assertThat(ModuleResult.failing(List.of(modules))).containsExactly("payments");
        assertThat(report("summary.md", modules))
                .contains(
                        "| `orders` | `target/job.jar` | `1.20.1` | OK |",
                        "FAILED: not checked",
                        "skipped",
                        "Its build failed.");
        assertThat(report("junit.xml", modules)).contains("<error message=\"Its build failed.\"");
        assertThat(report("report.sarif", modules)).contains("\"executionSuccessful\": false");
    }

    @Test
    void textFromAJarStaysCodeInMarkdown() throws IOException {
        String markup = "`|<img src=x> @all [a](b) ```";
        Job job = job("a`b")
                .editJar(entries ->
                        entries.put("META-INF/MANIFEST.MF", ("Main-Class: " + markup + "\n").getBytes(UTF_8)));
        String page = report("summary.md", module(job));

        assertThat(page).contains("| `a\\u0060b` |", "\\u0060\\u007c<img", "    In a`b:");
        assertThat(page.lines().filter(line -> !line.startsWith("    ")).map(line -> line.replaceAll("`[^`]*`", "")))
                .noneMatch(line -> line.matches(".*[`<@\\[].*"));
        assertThat(page.lines().filter(line -> line.startsWith("### Error")))
                .singleElement()
                .asString()
                .contains("<img src=x>");
    }

    @Test
    void markdownFitsAPullRequestComment() throws IOException {
        ModuleResult[] modules = IntStream.range(0, 100)
                .mapToObj(i -> ModuleResult.notChecked("job" + i, sources("job"), "x".repeat(1000)))
                .toArray(ModuleResult[]::new);
        assertThat(report("summary.md", modules)).hasSizeLessThan(65_536).contains("`job99`", "did not fit");
    }

    @Test
    void scopeInASharedLibraryIsOneCause() throws IOException {
        Jars.write(root.resolve("common/pom.xml"), new byte[0]);
        List<ModuleResult> modules = new ArrayList<>();
        for (String name : List.of("orders", "payments")) {
            Job job = job(name).withSiblingDeclaringAt(SourceLocation.inFile("../common/pom.xml", 12));
            Lib common = job.lib("com.acme:common:1").classes("package com.acme.common; public class Tool {}");
            Lib planner = job.lib("org.apache.flink:flink-table-planner_2.12:1.20.1")
                    .factory("org.apache.flink.table.planner.delegation.DefaultPlannerFactory", "default");
            modules.add(module(job.bundle(common).bundle(planner, common)));
        }
        assertThat(FindingGroup.of(modules))
                .singleElement()
                .satisfies(group -> assertThat(group.lines())
                        .startsWith(
                                "flink-bundled: org.apache.flink:flink-table-planner_2.12 (../common/pom.xml:12)",
                                "  In orders, payments. As seen in orders:"));
    }
}
