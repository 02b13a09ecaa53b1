package io.github.flinkpackaging.explain;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.classpath.ClassSource;
import io.github.flinkpackaging.inventory.Workspace;
import io.github.flinkpackaging.model.Affinity;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.request.Dependency;
import io.github.flinkpackaging.request.Project;
import io.github.flinkpackaging.request.Repository;
import io.github.flinkpackaging.request.Requirement;
import io.github.flinkpackaging.request.Scope;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A version of an artifact that a library's pom asks for, beside the one that the job has. */
public final class Wish {
    public final Coordinates asker;
    public final Requirement wanted;

    /** Null where no dependency of the job is that artifact. */
    public final @Nullable Coordinates got;

    private Wish(Coordinates asker, Requirement wanted, @Nullable Coordinates got) {
        this.asker = asker;
        this.wanted = wanted;
        this.got = got;
    }

    /** The wishes for an artifact that has a class, in the job's version or in the one that was asked for. Maven does not fetch a jar that lost or is excluded, so where none is at hand the names have to tell. */
    static List<Wish> concerning(String className, List<Copy> copies, Project project, Workspace workspace) {
        Repository repository = project.repository;
        if (repository == null) {
            return List.of();
        }
        Set<String> holders = copies.stream().map(copy -> copy.origin.key()).collect(Collectors.toSet());
        List<Wish> wishes = new ArrayList<>();
        SortedMap<Integer, List<Wish>> guesses = new TreeMap<>();
        for (Wish wish : all(project, repository)) {
            Coordinates artifact = wish.wanted.artifact;
            Path jar = repository.jarOf(artifact);
            if (holders.contains(artifact.key()) || (jar != null && holds(workspace.open(jar, false), className))) {
                wishes.add(wish);
            } else if (jar == null && copies.isEmpty()) {
                guesses.computeIfAbsent(
                                Affinity.of(className, artifact.group, artifact.artifact), score -> new ArrayList<>())
                        .add(wish);
            }
        }
        guesses.remove(0);
        return wishes.isEmpty() && !guesses.isEmpty() ? requireNonNull(guesses.get(guesses.lastKey())) : wishes;
    }

    private static List<Wish> all(Project project, Repository repository) {
        Map<String, Coordinates> resolved = new HashMap<>();
        project.dependencies.forEach(dependency -> resolved.put(dependency.coordinates.key(), dependency.coordinates));
        List<Wish> wishes = new ArrayList<>();
        for (Dependency asker : project.dependencies) {
            List<Requirement> declared =
                    asker.scope == Scope.TEST ? null : repository.requirementsOf(asker.coordinates);
            if (declared != null) {
                declared.forEach(
                        wanted -> wishes.add(new Wish(asker.coordinates, wanted, resolved.get(wanted.artifact.key()))));
            }
        }
        return wishes;
    }

    private static boolean holds(@Nullable ClassSource jar, String className) {
        return jar != null && jar.has(className);
    }
}
