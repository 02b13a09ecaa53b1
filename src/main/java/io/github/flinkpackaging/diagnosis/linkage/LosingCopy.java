package io.github.flinkpackaging.diagnosis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkFault;
import io.github.flinkpackaging.model.build.Scope;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Two artifacts have a class, and the jar has the copy that does not fit. */
public final class LosingCopy extends BrokenLinks {
    public final Component winner;
    public final Component fitting;

    LosingCopy(List<LinkFault> faults) {
        super(faults, isProvided(faults.get(0)) ? faults.get(0).evidence.holder : faults.get(0).target.component);
        this.winner = requireNonNull(first.target.component);
        this.fitting = requireNonNull(first.evidence.holder);
    }

    @Override
    public String kind() {
        return "losing-copy";
    }

    static @Nullable String keyOf(LinkFault fault) {
        Component winner = fault.target.component;
        return winner != null && fault.evidence.holder != null && !fault.kind.lacksClass()
                ? winner.declaredAs().key()
                : null;
    }

    private static boolean isProvided(LinkFault fault) {
        return requireNonNull(fault.evidence.holder).hasScope(Scope.PROVIDED);
    }
}
