package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.flink.Client;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.List;

/** With no pom to go by, a thin connector beside its SQL jar shows as a client that is there twice. */
public final class DoubledClient extends Cause {
    public final Client client;

    private DoubledClient(Client client) {
        super(FlinkModule.GROUP + ":" + client.sqlArtifact);
        this.client = client;
    }

    static List<Cause> in(Snapshot snapshot) {
        List<Cause> causes = new ArrayList<>();
        if (snapshot.job != null) {
            for (Client client : snapshot.job.contents.doubledClients) {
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
