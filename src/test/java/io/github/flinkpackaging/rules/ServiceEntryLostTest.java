package io.github.flinkpackaging.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.model.build.ShadeFilter;
import io.github.flinkpackaging.testing.Flink;
import io.github.flinkpackaging.testing.Job;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Lib;
import java.util.List;
import org.junit.jupiter.api.Test;

class ServiceEntryLostTest extends JobFixture {
    private Lib ledger() {
        return job.lib("org.other:ledger:1").factory("org.other.Ledger", "ledger");
    }

    @Test
    void firstFileWins() {
        job.bundle(ledger())
                .bundle(job.kafka())
                .table("'connector'='kafka'")
                .check()
                .isClean();
        job.withoutTransformer()
                .check()
                .has("error service-entry-lost " + KAFKA)
                .says(
                        "Shade kept ledger's copy",
                        "(used at Job.java:5)",
                        "Could not find any factory for identifier 'kafka'",
                        "maven-shade-plugin (pom.xml:52)",
                        "ServicesResourceTransformer");
    }

    @Test
    void assemblyIsToldToMergeServices() {
        job.bundle(ledger()).bundle(job.kafka()).table("'connector'='print'").packagedBy(Packaging.Tool.ASSEMBLY);
        job.check()
                .has("error service-entry-lost " + KAFKA)
                .says("merge-services")
                .doesNotSay("ServicesResourceTransformer");
    }

    @Test
    void filteredOut() {
        job.bundle(job.kafka())
                .table("'connector'='kafka'")
                .filtering(new ShadeFilter("*:*", List.of(), List.of("META-INF/**")))
                .editJar(entries -> entries.remove(Flink.FACTORIES));
        job.check()
                .has("error service-entry-lost " + KAFKA)
                .says("remove <exclude>META-INF/**</exclude> from the <filters>");
    }

    @Test
    void gluedOntoAComment() {
        job.bundle(job.kafka())
                .table("'connector'='kafka'")
                .editJar(entries -> entries.put(Flink.FACTORIES, ("# end" + Job.KAFKA_FACTORY).getBytes(UTF_8)));
        job.check().has("error service-entry-lost " + KAFKA).says("inside a comment");
    }

    @Test
    void isAWarningWithoutTheTableApi() {
        job.bundle(ledger())
                .bundle(job.kafka())
                .withoutTransformer()
                .check()
                .has("warning service-entry-lost " + KAFKA);
    }

    @Test
    void isNothingWhereTheClusterRegistersIt() {
        job.bundle(ledger())
                .bundle(job.kafka())
                .withoutTransformer()
                .table("'connector'='kafka'")
                .onCluster(job.kafka())
                .check()
                .isClean();
    }

    @Test
    void withoutAPomAKnownFactoryClassTells() {
        job.bundle(ledger())
                .bundle(job.kafka())
                .withoutTransformer()
                .table("'connector'='kafka'")
                .withoutPom();
        job.check()
                .has("error service-entry-lost " + KAFKA)
                .says("mergeServiceFiles()", "ServicesResourceTransformer", "without its pom");
    }
}
