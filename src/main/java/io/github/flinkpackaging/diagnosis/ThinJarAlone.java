package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.DeploymentFacts;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.ConnectorClient;
import io.github.flinkpackaging.flink.JdbcDialect;
import java.util.ArrayList;
import java.util.List;

/** A thin connector in lib/ that is known by its name alone, with no jar beside it that is called like its client. */
public final class ThinJarAlone extends Cause {
    public final Component connector;
    public final ConnectorClient client;

    /** Whether lib/ is given other jars than connectors, one of which may hold the client under another name. */
    public final boolean mayBeSupplied;

    private ThinJarAlone(Component connector, ConnectorClient client, List<Component> added) {
        super(connector.key());
        this.connector = connector;
        this.client = client;
        this.mayBeSupplied = added.stream()
                .anyMatch(jar -> !jar.isConnector && !JdbcDialect.isDriver(":" + jar.coordinates.artifact));
    }

    static List<Cause> in(Snapshot snapshot) {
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
}
