package io.github.flinkpackaging.rules.sql;

import io.github.flinkpackaging.analysis.facts.Cluster;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.DeploymentFacts;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.read.deployment.image.ImagePaths;
import io.github.flinkpackaging.rules.cause.Cause;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.List;

/** A planner that a deployment adds to lib/ beside the stock one, and that is known by its name alone. */
public final class DuplicatePlanner extends Cause {
    static final String ONE_PLANNER =
            "keep one planner in lib/: flink-table-planner-loader or flink-table-planner, not both";

    private static final String LOADER = "flink-table-planner-loader";

    private final Component planner;

    private DuplicatePlanner(Component planner) {
        super("default");
        this.planner = planner;
    }

    public static List<Cause> in(Snapshot snapshot) {
        DeploymentFacts deployed = snapshot.cluster.deployed;
        for (Component jar : snapshot.components) {
            boolean isAdded = jar.kind == Component.Kind.ASSUMED
                    && jar.addedAt != null
                    && jar.coordinates.baseName().equals("flink-table-planner");
            if (isAdded && snapshot.tables.usesTableApi && deployed.putsIntoLib(jar) && keepsLoader(snapshot.cluster)) {
                return List.of(new DuplicatePlanner(jar));
            }
        }
        return List.of();
    }

    private static boolean keepsLoader(Cluster cluster) {
        return cluster.stock.holds(FlinkModule.named(LOADER))
                && !cluster.deployed.addsUnknownJars
                && !cluster.deployed.mayLackStockJars
                && cluster.deployed.removedFromLib.stream()
                        .noneMatch(glob -> glob.contains("loader") || ImagePaths.matches(glob, LOADER + "-1.jar"));
    }

    @Override
    public Finding.Builder describe(Snapshot snapshot) {
        return finding(RuleId.FACTORY_AMBIGUOUS, Severity.ERROR)
                .at(planner.addedAt)
                .line(planner + " is put into lib/, beside the planner that is there.")
                .flinkFails("Multiple factories for identifier 'default'")
                .byHand(ONE_PLANNER);
    }
}
