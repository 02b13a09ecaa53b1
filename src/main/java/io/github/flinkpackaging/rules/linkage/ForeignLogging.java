package io.github.flinkpackaging.rules.linkage;

import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.rules.cause.Wording;
import io.github.flinkpackaging.rules.finding.Finding;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The job counts on its own logging library, and logging is bound to that of lib/. */
final class ForeignLogging extends LinkageCause {
    ForeignLogging(List<LinkageProblem> problems) {
        super("logging", problems, problems.get(0).target.component);
    }

    static @Nullable String keyOf(LinkageProblem problem) {
        return problem.kind == BreakKind.FOREIGN_CAST ? String.valueOf(problem.target.component) : null;
    }

    @Override
    void explain(Finding.Builder finding, Snapshot snapshot) {
        finding.line("Flink takes logging from " + Wording.lib(snapshot)
                        + " first, where it is bound to another library. The job's own is never used.")
                .byHand("test with instanceof before the cast, and set levels in the cluster's conf/")
                .byHand("put that library into lib/ in place of the one that is there");
    }
}
