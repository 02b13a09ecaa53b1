package io.github.flinkpackaging.diagnosis.linkage;

import io.github.flinkpackaging.analysis.facts.Cluster;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkFault;
import io.github.flinkpackaging.flink.RetiredCallback;
import io.github.flinkpackaging.flink.StockDistribution;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Code that was built against another Flink, or another of its shaded libraries. */
public final class OtherFlink extends BrokenLinks {
    OtherFlink(List<LinkFault> faults) {
        super(faults, faults.get(0).caller.component);
    }

    @Override
    public String kind() {
        return "other-flink";
    }

    static @Nullable String keyOf(LinkFault fault) {
        Component caller = fault.caller.component;
        if (caller == null || (fault.kind != BreakKind.NEVER_CALLED && !fault.targetsFlink())) {
            return null;
        }
        if (caller.dependency == null
                && !caller.onCluster
                && StockDistribution.isShadedByFlink(fault.target.className)) {
            // With no pom, the artifacts of one connector cannot be told apart.
            return Names.firstSegments(fault.target.className, 5);
        }
        return (caller.isConnector ? caller.declaredAs() : caller.coordinates).toString();
    }

    /** For an override that Flink no longer calls, what it calls instead. */
    public String replacement(Cluster cluster) {
        for (RetiredCallback callback : RetiredCallback.in(cluster.flink)) {
            if (callback.method.startsWith(first.member.substring(0, first.member.indexOf('(') + 1))) {
                return callback.replacementAsWritten();
            }
        }
        throw new IllegalStateException(first.member + " is not retired");
    }
}
