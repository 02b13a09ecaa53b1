package io.github.flinkpackaging.analysis.facts;

import io.github.flinkpackaging.flink.FactoryKind;
import java.util.Collections;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A factory class, with what it answers to. */
public final class FactoryClass {
    public enum State {
        DISCOVERED,
        /** Registered, and dropped by Flink because a supertype is missing. */
        SKIPPED,
        /** Registered, and rejected by ServiceLoader. */
        INVALID,
        /** On the class path, and in no service file that Flink reads. */
        UNREGISTERED,
        /** In a dependency that is neither in the jar nor on the cluster. */
        ABSENT
    }

    /** Null where only running the class would tell. For a JDBC dialect, the start of its URLs. */
    public final @Nullable String identifier;

    /** Empty where the factory is known only from clusterProvides. */
    public final String className;

    public final Set<FactoryKind> kinds;

    /** False where a supertype that could not be looked at may add kinds. */
    public final boolean kindsKnown;

    /** Whether it looks up the value of its format option as a factory. */
    public final boolean discoversFormats;

    public final String service;
    public final Component origin;
    public final State state;

    public FactoryClass(
            @Nullable String identifier,
            String className,
            Set<FactoryKind> kinds,
            boolean kindsKnown,
            boolean discoversFormats,
            String service,
            Component origin,
            State state) {
        this.identifier = identifier;
        this.className = className;
        this.kinds = Set.copyOf(kinds);
        this.kindsKnown = kindsKnown;
        this.discoversFormats = discoversFormats;
        this.service = service;
        this.origin = origin;
        this.state = state;
    }

    public boolean isDialect() {
        return kinds.contains(FactoryKind.JDBC_DIALECT);
    }

    public boolean mayBeOneOf(Set<FactoryKind> wanted) {
        return !kindsKnown || !Collections.disjoint(kinds, wanted);
    }

    /** Whether a look-up could find both this and another factory. */
    public boolean collidesWith(FactoryClass other) {
        return identifier != null
                && identifier.equals(other.identifier)
                && service.equals(other.service)
                && !isDialect()
                && !Collections.disjoint(kinds, other.kinds);
    }

    public boolean serves(FactoryUse use) {
        if (identifier == null || !mayBeOneOf(use.kinds)) {
            return false;
        }
        return isDialect()
                ? use.identifier.startsWith(identifier) || identifier.startsWith(use.identifier)
                : identifier.equals(use.identifier);
    }
}
