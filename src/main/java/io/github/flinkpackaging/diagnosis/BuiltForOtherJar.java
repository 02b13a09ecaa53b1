package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkFault;
import io.github.flinkpackaging.flink.ConnectorClient;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Names;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Code or an option that is written for one of a connector's thin and SQL jars, while the other is loaded. */
public final class BuiltForOtherJar extends Cause {
    /** The reference that shows it. */
    public final LinkFault misfit;

    private BuiltForOtherJar(LinkFault misfit, @Nullable Component caller) {
        super(caller == null || caller.dependency == null ? Names.dotted(misfit.caller.className) : caller.key());
        this.misfit = misfit;
    }

    static List<Cause> among(Collection<LinkFault> faults) {
        for (LinkFault fault : faults) {
            if (fault.evidence.relocationMismatch) {
                return List.of(new BuiltForOtherJar(fault, fault.caller.component));
            }
        }
        return List.of();
    }

    /** The connector that is loaded. */
    public @Nullable Component connector() {
        return misfit.kind == BreakKind.MISSING_CLASS ? misfit.caller.component : misfit.target.component;
    }

    @Override
    protected boolean explains(LinkFault fault) {
        boolean isRelocatedBySqlJar = ConnectorClient.all().stream()
                .anyMatch(client ->
                        client.sqlArtifact != null && Names.startsWithAny(fault.target.className, client.packages));
        return fault.evidence.relocationMismatch || (fault.kind == BreakKind.MISSING_CLASS && isRelocatedBySqlJar);
    }
}
