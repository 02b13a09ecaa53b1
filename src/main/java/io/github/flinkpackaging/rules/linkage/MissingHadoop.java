package io.github.flinkpackaging.rules.linkage;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.ConnectorClient;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.rules.connector.ConnectorFixes;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The job needs Hadoop, which no Flink distribution holds. */
final class MissingHadoop extends LinkageCause {
    MissingHadoop(List<LinkageProblem> problems) {
        super("hadoop", problems, problems.get(0).caller.component);
    }

    static @Nullable String keyOf(LinkageProblem problem) {
        Component holder = problem.context.holder;
        boolean isLeftOut = holder != null && holder.isPackaged() && !problem.caller.onCluster;
        // Hive and others put classes of their own into Hadoop's packages.
        boolean isElsewhere =
                problem.target.component == null || (holder != null && ConnectorClient.isHadoopArtifact(holder.key()));
        boolean isAbsent = problem.kind.lacksClass() && isElsewhere && !isLeftOut;
        return isAbsent && ConnectorClient.isHadoop(problem.target.className) ? "Hadoop" : null;
    }

    @Override
    void explain(Finding.Builder finding, Snapshot snapshot) {
        Component holder = first.context.holder;
        boolean isOutOfSight = holder != null && holder.inJar;
        finding.line("That is a class of Hadoop, which no Flink distribution holds. "
                + (isOutOfSight
                        ? "A class in lib/ cannot see the job jar's copy"
                        : LinkageWording.notFoundAnywhere(snapshot))
                + ".");
        Fix onCluster = Fix.byHand(ConnectorFixes.HADOOP_ON_CLUSTER);
        Fix declared = Fix.proposed(new Edit.DeclareOnCluster("org.apache.hadoop:*"));
        if (snapshot.job == null || first.caller.onCluster) {
            finding.fix(onCluster).fix(declared);
        } else if (snapshot.cluster.isKnown || ConnectorFixes.hasHadoop(snapshot)) {
            finding.fix(Fix.sure(bundlingHadoop(holder))).fix(onCluster).fix(declared);
        } else {
            // Many clusters have it, and nothing is known of this one.
            finding.fix(onCluster).fix(declared).fix(Fix.proposed(bundlingHadoop(holder)));
        }
    }

    /** A file system's jar holds Hadoop's classes too, but belongs in plugins/. */
    private static List<Edit> bundlingHadoop(@Nullable Component holder) {
        if (holder != null && holder.dependency != null && ConnectorClient.isHadoopArtifact(holder.key())) {
            return List.of(new Edit.SetScope(holder, Scope.COMPILE));
        }
        return ConnectorFixes.addingHadoop();
    }
}
