package io.github.flinkpackaging.goals.fix;

import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.model.build.JobJar;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.model.build.ShadeFilter;
import io.github.flinkpackaging.model.build.ShadeSetup;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A trial jar has to get the verdict that the packager's own jar would. */
class TrialJarTest extends JobFixture {
    private static final String LOST = "error service-entry-lost " + KAFKA;

    @BeforeEach
    void bundleTwoConnectors() {
        job.bundle(job.lib("org.other:ledger:1").factory("org.other.Ledger", "ledger"))
                .bundle(job.kafka())
                .table("'connector'='kafka'");
    }

    @Test
    void theFirstServiceFileWinsWithoutTheTransformer() throws IOException {
        tryWith(Set.of(), List.of()).has(LOST);
    }

    @Test
    void theTransformerFixesAJarThatLacksIt() throws IOException {
        job.withoutTransformer();
        tryWith(Set.of(Packaging.Feature.MERGES_SERVICES), List.of()).isClean();
    }

    @Test
    void filtersApply() throws IOException {
        tryWith(
                        Set.of(Packaging.Feature.MERGES_SERVICES),
                        List.of(new ShadeFilter(KAFKA, List.of(), List.of("**/services/*"))))
                .has(LOST);
    }

    @Test
    void minimizingRemovesWhatItRemovedFromTheRealJar() throws IOException {
        job.editJar(entries -> entries.remove("org/other/Ledger.class"));
        tryWith(Set.of(Packaging.Feature.MERGES_SERVICES), List.of()).isClean();
        tryWith(Set.of(Packaging.Feature.MERGES_SERVICES, Packaging.Feature.MINIMIZES), List.of())
                .says("org.other.Ledger", "minimizeJar");
    }

    private Outcome tryWith(Set<Packaging.Feature> features, List<ShadeFilter> filters) throws IOException {
        CheckRequest real = job.build();
        Packaging packaging = new Packaging(
                Packaging.Tool.SHADE,
                null,
                features,
                List.of(),
                new ShadeSetup("default", List.of(), List.of(), filters, List.of(), Map.of()));
        Path trial = job.folder.resolve("trial.jar");
        TrialJar.write(packaging, real.project, real.job.file, trial);
        return Outcome.of(CheckRequest.forJob(
                real.settings, new JobJar(real.job.file, packaging).withContent(trial), real.project, real.repository));
    }
}
