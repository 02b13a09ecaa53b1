package io.github.flinkpackaging.flink;

import io.github.flinkpackaging.model.Names;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds where a release has a class that another release had under another package. */
public final class MovedClasses {
    /** The Scala API mirrors the Java one, name for name, and did not become it. */
    private static final String SCALA_API = "/scala/";

    private final StockDistribution stock;
    private @Nullable Map<String, List<StockClass>> bySimpleName;

    public MovedClasses(StockDistribution stock) {
        this.stock = stock;
    }

    /** The public class of the same simple name that is most like it; null where none is its supertype or has half of its members. */
    public @Nullable String newNameOf(String className) {
        StockClass old = StockClasses.find(className, StockReleases.ALL);
        if (old == null || stock.mayHold(className)) {
            return null;
        }
        Set<String> oldMembers = publicMembers(old);
        return namesakes(className).stream()
                .filter(type -> isOfOneFamily(old, type)
                        && (old.supertypes.contains(type.name) || isAlike(oldMembers, publicMembers(type))))
                .max(Comparator.<StockClass>comparingInt(type -> shared(oldMembers, publicMembers(type)))
                        .thenComparingInt(type -> shared(segments(className), segments(type.name))))
                .map(type -> type.name)
                .orElse(null);
    }

    private List<StockClass> namesakes(String className) {
        if (bySimpleName == null) {
            bySimpleName = stock.classes().stream().collect(Collectors.groupingBy(type -> Names.simple(type.name)));
        }
        return bySimpleName.getOrDefault(Names.simple(className), List.of());
    }

    private static boolean isOfOneFamily(StockClass old, StockClass type) {
        return Modifier.isPublic(type.access)
                && Modifier.isInterface(old.access) == Modifier.isInterface(type.access)
                && Names.firstSegments(old.name, 3).equals(Names.firstSegments(type.name, 3))
                && old.name.contains(SCALA_API) == type.name.contains(SCALA_API)
                && StockDistribution.isShadedByFlink(old.name) == StockDistribution.isShadedByFlink(type.name);
    }

    private static boolean isAlike(Set<String> one, Set<String> other) {
        return 2 * shared(one, other) >= Math.max(one.size(), other.size());
    }

    private static Set<String> publicMembers(StockClass type) {
        return type.members().stream()
                .filter(member -> Modifier.isPublic(member.access))
                .map(member -> member.name)
                .collect(Collectors.toSet());
    }

    private static Set<String> segments(String className) {
        return new HashSet<>(Arrays.asList(className.split("/", -1)));
    }

    private static int shared(Set<String> one, Set<String> other) {
        return (int) one.stream().filter(other::contains).count();
    }
}
