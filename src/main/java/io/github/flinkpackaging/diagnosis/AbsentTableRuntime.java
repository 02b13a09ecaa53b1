package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.analysis.facts.LinkFault;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.FactoryRole;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.StockClass;
import io.github.flinkpackaging.flink.StockDistribution;
import io.github.flinkpackaging.model.BreakKind;
import java.util.List;

/** A real lib/ without flink-table-runtime, which the planner needs and does not look for in the job's jar. */
public final class AbsentTableRuntime extends Cause {
    private final StockDistribution stock;

    private AbsentTableRuntime(StockDistribution stock) {
        super(FlinkModule.TABLE_RUNTIME);
        this.stock = stock;
    }

    static List<Cause> in(Snapshot snapshot) {
        boolean plans = snapshot.tables.uses.stream().anyMatch(use -> use.role == FactoryRole.PLANNER);
        return snapshot.cluster.lacksTableRuntime && plans
                ? List.of(new AbsentTableRuntime(snapshot.cluster.stock))
                : List.of();
    }

    @Override
    protected boolean explains(LinkFault fault) {
        StockClass missed = stock.find(fault.target.className);
        return fault.kind == BreakKind.MISSING_CLASS && missed != null && missed.jars.contains(subject);
    }
}
