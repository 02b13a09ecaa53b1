package io.github.flinkpackaging.diagnosis;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.analysis.facts.FactoryUse;
import io.github.flinkpackaging.analysis.facts.TableFacts;
import io.github.flinkpackaging.flink.ConnectorCatalog;
import io.github.flinkpackaging.flink.FactoryKind;
import io.github.flinkpackaging.model.Symptom;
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
    public final List<FactoryClass> rivals;
    /** The look-ups that find more than one of them. */
    public final List<FactoryUse> lookUps = new ArrayList<>();

    public final Set<FactoryKind> kinds = EnumSet.noneOf(FactoryKind.class);

    private AmbiguousIdentifier(List<FactoryClass> rivals, TableFacts tables) {
        super(requireNonNull(rivals.get(0).identifier));
        this.rivals = List.copyOf(rivals);
        Set<FactoryKind> seen = EnumSet.noneOf(FactoryKind.class);
        for (FactoryClass rival : rivals) {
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
        List<FactoryClass> discovered = tables.in(FactoryClass.State.DISCOVERED);
        Map<String, List<FactoryClass>> byIdentifier = new TreeMap<>();
        for (FactoryClass factory : discovered) {
            for (FactoryClass other : discovered) {
                if (other != factory && factory.collidesWith(other)) {
                    byIdentifier
                            .computeIfAbsent(factory.identifier + " " + factory.service, key -> new ArrayList<>())
                            .add(factory);
                    break;
                }
            }
        }
        List<AmbiguousIdentifier> causes = new ArrayList<>();
        for (List<FactoryClass> rivals : byIdentifier.values()) {
            causes.add(new AmbiguousIdentifier(rivals, tables));
        }
        return causes;
    }

    /** Whether one released connector has them all, so that there is nothing its user could do better. */
    public boolean isShippedSo() {
        Component origin = rivals.get(0).origin;
        return rivals.stream()
                .allMatch(rival -> ConnectorCatalog.entryOf(rival.className) != null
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
