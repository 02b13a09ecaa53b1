package io.github.flinkpackaging.rules.connector;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.DeploymentFacts;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.ConnectorClient;
import io.github.flinkpackaging.flink.JdbcDialect;
import io.github.flinkpackaging.rules.cause.Cause;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.List;

/** A thin connector in lib/ that is known by its name alone, with no jar beside it that is called like its client. */
public final class ThinJarAlone extends Cause {
    private final Component connector;
    private final ConnectorClient client;

    /** Whether lib/ is given other jars than connectors, one of which may hold the client under another name. */
    private final boolean mayBeSupplied;

    private ThinJarAlone(Component connector, ConnectorClient client, List<Component> added) {
        super(connector.key());
        this.connector = connector;
        this.client = client;
        this.mayBeSupplied = added.stream()
                .anyMatch(jar -> !jar.isConnector && !JdbcDialect.isDriver(":" + jar.coordinates.artifact));
    }

    public static List<Cause> in(Snapshot snapshot) {
        DeploymentFacts deployed = snapshot.cluster.deployed;
        List<Cause> causes = new ArrayList<>();
        if (deployed.addsUnknownJars || snapshot.cluster.isDescribed() || deployed.classLoading.clusterSeesJob()) {
            return causes;
        }
        List<Component> added = new ArrayList<>();
        for (Component jar : snapshot.components) {
            if (jar.addedAt != null && jar.onCluster) {
                added.add(jar);
            }
        }
        for (Component jar : added) {
            ConnectorClient client =
                    jar.kind == Component.Kind.ASSUMED ? ConnectorClient.ofThinJar(jar.coordinates.artifact) : null;
            if (client != null
                    && deployed.putsIntoLib(jar)
                    && snapshot.tables.usesFactoryOf(jar)
                    && !holdsClient(added, client)) {
                causes.add(new ThinJarAlone(jar, client, added));
            }
        }
        return causes;
    }

    private static boolean holdsClient(List<Component> jars, ConnectorClient client) {
        return jars.stream()
                .map(jar -> jar.coordinates.artifact)
                .anyMatch(name -> client.artifact.endsWith(":" + name) || name.equals(client.sqlArtifact));
    }

    @Override
    public Finding.Builder describe(Snapshot snapshot) {
        return finding(RuleId.LINKAGE, Severity.errorIf(!mayBeSupplied))
                .about("absent-from-lib")
                .at(connector.addedAt)
                .line(connector + " is a thin jar, which needs " + client.artifact
                        + ". No jar in lib/ is called so, and a class in lib/ cannot see the job jar.")
                .flinkFails("NoClassDefFoundError")
                .byHand("replace the thin jar with " + client.sqlArtifact + ", which holds its client");
    }
}
