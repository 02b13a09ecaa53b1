package io.github.flinkpackaging.analysis.facts;

import io.github.flinkpackaging.model.CallStep;
import io.github.flinkpackaging.model.PathProbability;
import java.util.List;

/** The cheapest way from the start of the job to some code. */
public final class CallPath {
    public final PathProbability cost;
    public final List<CallStep> path;

    public CallPath(PathProbability cost, List<CallStep> path) {
        this.cost = cost;
        this.path = List.copyOf(path);
    }
}
