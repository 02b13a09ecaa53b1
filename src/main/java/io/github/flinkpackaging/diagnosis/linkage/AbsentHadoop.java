package io.github.flinkpackaging.diagnosis.linkage;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkFault;
import io.github.flinkpackaging.flink.ConnectorClient;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The job needs Hadoop, which no Flink distribution holds. */
public final class AbsentHadoop extends BrokenLinks {
    AbsentHadoop(List<LinkFault> faults) {
        super(faults, faults.get(0).caller.component);
    }

    @Override
    public String kind() {
        return "hadoop";
    }

    static @Nullable String keyOf(LinkFault fault) {
        Component holder = fault.evidence.holder;
        boolean isLeftOut = holder != null && holder.isPackaged() && !fault.caller.onCluster;
        // Hive and others put classes of their own into Hadoop's packages.
        boolean isElsewhere =
                fault.target.component == null || (holder != null && ConnectorClient.isHadoopArtifact(holder.key()));
        boolean isAbsent = fault.kind.lacksClass() && isElsewhere && !isLeftOut;
        return isAbsent && ConnectorClient.isHadoop(fault.target.className) ? "Hadoop" : null;
    }
}
