package io.github.flinkpackaging.analysis.discovery;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.analysis.facts.FactoryUse;
import io.github.flinkpackaging.analysis.inventory.Inventory;
import io.github.flinkpackaging.analysis.inventory.OpenedArtifact;
import io.github.flinkpackaging.flink.ConnectorCatalog;
import io.github.flinkpackaging.flink.Connectors;
import io.github.flinkpackaging.flink.FlinkService;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The factories of well-known connectors that are on the cluster by name alone, with no jar to read. */
public final class AssumedFactories {
    private AssumedFactories() {}

    public static List<FactoryClass> of(Inventory inventory, List<FactoryClass> known) {
        List<FactoryClass> assumed = new ArrayList<>();
        Set<String> offered = new HashSet<>();
        for (OpenedArtifact artifact : inventory.artifacts) {
            if (artifact.source != null || !artifact.component.onCluster) {
                continue;
            }
            String family = Connectors.family(artifact.component.coordinates);
            // The damage to a jar in lib/ is one finding, and what the jar would have offered is not a second.
            FactoryClass.State state = artifact.component.kind == Component.Kind.LIB_JAR
                    ? FactoryClass.State.INVALID
                    : FactoryClass.State.DISCOVERED;
            for (ConnectorCatalog.Entry entry : ConnectorCatalog.entries()) {
                FactoryUse use = FactoryUse.of(entry.identifier, entry.role, null);
                if (entry.family.equals(family)
                        && known.stream()
                                .noneMatch(factory ->
                                        factory.state == FactoryClass.State.DISCOVERED && factory.serves(use))
                        && offered.add(entry.identifier + " " + entry.role)) {
                    String className = entry.classes.size() == 1 ? entry.classes.get(0) : "";
                    assumed.add(new FactoryClass(
                            entry.identifier,
                            className,
                            use.kinds,
                            true,
                            false,
                            FlinkService.FACTORY,
                            artifact.component,
                            state));
                }
            }
        }
        return assumed;
    }
}
