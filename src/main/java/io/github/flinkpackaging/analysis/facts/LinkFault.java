package io.github.flinkpackaging.analysis.facts;

import io.github.flinkpackaging.model.Certainty;

/** A break that the diagnosis does not pass over, with how surely the job dies of it. */
public final class LinkFault extends LinkBreak {
    public final Certainty certainty;

    public LinkFault(LinkBreak found, Certainty certainty) {
        super(found.kind, found.cost, found.chain, found.caller, found.target, found.member, found.evidence);
        this.certainty = certainty;
    }

    /** Whether the job will fail on it, or very probably will. */
    public boolean isFatal() {
        return certainty != Certainty.POSSIBLE;
    }
}
