package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.testing.Jars;
import io.github.flinkpackaging.testing.Job;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Lib;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConnectorNotBundledTest extends JobFixture {
    private static final String FINDING = "error connector-not-bundled " + KAFKA;

    private Job nesting(String folder) {
        Lib kafka = job.kafka();
        return job.depend(kafka, Scope.COMPILE)
                .table("'connector'='kafka'")
                .editJar(entries -> entries.put(folder + kafka.fileName(), Jars.bytes(kafka.entries)));
    }

    @Test
    void noPackager() {
        job.depend(job.kafka(), Scope.RUNTIME)
                .table("'connector'='kafka'")
                .packagedBy(Packaging.Tool.NONE)
                .check()
                .has(FINDING)
                .says("add maven-shade-plugin");
    }

    @Test
    void nestedUnderLibIsLoaded() {
        nesting("lib/").check().isClean();
    }

    @ParameterizedTest
    @ValueSource(strings = {"BOOT-INF/lib/", "libs/"})
    void nestedElsewhereIsNot(String folder) {
        nesting(folder).check().has(FINDING).says(folder);
    }

    @Test
    void leftOutBecauseTheClusterHasIt() {
        job.depend(job.kafka(), Scope.COMPILE)
                .table("'connector'='kafka'")
                .settings
                .clusterProvides(List.of(KAFKA));
        job.check().isClean();
    }

    @Test
    void standaloneJobExtractsNothingFromAJobInUsrlib() {
        file("Dockerfile", "FROM flink:1.20.1-java17\nCOPY target/job.jar usrlib/\nCMD standalone-job");
        nesting("lib/").check().has(FINDING).says("standalone-job extracts no jars");
        file("Dockerfile", "FROM flink:1.20.1-java17\nCOPY target/job.jar usrlib/\nCMD flink run usrlib/job.jar");
        job.check().isClean();
    }
}
