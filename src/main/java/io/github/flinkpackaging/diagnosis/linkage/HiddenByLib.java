package io.github.flinkpackaging.diagnosis.linkage;

import io.github.flinkpackaging.analysis.facts.Cluster;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkFault;
import io.github.flinkpackaging.model.Coordinates;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The job gets lib/'s version of a library, and was built against another. */
public final class HiddenByLib extends BrokenLinks {
    /** The jar in lib/ that answers. */
    public final @Nullable Component winner;

    /** The library in that jar, where it is one of those that Flink's distribution holds. */
    public final @Nullable Coordinates library;

    /** The version that the job was built against, where a dependency has it. */
    public final @Nullable Component hidden;

    HiddenByLib(List<LinkFault> faults, Cluster cluster) {
        super(faults, Objects.requireNonNullElse(hidden(faults), faults.get(0).caller.component));
        this.hidden = hidden(faults);
        this.winner = first.target.component;
        this.library = winner != null && isOfDistribution(winner, cluster)
                ? cluster.stock.libraryOf(first.target.className)
                : null;
    }

    @Override
    public String kind() {
        return "hidden";
    }

    static @Nullable String keyOf(LinkFault fault, Cluster cluster) {
        Coordinates library = cluster.stock.libraryOf(fault.target.className);
        Component answering = fault.target.component;
        if (fault.caller.onCluster || answering == null || !(fault.target.onCluster || answering.onCluster)) {
            return null;
        }
        return library == null ? answering.toString() : library.key();
    }

    private static boolean isOfDistribution(Component jar, Cluster cluster) {
        return cluster.stock.jars().stream().anyMatch(stock -> stock.baseName().equals(jar.coordinates.baseName()));
    }

    private static @Nullable Component hidden(List<LinkFault> faults) {
        for (LinkFault fault : faults) {
            if (fault.evidence.holder != null) {
                return fault.evidence.holder;
            }
        }
        return null;
    }
}
