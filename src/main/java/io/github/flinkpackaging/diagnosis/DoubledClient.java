package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.ConnectorClient;
import io.github.flinkpackaging.flink.FlinkModule;
import java.util.ArrayList;
import java.util.List;

/** With no pom to go by, a thin connector beside its SQL jar shows as a client that is there twice. */
public final class DoubledClient extends Cause {
    public final ConnectorClient client;

    private DoubledClient(ConnectorClient client) {
        super(FlinkModule.GROUP + ":" + client.sqlArtifact);
        this.client = client;
    }

    static List<Cause> in(Snapshot snapshot) {
        List<Cause> causes = new ArrayList<>();
        if (snapshot.job != null) {
            for (ConnectorClient client : snapshot.job.contents.doubledClients) {
                causes.add(new DoubledClient(client));
            }
        }
        return causes;
    }

    @Override
    protected boolean followsFrom(Cause graver) {
        return graver instanceof BuiltForOtherJar;
    }
}
