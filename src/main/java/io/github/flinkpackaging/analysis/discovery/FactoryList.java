package io.github.flinkpackaging.analysis.discovery;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.flink.FlinkService;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The factories found so far, each class once. */
final class FactoryList {
    final List<FactoryClass> all = new ArrayList<>();

    private final Set<String> classes = new HashSet<>();

    /** Adds a provider if it is a factory, and returns what that added. */
    List<FactoryClass> add(
            FactoryReader reader, String service, String provider, Component origin, FactoryClass.State state) {
        FlinkService known = FlinkService.named(service);
        if (known == null || known.namingMethod == null || !classes.add(provider)) {
            return List.of();
        }
        List<FactoryClass> added = reader.read(provider, known, origin, state);
        all.addAll(added);
        return added;
    }

    /** Whether registering a factory would make a discovered one ambiguous. */
    boolean collidesWith(FactoryClass added) {
        return all.stream()
                .anyMatch(other -> other.state == FactoryClass.State.DISCOVERED && other.collidesWith(added));
    }
}
