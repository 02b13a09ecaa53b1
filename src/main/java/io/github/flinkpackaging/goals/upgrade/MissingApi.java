package io.github.flinkpackaging.goals.upgrade;

import io.github.flinkpackaging.analysis.linkage.BrokenLink;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.SourceLocation;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** One class or member that code needs and the new Flink lacks, with every place that needs it. */
public final class MissingApi {
    public final BreakKind kind;

    /** An internal name, as are the others. */
    public final String className;

    /** Both are empty where the class itself is the trouble. */
    public final String member;

    public final String descriptor;

    /** The class of a connector that is used, where that is what extends the missing class. */
    public final @Nullable String through;

    /** The new names of the class, or of the types in the member's descriptor, that only moved. */
    public final Map<String, String> moved;

    /** The descriptors that members of this name have in the new Flink. */
    public final List<String> alternatives;

    private final SortedSet<SourceLocation> locations =
            new TreeSet<>(Comparator.<SourceLocation, String>comparing(location -> location.path)
                    .thenComparingInt(location -> location.line));

    MissingApi(BrokenLink link, @Nullable String through, Map<String, String> moved, List<String> alternatives) {
        this.kind = link.kind;
        this.className = link.target.name;
        this.member = link.member;
        this.descriptor = link.descriptor;
        this.through = through;
        this.moved = moved;
        this.alternatives = alternatives;
    }

    /** A file with no line says nothing beside one of its lines. */
    void add(SourceLocation location) {
        if (location.line > 0) {
            locations.remove(SourceLocation.inSource(location.path, 0));
            locations.add(location);
        } else if (locations.stream().noneMatch(known -> known.path.equals(location.path))) {
            locations.add(location);
        }
    }

    public SortedSet<SourceLocation> locations() {
        return Collections.unmodifiableSortedSet(locations);
    }
}
