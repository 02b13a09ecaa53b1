package io.github.flinkpackaging.report;

import static org.assertj.core.api.Assertions.assertThat;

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
        TextReport.print(job.check().result, console);
        return console.lines;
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
                .gap()
                .build());
        Transcript console = new Transcript();
        new InfoLines(findings).print("", console);
        assertThat(console.lines)
                .hasSize(5)
                .startsWith("linkage: b: Not checked")
                .endsWith("28 more lines of info are in the JSON report.");
    }
}
