package io.github.flinkpackaging.discovery;

import io.github.flinkpackaging.flink.Catalogue;
import io.github.flinkpackaging.flink.Connectors;
import io.github.flinkpackaging.flink.Service;
import io.github.flinkpackaging.inventory.Inventory;
import io.github.flinkpackaging.inventory.Part;
import io.github.flinkpackaging.snapshot.Component;
import io.github.flinkpackaging.snapshot.Factory;
import io.github.flinkpackaging.snapshot.Use;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The factories of well-known connectors that are on the cluster by name alone, with no jar to read. */
public final class AssumedFactories {
    private AssumedFactories() {}

    public static List<Factory> of(Inventory inventory, List<Factory> known) {
        List<Factory> assumed = new ArrayList<>();
        Set<String> offered = new HashSet<>();
        for (Part part : inventory.parts) {
            if (part.source != null || !part.component.onCluster) {
                continue;
            }
            String family = Connectors.family(part.component.coordinates);
            // The damage to a jar in lib/ is one finding, and what the jar would have offered is not a second.
            Factory.State state =
                    part.component.kind == Component.Kind.LIB_JAR ? Factory.State.INVALID : Factory.State.DISCOVERED;
            for (Catalogue.Entry entry : Catalogue.entries()) {
                Use use = Use.of(entry.identifier, entry.role, null);
                if (entry.family.equals(family)
                        && known.stream()
                                .noneMatch(factory -> factory.state == Factory.State.DISCOVERED && factory.serves(use))
                        && offered.add(entry.identifier + " " + entry.role)) {
                    String className = entry.classes.size() == 1 ? entry.classes.get(0) : "";
                    assumed.add(new Factory(
                            entry.identifier,
                            className,
                            use.kinds,
                            true,
                            false,
                            Service.FACTORY,
                            part.component,
                            state));
                }
            }
        }
        return assumed;
    }
}
