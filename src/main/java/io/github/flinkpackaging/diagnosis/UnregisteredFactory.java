package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.analysis.facts.FactoryUse;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.analysis.facts.TableFacts;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A factory that the job uses, whose class is in the jar and in no service file that Flink reads. */
public final class UnregisteredFactory extends Cause {
    public final FactoryClass factory;
    /** The file that was meant to register it. */
    public final TableFacts.@Nullable StrayRegistration stray;

    private UnregisteredFactory(FactoryUse use, FactoryClass factory, TableFacts tables) {
        super(use.identifier);
        this.factory = factory;
        this.stray = tables.strayRegistrations.stream()
                .filter(each -> each.className.equals(factory.className))
                .findFirst()
                .orElse(null);
    }

    static List<Cause> among(Collection<FactoryUse> uses, Snapshot snapshot) {
        Map<String, Cause> byIdentifier = new LinkedHashMap<>();
        for (FactoryUse use : uses) {
            for (FactoryClass factory : snapshot.tables.in(FactoryClass.State.UNREGISTERED)) {
                // A catalog may hold an unregistered factory on purpose.
                if (factory.serves(use)
                        && !snapshot.tables.catalogHasOwnFactory
                        && !MissingFactory.isServedByCatalog(use, snapshot.tables)) {
                    byIdentifier.putIfAbsent(use.identifier, new UnregisteredFactory(use, factory, snapshot.tables));
                }
            }
        }
        return new ArrayList<>(byIdentifier.values());
    }

    @Override
    protected boolean explains(FactoryClass other) {
        return other == factory;
    }
}
