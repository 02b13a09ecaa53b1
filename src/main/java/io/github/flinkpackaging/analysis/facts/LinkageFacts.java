package io.github.flinkpackaging.analysis.facts;

import io.github.flinkpackaging.flink.ObservedFailure;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the walk over reachable code found. */
public final class LinkageFacts {
    public static final LinkageFacts NONE =
            new LinkageFacts(List.of(), List.of(), Map.of(), Set.of(), Set.of(), List.of(), 0, true, false);

    /** Every one, whether or not it matters; the likeliest first. */
    public final List<LinkageProblem> breaks;

    /** What the poms of the bundled libraries declare; read only where an unmet ask lies behind a break, or a failure was observed. */
    public final List<RequestedVersion> requestedVersions;

    /** For each observed failure, the components on its stack, the innermost first. */
    public final Map<ObservedFailure, List<Component>> stacks;

    /** The string constants of the job's own reached code. */
    public final Set<String> ownStrings;

    /** The components whose classes reached code uses. */
    public final Set<Component> reached;

    public final List<Shadowing> shadowings;
    public final int classCount;

    /** Whether every class of Flink's that reached code needs could be looked at, so that no fault against them means that everything links. */
    public final boolean sawFlink;

    /** Whether the walk went on into a class that does not load. */
    public final boolean walkedPastDefect;

    public LinkageFacts(
            List<LinkageProblem> breaks,
            List<RequestedVersion> requestedVersions,
            Map<ObservedFailure, List<Component>> stacks,
            Set<String> ownStrings,
            Set<Component> reached,
            List<Shadowing> shadowings,
            int classCount,
            boolean sawFlink,
            boolean walkedPastDefect) {
        this.breaks = List.copyOf(breaks);
        this.requestedVersions = List.copyOf(requestedVersions);
        this.stacks = Map.copyOf(stacks);
        this.ownStrings = Set.copyOf(ownStrings);
        this.reached = Set.copyOf(reached);
        this.shadowings = List.copyOf(shadowings);
        this.classCount = classCount;
        this.sawFlink = sawFlink;
        this.walkedPastDefect = walkedPastDefect;
    }

    /** A connector whose classes lose to those of another build in lib/. */
    public static final class Shadowing {
        public final Component hidden;
        public final Component winner;

        public Shadowing(Component hidden, Component winner) {
            this.hidden = hidden;
            this.winner = winner;
        }
    }
}
