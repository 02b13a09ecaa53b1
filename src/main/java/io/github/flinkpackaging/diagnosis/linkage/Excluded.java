package io.github.flinkpackaging.diagnosis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Wildcard;
import io.github.flinkpackaging.request.Dependency;
import io.github.flinkpackaging.request.Scope;
import io.github.flinkpackaging.snapshot.Ask;
import io.github.flinkpackaging.snapshot.Component;
import io.github.flinkpackaging.snapshot.LinkFault;
import io.github.flinkpackaging.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A library needs an artifact that its pom asks for, and that is not among the job's dependencies. */
public final class Excluded extends BrokenLinks {
    public final Ask ask;

    /** For each declared dependency that would bring it, the exclusion that keeps it out. Empty where none is seen. */
    public final Map<Component, String> exclusions = new LinkedHashMap<>();

    Excluded(List<LinkFault> faults, Snapshot snapshot) {
        super(faults, declarationOf(requireNonNull(faults.get(0).evidence.ask).asker, snapshot));
        this.ask = requireNonNull(first.evidence.ask);
        for (Ask other : snapshot.links.asks) {
            String exclusion =
                    other.isRequired && other.wanted.key().equals(ask.wanted.key()) ? exclusionOf(other) : null;
            if (exclusion != null) {
                exclusions.put(declarationOf(other.asker, snapshot), exclusion);
            }
        }
    }

    @Override
    public String kind() {
        return "excluded";
    }

    static @Nullable String keyOf(LinkFault fault) {
        Ask ask = fault.evidence.ask;
        if (ask == null || (ask.got != null && !ask.got.hasScope(Scope.TEST)) || !fault.kind.lacksClass()) {
            return null;
        }
        String exclusion = exclusionOf(ask);
        return exclusion == null ? ask.wanted.key() : exclusion;
    }

    /** The artifacts that the job needs and the exclusion keeps out. */
    public List<Coordinates> wanted() {
        Map<String, Coordinates> wanted = new LinkedHashMap<>();
        for (LinkFault fault : faults()) {
            Coordinates artifact = requireNonNull(fault.evidence.ask).wanted;
            if (fault.isFatal() || !first.isFatal()) {
                wanted.putIfAbsent(artifact.key(), artifact);
            }
        }
        return new ArrayList<>(wanted.values());
    }

    static boolean isExcluded(Ask ask) {
        return exclusionOf(ask) != null;
    }

    private static @Nullable String exclusionOf(Ask ask) {
        Dependency asker = ask.asker.dependency;
        if (asker == null) {
            return null;
        }
        return asker.declaration.exclusions.stream()
                .filter(exclusion -> Wildcard.matches(exclusion, ask.wanted.key()))
                .findFirst()
                .orElse(null);
    }
}
