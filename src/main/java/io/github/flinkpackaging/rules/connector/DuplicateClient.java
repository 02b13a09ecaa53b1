package io.github.flinkpackaging.rules.connector;

import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.ConnectorClient;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.rules.cause.Cause;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.List;

/** With no pom to go by, a thin connector beside its SQL jar shows as a client that is there twice. */
public final class DuplicateClient extends Cause {
    private final ConnectorClient client;

    private DuplicateClient(ConnectorClient client) {
        super(FlinkModule.GROUP + ":" + client.sqlArtifact);
        this.client = client;
    }

    public static List<Cause> in(Snapshot snapshot) {
        List<Cause> causes = new ArrayList<>();
        if (snapshot.job != null) {
            for (ConnectorClient client : snapshot.job.contents.doubledClients) {
                causes.add(new DuplicateClient(client));
            }
        }
        return causes;
    }

    @Override
    public boolean followsFrom(Cause graver) {
        return graver instanceof BuiltForOtherJar;
    }

    @Override
    public Finding.Builder describe(Snapshot snapshot) {
        return finding(RuleId.CONNECTOR_MIXED, Severity.ERROR)
                .line(snapshot.subject + " holds the classes of " + client.sqlArtifact
                        + " and also the unrelocated " + client.artifact
                        + ", which comes with the thin connector.")
                .line(SqlJarAdvice.WHY)
                .byHand("bundle the thin connector alone; it serves SQL too");
    }
}
