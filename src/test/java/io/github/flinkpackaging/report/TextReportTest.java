package io.github.flinkpackaging.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.check.ModuleResult;
import io.github.flinkpackaging.check.SourceFolders;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Transcript;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TextReportTest extends JobFixture {
    private static final String RUN_TIME_TABLE =
            "tables.executeSql(\"CREATE TABLE t (id INT) WITH ('connector'='\" + args[0] + \"')\");\n";

    private List<String> print() {
        Transcript console = new Transcript();
        TextReport.print(module(), console);
        return console.lines;
    }

    private ModuleResult module() {
        return ModuleResult.of(job.check().result, new SourceFolders(job.folder, job.folder, List.of()));
    }

    @Test
    void goodJobGetsOneLine() {
        job.table("'connector'='print'");
        assertThat(print())
                .singleElement()
                .asString()
                .startsWith("target/job.jar: OK on Flink 1.20.1 with a stock lib/ (");
    }

    @Test
    void lastLineNamesTheDeployment() {
        file("Dockerfile", "FROM flink:1.20.1-java17\nCOPY target/job.jar /opt/flink/usrlib/\n");
        assertThat(print())
                .last()
                .asString()
                .contains("OK on Flink 1.20.1 with a stock lib/, as deployed by Dockerfile (");
    }

    @Test
    void whatWasNotReadIsSaidOnceAndIsNoOk() {
        job.main(RUN_TIME_TABLE.repeat(6) + RUN_TIME_TABLE.replace("args[0]", "\"print\""));
        List<String> lines = print();
        assertThat(lines).hasSize(2);
        assertThat(lines.get(0)).contains("(Job.java:5)", "(Job.java:7) and 3 more: Not checked");
        assertThat(lines.get(1))
                .startsWith("target/job.jar: no errors or warnings on Flink 1.20.1")
                .endsWith("Not everything was read.");
    }

    @Test
    void infoStaysAtAFewLinesAndStartsWithWhatWasNotRead() {
        List<Finding> findings = new ArrayList<>();
        for (int i = 0; i < 31; i++) {
            findings.add(Finding.of(RuleId.LINKAGE, Severity.INFO, "a")
                    .line("Note " + i)
                    .build());
        }
        findings.add(Finding.of(RuleId.LINKAGE, Severity.INFO, "b")
                .line("Not checked")
                .notChecked()
                .build());
        Transcript console = new Transcript();
        new InfoLines().add(module(), findings).print(console);
        assertThat(console.lines)
                .hasSize(6)
                .startsWith("b: Not checked")
                .endsWith("The JSON report has 27 more lines of info.");
    }

    @Test
    void manyNoticesAreOneLineThatNamesNoRule() {
        List<Finding> notices = new ArrayList<>();
        for (String file : List.of("a.yaml", "b.yaml", "c.yaml")) {
            notices.add(Finding.of(RuleId.FLINK_VERSION, Severity.INFO, file)
                    .line("Not checked: all of " + file)
                    .notChecked()
                    .build());
        }
        Transcript console = new Transcript();
        new InfoLines().add(module(), notices).print(console);
        assertThat(console.lines)
                .singleElement()
                .asString()
                .startsWith("Not checked in full: a.yaml, b.yaml, c.yaml.")
                .doesNotContain("flink-version");
        assertThat(console.details).contains("b.yaml: Not checked: all of b.yaml");
    }

    @Test
    void oneMissingTransformerIsShownOnceForTheArtifactThatTheJobUses() {
        for (String name : List.of("kept", "unused", "used")) {
            job.bundle(job.lib("org.other:" + name + ":1").factory("org.other." + name + ".Factory", name));
        }
        job.withoutTransformer().table("'connector'='used'");
        assertThat(job.check().result.failures())
                .extracting(finding -> finding.id)
                .containsExactly("service-entry-lost:org.other:unused", "service-entry-lost:org.other:used");
        List<String> lines = print();
        assertThat(lines)
                .filteredOn(line -> line.startsWith("service-entry-lost"))
                .singleElement()
                .asString()
                .contains("org.other:used");
        assertThat(lines)
                .contains(
                        "  The same fix is also needed for: org.other:unused",
                        "  To accept it: ignore org.other:used",
                        "  To accept it: ignore org.other:unused");
    }

    @Test
    void filesAreNamedFromTheRootOfTheBuildAndStoredFromTheModule() {
        file("Dockerfile", "FROM flink:1.19.1-java17\nCOPY target/job.jar /opt/flink/usrlib/\n");
        job.settings.buildRoot(job.folder.getParent());
        String fromRoot = job.folder.getFileName() + "/Dockerfile";
        assertThat(String.join("\n", print()))
                .contains("(" + fromRoot + ":1)", "as deployed by " + fromRoot)
                .doesNotContain("(Dockerfile");
        assertThat(job.check().result.failures().get(0).locations)
                .extracting(location -> location.path)
                .contains("Dockerfile");
    }
}
