package io.github.flinkpackaging.diagnosis.linkage;

import io.github.flinkpackaging.analysis.facts.LinkFault;
import io.github.flinkpackaging.model.CodeOwner;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A jar in lib/ comes before the distribution with another version of a library that Flink itself calls. */
public final class StopsFlink extends BrokenLinks {
    StopsFlink(List<LinkFault> faults) {
        super(faults, faults.get(0).target.component);
    }

    @Override
    public String kind() {
        return "stops-flink";
    }

    static @Nullable String keyOf(LinkFault fault) {
        return fault.evidence.tier == CodeOwner.PLATFORM && !fault.member.isEmpty()
                ? String.valueOf(fault.target.component)
                : null;
    }
}
