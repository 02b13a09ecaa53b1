package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Lib;
import org.junit.jupiter.api.Test;

class FlinkBundledTest extends JobFixture {
    private static final String PLANNER = "org.apache.flink.table.planner.delegation.DefaultPlannerFactory";

    private Lib planner() {
        return job.lib("org.apache.flink:flink-table-planner_2.12:1.20.1").factory(PLANNER, "default");
    }

    @Test
    void coreIsAWarning() {
        job.bundle(clients());
        job.check().has("warning flink-bundled org.apache.flink:flink-clients").says("<scope>provided</scope>");
    }

    @Test
    void plannerWhoseEntriesSurvive() {
        job.bundle(planner())
                .table("'connector'='print'")
                .check()
                .has("error flink-bundled org.apache.flink:flink-table-planner_2.12")
                .says("Multiple factories for identifier 'default'");
    }

    @Test
    void plannerWhoseEntriesAreLostIsNoLostEntry() {
        job.bundle(job.kafka()).bundle(planner()).withoutTransformer().table("'connector'='kafka'");
        job.check().has("warning flink-bundled org.apache.flink:flink-table-planner_2.12");
    }

    @Test
    void whatThePlannerPullsIntoCompileScopeIsTheSameCause() {
        Lib api = job.lib("org.apache.flink:flink-table-api-java-bridge:1.20.1");
        job.bundle(clients(), api);
        job.bundle(planner())
                .check()
                .has("warning flink-bundled org.apache.flink:flink-table-planner_2.12")
                .says("flink-clients");
    }

    @Test
    void aTestKitIsOneFindingAndBelongsInTestScope() {
        Lib kit = job.lib("org.apache.flink:flink-test-utils:1.20.1").file("kit.txt", "");
        job.bundle(kit).bundle(clients(), kit).bundle(planner(), kit);
        job.check()
                .has("warning flink-bundled org.apache.flink:flink-test-utils")
                .says("add <scope>test</scope> to flink-test-utils");
    }

    @Test
    void whatOneLibraryBringsIsOneFinding() {
        Lib library = job.lib("org.other:operators:1").file("operators.txt", "");
        job.bundle(library).bundle(clients(), library).bundle(planner(), library);
        job.check()
                .has("warning flink-bundled org.apache.flink:flink-clients")
                .says("flink-clients with scope provided", "flink-table-planner_2.12 with scope provided");
    }

    @Test
    void aModuleThatALibraryWidensIsNamedInTheSameFix() {
        Lib library = job.lib("org.other:operators:1").file("operators.txt", "");
        job.bundle(library)
                .bundle(planner(), library)
                .bundle(clients(), job.lib("org.apache.flink:flink-table-api-java-bridge:1.20.1"));
        job.check()
                .has("warning flink-bundled org.apache.flink:flink-clients")
                .says("flink-clients with scope provided", "flink-table-planner_2.12 with scope provided");
    }

    private Lib clients() {
        return job.lib("org.apache.flink:flink-clients:1.20.1")
                .classes("package org.apache.flink.client.cli; public class CliFrontend {}");
    }

    @Test
    void jsonMayBeBundled() {
        job.bundle(job.lib("org.apache.flink:flink-json:1.20.1")
                        .factory("org.apache.flink.formats.json.JsonFormatFactory", "json"))
                .table("'connector'='print'")
                .check()
                .isClean();
    }
}
