package io.github.flinkpackaging.analysis.facts;

import io.github.flinkpackaging.model.CallStep;
import io.github.flinkpackaging.model.PathProbability;
import java.util.List;

/** The best way from the start of the job to some code. */
public final class CallPath {
    public final PathProbability probability;
    public final List<CallStep> path;

    public CallPath(PathProbability probability, List<CallStep> path) {
        this.probability = probability;
        this.path = List.copyOf(path);
    }
}
