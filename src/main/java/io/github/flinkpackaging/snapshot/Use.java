package io.github.flinkpackaging.snapshot;

import io.github.flinkpackaging.flink.FactoryKind;
import io.github.flinkpackaging.flink.FactoryRole;
import io.github.flinkpackaging.model.Place;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An identifier that the job asks Flink to look up. */
public final class Use {
    public final String identifier;
    public final FactoryRole role;

    /** A factory of any of these kinds will do. */
    public final Set<FactoryKind> kinds;

    /** Null for a use that the configuration states, or that every Table job has. */
    public final @Nullable Place place;

    /** Whether it is the format of a filesystem table, which Flink looks up in a way of its own. */
    public final boolean onFiles;

    public final Need need;

    public Use(String identifier, FactoryRole role, Set<FactoryKind> kinds, @Nullable Place place, Need need) {
        this.identifier = identifier;
        this.role = role;
        this.kinds = Set.copyOf(kinds);
        this.place = place;
        this.need = need;
        this.onFiles = kinds.contains(FactoryKind.FILESYSTEM_FORMAT) && role == FactoryRole.FORMAT;
    }

    public static Use of(String identifier, FactoryRole role, @Nullable Place place) {
        return new Use(identifier, role, role.kinds(), place, Need.SURE);
    }

    public String where() {
        if (place != null) {
            return place.toString();
        }
        return role == FactoryRole.PLANNER ? "TableEnvironment" : "requiredFactories";
    }
}
