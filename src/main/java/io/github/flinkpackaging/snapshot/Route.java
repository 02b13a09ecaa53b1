package io.github.flinkpackaging.snapshot;

import io.github.flinkpackaging.model.Cost;
import io.github.flinkpackaging.model.Step;
import java.util.List;

/** The cheapest way from the start of the job to some code. */
public final class Route {
    public final Cost cost;
    public final List<Step> path;

    public Route(Cost cost, List<Step> path) {
        this.cost = cost;
        this.path = List.copyOf(path);
    }
}
