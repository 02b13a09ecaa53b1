package io.github.flinkpackaging.diagnosis;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.flink.Catalogue;
import io.github.flinkpackaging.flink.FactoryKind;
import io.github.flinkpackaging.model.Symptom;
import io.github.flinkpackaging.snapshot.Component;
import io.github.flinkpackaging.snapshot.Factory;
import io.github.flinkpackaging.snapshot.TableFacts;
import io.github.flinkpackaging.snapshot.Use;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Discovered factories that share an identifier and a kind. */
public final class AmbiguousIdentifier extends Cause {
    public final List<Factory> rivals;
    /** The look-ups that find more than one of them. */
    public final List<Use> lookUps = new ArrayList<>();

    public final Set<FactoryKind> kinds = EnumSet.noneOf(FactoryKind.class);

    private AmbiguousIdentifier(List<Factory> rivals, TableFacts tables) {
        super(requireNonNull(rivals.get(0).identifier));
        this.rivals = List.copyOf(rivals);
        Set<FactoryKind> seen = EnumSet.noneOf(FactoryKind.class);
        for (Factory rival : rivals) {
            rival.kinds.stream().filter(seen::contains).forEach(kinds::add);
            seen.addAll(rival.kinds);
        }
        rivals.stream()
                .flatMap(rival -> tables.usesOf(rival).stream())
                .distinct()
                .filter(use -> !Collections.disjoint(use.kinds, kinds))
                .forEach(lookUps::add);
    }

    static List<AmbiguousIdentifier> among(TableFacts tables) {
        List<Factory> discovered = tables.in(Factory.State.DISCOVERED);
        Map<String, List<Factory>> byIdentifier = new TreeMap<>();
        for (Factory factory : discovered) {
            for (Factory other : discovered) {
                if (other != factory && factory.collidesWith(other)) {
                    byIdentifier
                            .computeIfAbsent(factory.identifier + " " + factory.service, key -> new ArrayList<>())
                            .add(factory);
                    break;
                }
            }
        }
        List<AmbiguousIdentifier> causes = new ArrayList<>();
        for (List<Factory> rivals : byIdentifier.values()) {
            causes.add(new AmbiguousIdentifier(rivals, tables));
        }
        return causes;
    }

    /** Whether one released connector has them all, so that there is nothing its user could do better. */
    public boolean isShippedSo() {
        Component origin = rivals.get(0).origin;
        return rivals.stream()
                .allMatch(rival -> Catalogue.entryOf(rival.className) != null
                        && (rival.origin.comesWith(origin) || origin.comesWith(rival.origin)));
    }

    @Override
    public List<Symptom> symptoms() {
        return rivals.stream()
                .map(rival -> new Symptom("provider", rival.className, null))
                .collect(Collectors.toList());
    }

    @Override
    protected boolean followsFrom(Cause graver) {
        return graver instanceof BundledFlink && rivals.stream().allMatch(graver::explains);
    }
}
