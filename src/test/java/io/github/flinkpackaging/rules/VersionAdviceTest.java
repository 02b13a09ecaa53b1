package io.github.flinkpackaging.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Lib;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which change to the pom a linkage finding offers first. */
class VersionAdviceTest extends JobFixture {
    private static final String JACKSON = "com.fasterxml.jackson.core:";
    private static final SourceLocation PUBLISHED_BOM = SourceLocation.inFile("org.other:platform:1", 80);

    private Lib core(String version, String members) {
        return job.lib(JACKSON + "jackson-core:" + version)
                .classes("package json; public class Parser { " + members + " }");
    }

    private Lib databind(String version, Lib core, String members) {
        return job.lib(JACKSON + "jackson-databind:" + version)
                .needs(core)
                .classes(List.of(core), "package json; public class Mapper { " + members + " }");
    }

    /** A library that calls a method which only the given databind has. */
    private Lib client(String wanted, String ofCore) {
        Lib databind = databind(wanted, core(ofCore, ""), "public static void added() {}");
        Lib client = job.lib("org.other:client:1")
                .needs(databind)
                .classes(
                        List.of(databind),
                        "package org.other; public class Client { public static void run() { json.Mapper.added(); } }");
        job.bundle(client).main("org.other.Client.run();");
        return client;
    }

    private List<String> advice() {
        return job.check().result.failures().get(0).fix;
    }

    @Test
    void aPinOfTheBuildsOwnIsDeleted() {
        Lib client = client("2.17.2", "2.17.2");
        SourceLocation pin = SourceLocation.inFile("pom.xml", 12);
        job.bundleManaged(databind("2.10.0", core("2.10.0", ""), ""), pin, pin, client);
        assertThat(advice())
                .startsWith(
                        "delete the <dependency> that pins jackson-databind to 2.10.0 (pom.xml:12).",
                        "Or: set jackson-databind to 2.17.2 (pom.xml:12).");
    }

    @Test
    void aFamilyThatAPublishedBomHoldsGetsItsOwnBom() {
        Lib client = client("2.12.7.1", "2.12.7");
        Lib core = core("2.10.0", "");
        Lib databind = databind("2.10.0", core, "");
        job.bundleManaged(databind, PUBLISHED_BOM, null, client)
                .bundleManaged(core, PUBLISHED_BOM, null, client, databind);
        assertThat(advice().get(1)).contains("<artifactId>jackson-bom</artifactId><version>2.12.7</version>");
    }

    @ParameterizedTest
    @CsvSource({"13, 2.12.7.1", "12, 2.12.7"})
    void aPatchOfOneModuleIsNotGivenToTheOthers(int lineOfCore, String databindGets) {
        Lib client = client("2.12.7.1", "2.12.7");
        Lib core = core("2.10.0", "");
        Lib databind = databind("2.10.0", core, "");
        job.bundleManaged(databind, SourceLocation.inFile("pom.xml", 12), null, client)
                .bundleManaged(core, SourceLocation.inFile("pom.xml", lineOfCore), null, client, databind);
        assertThat(advice())
                .containsExactly(
                        "set jackson-databind to " + databindGets + " (pom.xml:12).",
                        "Then set jackson-core to 2.12.7 (pom.xml:" + lineOfCore + ").");
    }

    @Test
    void aWildcardExclusionStays() {
        Lib codec = job.lib("org.codec:codec:3").classes("package org.codec; public class Codec {}");
        Lib client = job.lib("org.other:client:1")
                .needs(codec)
                .classes(
                        List.of(codec),
                        "package org.other; public class Client { public static void run() { new org.codec.Codec(); } }");
        job.bundleExcluding(client, "*:*").main("org.other.Client.run();");
        job.check()
                .says("<artifactId>codec</artifactId>", "<version>3</version>")
                .doesNotSay("<exclusion>");
    }

    @Test
    void noVersionIsNamedThatManagementWouldOverrule() {
        job.managedKeys.add(KAFKA);
        job.table("'connector'='kafka'")
                .check()
                .says("<dependencyManagement> sets its version")
                .doesNotSay("<version>");
    }
}
