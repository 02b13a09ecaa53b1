package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.analysis.facts.JobFacts;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import java.util.List;

/** Signature files that do not match the jar that holds them. */
public final class StaleSignature extends Cause {
    public final JobFacts job;

    private StaleSignature(JobFacts job) {
        super(job.signature.files.get(0));
        this.job = job;
    }

    static List<Cause> in(Snapshot snapshot) {
        JobFacts job = snapshot.job;
        return job == null || job.signature.rejection == null ? List.of() : List.of(new StaleSignature(job));
    }
}
