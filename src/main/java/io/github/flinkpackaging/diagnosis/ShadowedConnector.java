package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkFault;
import io.github.flinkpackaging.analysis.facts.LinkageFacts;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import java.util.ArrayList;
import java.util.List;

/** A connector whose classes lose to those of another build in lib/. */
public final class ShadowedConnector extends Cause {
    public final Component hidden;
    public final Component winner;

    private ShadowedConnector(Component hidden, Component winner) {
        super(hidden.key());
        this.hidden = hidden;
        this.winner = winner;
    }

    static List<Cause> in(Snapshot snapshot) {
        List<Cause> causes = new ArrayList<>();
        for (LinkageFacts.Shadowing shadowing : snapshot.links.shadowings) {
            causes.add(new ShadowedConnector(shadowing.hidden, shadowing.winner));
        }
        return causes;
    }

    @Override
    protected boolean explains(LinkFault fault) {
        return fault.involves(hidden) || fault.involves(winner) || fault.doublesLibraryOf(hidden);
    }
}
