package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.testing.JobFixture;
import org.junit.jupiter.api.Test;

class JarDuplicateEntryTest extends JobFixture {
    @Test
    void aLibrarysResourceHidesTheJobs() {
        job.withoutPom().resource("application.conf", "ours").duplicating("application.conf", "theirs");
        job.check()
                .has("warning jar-duplicate-entry target/job.jar")
                .says("application.conf", "filesMatching(\"META-INF/services/**\")");
    }

    @Test
    void equalCopiesAndLicencesAreFine() {
        job.resource("application.conf", "same").duplicating("application.conf", "same");
        job.resource("META-INF/LICENSE.txt", "ours").duplicating("META-INF/LICENSE.txt", "theirs");
        job.check().isClean();
    }

    @Test
    void adviceForLostServicesDoublesNothingElse() {
        job.withoutPom()
                .bundle(job.lib("org.other:ledger:1").factory("org.other.Ledger", "ledger"))
                .bundle(job.kafka())
                .withoutTransformer()
                .table("'connector'='kafka'");
        job.check().says("filesMatching(\"META-INF/services/**\") { duplicatesStrategy = DuplicatesStrategy.INCLUDE }");
    }
}
