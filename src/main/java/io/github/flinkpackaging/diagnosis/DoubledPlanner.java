package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.analysis.facts.Cluster;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.DeploymentFacts;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.read.deployment.image.ImagePaths;
import java.util.List;

/** A planner that a deployment adds to lib/ beside the stock one, and that is known by its name alone. */
public final class DoubledPlanner extends Cause {
    private static final String LOADER = "flink-table-planner-loader";

    public final Component planner;

    private DoubledPlanner(Component planner) {
        super("default");
        this.planner = planner;
    }

    static List<Cause> in(Snapshot snapshot) {
        DeploymentFacts deployed = snapshot.cluster.deployed;
        for (Component jar : snapshot.components) {
            boolean isAdded = jar.kind == Component.Kind.ASSUMED
                    && jar.addedAt != null
                    && jar.coordinates.baseName().equals("flink-table-planner");
            if (isAdded && snapshot.tables.usesTableApi && deployed.putsIntoLib(jar) && keepsLoader(snapshot.cluster)) {
                return List.of(new DoubledPlanner(jar));
            }
        }
        return List.of();
    }

    private static boolean keepsLoader(Cluster cluster) {
        return cluster.stock.holds(FlinkModule.named(LOADER))
                && !cluster.deployed.addsUnknownJars
                && cluster.deployed.deployment.customImage == null
                && cluster.deployed.deployment.removedFromLib.stream()
                        .noneMatch(glob -> glob.contains("loader") || ImagePaths.matches(glob, LOADER + "-1.jar"));
    }
}
