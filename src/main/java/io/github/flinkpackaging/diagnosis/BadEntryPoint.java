package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.analysis.facts.JobFacts;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import java.util.List;

/** A main class that Flink cannot start. */
public final class BadEntryPoint extends Cause {
    public final JobFacts job;

    private BadEntryPoint(JobFacts job) {
        super(job.entryPoint.className);
        this.job = job;
    }

    static List<Cause> in(Snapshot snapshot) {
        JobFacts job = snapshot.job;
        return job == null || job.entryPoint.defect == null || job.isLibrary()
                ? List.of()
                : List.of(new BadEntryPoint(job));
    }
}
