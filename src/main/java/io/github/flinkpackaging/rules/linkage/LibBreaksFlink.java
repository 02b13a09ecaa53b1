package io.github.flinkpackaging.rules.linkage;

import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.model.CodeOwner;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.rules.finding.Finding;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A jar in lib/ comes before the distribution with another version of a library that Flink itself calls. */
final class LibBreaksFlink extends LinkageCause {
    LibBreaksFlink(List<LinkageProblem> problems) {
        super("stops-flink", problems, problems.get(0).target.component);
    }

    static @Nullable String keyOf(LinkageProblem problem) {
        return problem.context.codeOwner == CodeOwner.PLATFORM && !problem.member.isEmpty()
                ? String.valueOf(problem.target.component)
                : null;
    }

    @Override
    void explain(Finding.Builder finding, Snapshot snapshot) {
        Coordinates own = snapshot.cluster.stock.libraryOf(first.target.className);
        boolean isInJob = !first.target.onCluster;
        finding.line((isInJob ? "On this cluster, the job's jar puts " : "Flink's scripts put ") + culprit
                + " before flink-dist, so its copy hides Flink's own" + (own == null ? "" : " " + own)
                + ", for Flink too.");
        if (isInJob) {
            finding.byHand(own == null ? "relocate that library" : "bundle " + own + " or later, or relocate it")
                    .byHand("on YARN, set yarn.classpath.include-user-jar to DISABLED");
            return;
        }
        if (own != null) {
            finding.byHand("use a build of that jar with " + own + " or later, or without that library");
        }
        finding.byHand("remove " + culprit + " from lib/");
    }
}
