package io.github.flinkpackaging.discovery;

import io.github.flinkpackaging.flink.Service;
import io.github.flinkpackaging.snapshot.Component;
import io.github.flinkpackaging.snapshot.Factory;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The factories found so far, each class once. */
final class FactoryList {
    final List<Factory> all = new ArrayList<>();

    private final Set<String> classes = new HashSet<>();

    /** Adds a provider if it is a factory, and returns what that added. */
    List<Factory> add(FactoryReader reader, String service, String provider, Component origin, Factory.State state) {
        Service known = Service.named(service);
        if (known == null || known.namingMethod == null || !classes.add(provider)) {
            return List.of();
        }
        List<Factory> added = reader.read(provider, known, origin, state);
        all.addAll(added);
        return added;
    }

    /** Whether registering a factory would make a discovered one ambiguous. */
    boolean collidesWith(Factory added) {
        return all.stream().anyMatch(other -> other.state == Factory.State.DISCOVERED && other.collidesWith(added));
    }
}
