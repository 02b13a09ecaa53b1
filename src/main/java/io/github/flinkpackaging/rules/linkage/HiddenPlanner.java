package io.github.flinkpackaging.rules.linkage;

import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.StockDistribution;
import io.github.flinkpackaging.rules.cause.Wording;
import io.github.flinkpackaging.rules.finding.Finding;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Code calls the table planner, which the distribution keeps inside its loader. */
final class HiddenPlanner extends LinkageCause {
    HiddenPlanner(List<LinkageProblem> problems) {
        super("planner", problems, problems.get(0).caller.component);
    }

    static @Nullable String keyOf(LinkageProblem problem) {
        boolean isHidden = problem.kind.lacksClass()
                && problem.target.component == null
                && StockDistribution.isPlanners(problem.target.className);
        return isHidden ? String.valueOf(problem.caller.component) : null;
    }

    @Override
    void explain(Finding.Builder finding, Snapshot snapshot) {
        finding.line("That is a class of the table planner, which " + Wording.lib(snapshot)
                        + " keeps inside flink-table-planner-loader, where no job can see it.")
                .byHand(
                        "in the image, move flink-table-planner_2.12 from opt/ to lib/, and remove flink-table-planner-loader from lib/");
    }
}
