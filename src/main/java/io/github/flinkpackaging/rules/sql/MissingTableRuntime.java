package io.github.flinkpackaging.rules.sql;

import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.FactoryRole;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.StockClass;
import io.github.flinkpackaging.flink.StockDistribution;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.rules.cause.Cause;
import io.github.flinkpackaging.rules.cause.Wording;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.List;

/** A real lib/ without flink-table-runtime, which the planner needs and does not look for in the job's jar. */
public final class MissingTableRuntime extends Cause {
    private final StockDistribution stock;

    private MissingTableRuntime(StockDistribution stock) {
        super(FlinkModule.TABLE_RUNTIME);
        this.stock = stock;
    }

    public static List<Cause> in(Snapshot snapshot) {
        boolean plans = snapshot.tables.uses.stream().anyMatch(use -> use.role == FactoryRole.PLANNER);
        return snapshot.cluster.lacksTableRuntime && plans
                ? List.of(new MissingTableRuntime(snapshot.cluster.stock))
                : List.of();
    }

    @Override
    protected boolean explains(LinkageProblem problem) {
        StockClass missed = stock.find(problem.target.className);
        return problem.kind == BreakKind.MISSING_CLASS && missed != null && missed.jars.contains(subject);
    }

    @Override
    public Finding.Builder describe(Snapshot snapshot) {
        return finding(RuleId.FACTORY_NOT_FOUND, Severity.ERROR)
                .line(Wording.lib(snapshot) + " has no " + subject
                        + " jar. The table planner needs it, and does not look for it in a job's jar.")
                .flinkFails("ClassNotFoundException, in every job that uses the Table API or SQL")
                .byHand("put the distribution's " + subject + " jar back into lib/");
    }
}
