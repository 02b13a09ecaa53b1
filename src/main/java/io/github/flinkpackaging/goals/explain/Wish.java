package io.github.flinkpackaging.goals.explain;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.NameSimilarity;
import io.github.flinkpackaging.model.build.ArtifactRepository;
import io.github.flinkpackaging.model.build.PomDependency;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A version of an artifact that a library's pom asks for, beside the one that the job has. */
public final class Wish {
    public final Coordinates asker;
    public final PomDependency wanted;

    /** Null where none of the job's known libraries is that artifact. */
    public final @Nullable Coordinates got;

    private Wish(Coordinates asker, PomDependency wanted, @Nullable Coordinates got) {
        this.asker = asker;
        this.wanted = wanted;
        this.got = got;
    }

    static List<Wish> of(List<Coordinates> libraries, ArtifactRepository repository) {
        Map<String, Coordinates> byKey = new HashMap<>();
        libraries.forEach(library -> byKey.put(library.key(), library));
        List<Wish> wishes = new ArrayList<>();
        for (Coordinates asker : libraries) {
            List<PomDependency> declared = repository.requirementsOf(asker);
            if (declared != null) {
                declared.forEach(wanted -> wishes.add(new Wish(asker, wanted, byKey.get(wanted.artifact.key()))));
            }
        }
        return wishes;
    }

    /**
     * The wishes for the artifact whose name is most like a class's. Maven does not fetch a jar that lost or is excluded,
     * so for a class that is nowhere the names have to tell.
     */
    static List<Wish> likeliestFor(String className, List<Wish> wishes) {
        SortedMap<Integer, List<Wish>> byAffinity = wishes.stream()
                .collect(Collectors.groupingBy(
                        wish -> NameSimilarity.of(className, wish.wanted.artifact.group, wish.wanted.artifact.artifact),
                        TreeMap::new,
                        Collectors.toList()));
        byAffinity.remove(0);
        return byAffinity.isEmpty() ? List.of() : requireNonNull(byAffinity.get(byAffinity.lastKey()));
    }
}
