package io.github.flinkpackaging.check;

import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.flink.ObservedFailure;
import io.github.flinkpackaging.rules.finding.Finding;
import java.util.List;

/** Asks real Flink about a job that has been scanned. */
public interface SmokeCheck {
    Outcome run(CheckRequest request, Snapshot snapshot);

    /** What Flink made of the job. */
    interface Outcome {
        /** Whether Flink rejected anything. */
        boolean hasFailed();

        /** The failures that the cluster would have too, and that packaging may explain. */
        List<ObservedFailure> observed();

        /** The static findings, joined with what Flink said. */
        List<Finding> joinedWith(List<Finding> findings, Snapshot snapshot);
    }
}
