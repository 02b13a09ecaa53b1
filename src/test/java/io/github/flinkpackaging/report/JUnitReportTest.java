package io.github.flinkpackaging.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.check.BaselineFile;
import io.github.flinkpackaging.check.CheckResult;
import io.github.flinkpackaging.check.ModuleResult;
import io.github.flinkpackaging.check.Policy;
import io.github.flinkpackaging.check.SourceFolders;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Outcome;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

class JUnitReportTest extends JobFixture {
    private Document report;

    private void write(CheckResult result) throws Exception {
        StringWriter xml = new StringWriter();
        JUnitReport.write(List.of(ModuleResult.of(result, new SourceFolders(job.folder, job.folder, List.of()))), xml);
        report = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(xml.toString())));
        assertThat(find("//testsuite/@skipped")).isEqualTo(find("count(//skipped)"));
        assertThat(find("//testsuite/@tests")).isEqualTo(find("count(//testcase)"));
    }

    private String find(String path) throws Exception {
        return XPathFactory.newDefaultInstance().newXPath().evaluate(path, report);
    }

    private String whySkipped(String rule) throws Exception {
        String testCase = "//testcase[@classname='flink-packaging." + rule + "']";
        assertThat(find("count(" + testCase + ")")).isEqualTo("1");
        return find(testCase + "/skipped/@message");
    }

    @Test
    void ruleThatIsOffOrHadNothingToLookAtIsSkipped() throws Exception {
        write(Outcome.of(job.build(), new Policy(null, Map.of("linkage", "off"))).result);
        assertThat(whySkipped("linkage")).isEqualTo("The rule is off.");
        assertThat(whySkipped("java-version")).contains("which Java");
        assertThat(whySkipped("lib-drift")).contains("no two lib/ folders");
        assertThat(whySkipped("connector-provided")).isEmpty();

        job.settings.clusterJava("17");
        write(job.withoutPom().check().result);
        assertThat(whySkipped("linkage")).isNotEqualTo("The rule is off.");
        assertThat(whySkipped("java-version")).isEmpty();
        assertThat(whySkipped("connector-provided")).contains("pom");
    }

    @Test
    void rulesAboutAJobAreSkippedForALib() throws Exception {
        write(checkLib(job.libFolder("one"), job.libFolder("two")).result);
        assertThat(whySkipped("main-class")).isEqualTo("It needs a job.");
        assertThat(whySkipped("lib-drift")).isEmpty();
    }

    @Test
    void acceptedFindingIsNoPass() throws Exception {
        job.table("'connector'='kafka'");
        write(Outcome.of(job.build(), new Policy(null, null).ignore("factory-not-found", "*", null)).result);
        assertThat(whySkipped("factory-not-found")).contains("An ignore accepts");

        BaselineFile baseline = BaselineFile.in(job.folder);
        baseline.record(List.of(job.check().result));
        write(baseline.read().applyTo(job.check().result));
        assertThat(whySkipped("factory-not-found")).contains("The baseline accepts");
    }

    @Test
    void ruleThatCouldNotReadEverythingIsNoPass() throws Exception {
        write(job.table("'connector'='\" + args[0] + \"'").check().result);
        assertThat(whySkipped("factory-not-found")).contains("Not checked");
    }
}
