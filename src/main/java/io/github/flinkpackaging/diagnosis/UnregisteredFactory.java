package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.snapshot.Factory;
import io.github.flinkpackaging.snapshot.Snapshot;
import io.github.flinkpackaging.snapshot.TableFacts;
import io.github.flinkpackaging.snapshot.Use;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A factory that the job uses, whose class is in the jar and in no service file that Flink reads. */
public final class UnregisteredFactory extends Cause {
    public final Factory factory;
    /** The file that was meant to register it. */
    public final TableFacts.@Nullable StrayRegistration stray;

    private UnregisteredFactory(Use use, Factory factory, TableFacts tables) {
        super(use.identifier);
        this.factory = factory;
        this.stray = tables.strayRegistrations.stream()
                .filter(each -> each.className.equals(factory.className))
                .findFirst()
                .orElse(null);
    }

    static List<Cause> among(Collection<Use> uses, Snapshot snapshot) {
        Map<String, Cause> byIdentifier = new LinkedHashMap<>();
        for (Use use : uses) {
            for (Factory factory : snapshot.tables.in(Factory.State.UNREGISTERED)) {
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
    protected boolean explains(Factory other) {
        return other == factory;
    }
}
