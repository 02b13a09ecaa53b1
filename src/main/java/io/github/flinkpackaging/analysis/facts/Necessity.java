package io.github.flinkpackaging.analysis.facts;

import io.github.flinkpackaging.model.Certainty;

/** How much a job depends on something that its SQL names, from least to most. */
public enum Necessity {
    /** The job asks for it in a try block, and goes on without it. */
    OPTIONAL,
    /** All of the job's SQL was read, and none of it uses the table or the script that names it. */
    UNUSED,
    /** The job asks for it on a path that it may not take. */
    POSSIBLE,
    SURE;

    public boolean isAtLeast(Necessity other) {
        return compareTo(other) >= 0;
    }

    public Necessity atMost(Necessity other) {
        return isAtLeast(other) ? other : this;
    }

    public Certainty certainty() {
        return this == SURE ? Certainty.SURE : Certainty.POSSIBLE;
    }
}
