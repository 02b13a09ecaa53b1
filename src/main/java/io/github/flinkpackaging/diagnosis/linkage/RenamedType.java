package io.github.flinkpackaging.diagnosis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.LinkFault;
import io.github.flinkpackaging.model.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A relocation gives another name to a type that the job shares with the cluster. */
public final class RenamedType extends BrokenLinks {
    /** Its internal name on the cluster. */
    public final String original;

    RenamedType(List<LinkFault> faults) {
        super(faults, faults.get(0).caller.component);
        this.original = requireNonNull(first.evidence.renamedClass);
    }

    @Override
    public String kind() {
        return "relocated";
    }

    static @Nullable String keyOf(LinkFault fault) {
        String original = fault.evidence.renamedClass;
        return original == null ? null : Names.firstSegments(Names.packageOf(original), 3);
    }
}
