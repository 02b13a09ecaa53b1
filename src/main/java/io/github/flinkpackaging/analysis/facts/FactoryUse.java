package io.github.flinkpackaging.analysis.facts;

import io.github.flinkpackaging.flink.FactoryKind;
import io.github.flinkpackaging.flink.FactoryRole;
import io.github.flinkpackaging.model.SourceLocation;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An identifier that the job asks Flink to look up. */
public final class FactoryUse {
    public final String identifier;
    public final FactoryRole role;

    /** A factory of any of these kinds will do. */
    public final Set<FactoryKind> kinds;

    /** Null for a use that the configuration states, or that every Table job has. */
    public final @Nullable SourceLocation location;

    /** Whether it is the format of a filesystem table, which Flink looks up in a way of its own. */
    public final boolean onFiles;

    public final Necessity necessity;

    public FactoryUse(
            String identifier,
            FactoryRole role,
            Set<FactoryKind> kinds,
            @Nullable SourceLocation location,
            Necessity necessity) {
        this.identifier = identifier;
        this.role = role;
        this.kinds = Set.copyOf(kinds);
        this.location = location;
        this.necessity = necessity;
        this.onFiles = kinds.contains(FactoryKind.FILESYSTEM_FORMAT) && role == FactoryRole.FORMAT;
    }

    public static FactoryUse of(String identifier, FactoryRole role, @Nullable SourceLocation location) {
        return new FactoryUse(identifier, role, role.kinds(), location, Necessity.SURE);
    }

    public String where() {
        if (location != null) {
            return location.toString();
        }
        return role == FactoryRole.PLANNER ? "TableEnvironment" : "requiredFactories";
    }
}
