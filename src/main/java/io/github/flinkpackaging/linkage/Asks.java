package io.github.flinkpackaging.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.classpath.ClassSource;
import io.github.flinkpackaging.flink.Distribution;
import io.github.flinkpackaging.inventory.Part;
import io.github.flinkpackaging.inventory.Workspace;
import io.github.flinkpackaging.model.Affinity;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.request.Repository;
import io.github.flinkpackaging.request.Requirement;
import io.github.flinkpackaging.snapshot.Ask;
import io.github.flinkpackaging.snapshot.Component;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What each library would get if it stood alone, by its pom, beside what it got. */
final class Asks {
    private final @Nullable Repository repository;
    private final Supplies supplies;
    private final Distribution stock;
    private final Workspace workspace;
    private final Map<String, Optional<List<Requirement>>> poms = new HashMap<>();
    private final Map<String, Boolean> met = new HashMap<>();
    private final Map<Component, List<Ask>> byAsker = new LinkedHashMap<>();
    private final Map<String, Optional<ClassSource>> jars = new HashMap<>();

    Asks(@Nullable Repository repository, Supplies supplies, Distribution stock, Workspace workspace) {
        this.repository = repository;
        this.supplies = supplies;
        this.stock = stock;
        this.workspace = workspace;
    }

    /** Its own dependencies and then theirs, each once: the nearest wins, as in Maven. */
    List<Ask> of(Component library) {
        List<Ask> asks = byAsker.get(library);
        if (asks == null) {
            asks = new ArrayList<>();
            if (repository != null && supplies.dependency(library.coordinates) != null) {
                collect(library, asks);
            }
            byAsker.put(library, asks);
        }
        return asks;
    }

    /** What the poms of the bundled libraries declare themselves. */
    List<Ask> declared() {
        List<Ask> direct = new ArrayList<>();
        for (Part part : supplies.dependencies()) {
            if (part.component.inJar && !part.isDistribution()) {
                direct.addAll(of(part.component));
            }
        }
        direct.removeIf(ask -> ask.parent != null);
        return direct;
    }

    /** The unmet ask that explains why an artifact is not as a library needs it. */
    @Nullable
    Ask forArtifact(Component caller, Coordinates artifact) {
        for (Ask ask : of(caller)) {
            if (ask.wanted.artifact.equals(artifact.artifact)
                    && (artifact.group.isEmpty() || ask.wanted.group.equals(artifact.group))) {
                return root(ask);
            }
        }
        return null;
    }

    /**
     * The unmet ask for the artifact that a class belongs to, which no dependency of the job has. The wanted jar tells
     * where it is at hand, and otherwise the names do.
     */
    @Nullable
    Ask forMissingClass(Component caller, String className) {
        Ask likeliest = null;
        int best = 0;
        for (Ask ask : of(caller)) {
            if (ask.isMet && (ask.isRequired || ask.got != null)) {
                continue;
            }
            ClassSource jar = ask.isMet ? null : jarOf(ask.wanted);
            if (jar != null && jar.has(className)) {
                return root(ask);
            }
            int affinity = jar == null ? affinity(ask, className) : 0;
            if (affinity > best) {
                best = affinity;
                likeliest = ask;
            }
        }
        return likeliest == null ? null : root(likeliest);
    }

    private int affinity(Ask ask, String className) {
        Part got = supplies.dependency(ask.wanted);
        if (Names.isRelocated(className) || (got != null && got.source != null && !ask.gotOtherVersion())) {
            return 0;
        }
        int byNames = Affinity.of(className, ask.wanted.group, ask.wanted.artifact);
        if (got == null || got.source == null) {
            return byNames;
        }
        // Another version has the class's package or one beside it. Names alone would give Hive's classes to Hadoop.
        Set<String> packages = got.source.archive.listing().packages();
        String home = Names.packageOf(className);
        if (packages.contains(home)) {
            return Integer.MAX_VALUE;
        }
        String parent = Names.packageOf(home) + "/";
        return packages.stream().anyMatch(name -> (name + "/").startsWith(parent)) ? byNames : 0;
    }

    /** What is absent may be so only because what brings it is absent, or is of another version. */
    private static @Nullable Ask root(Ask ask) {
        if (ask.isMet) {
            return null;
        }
        Ask parent = ask.parent;
        return ask.got == null && parent != null && (parent.got == null || parent.gotOtherVersion()) && !parent.isMet
                ? root(parent)
                : ask;
    }

    private void collect(Component library, List<Ask> asks) {
        Set<String> seen = new HashSet<>(Set.of(library.key()));
        Map<Ask, List<Requirement>> ways = new HashMap<>();
        List<Requirement> way = makersWayTo(library);
        for (Requirement requirement : requirementsOf(library.coordinates, null)) {
            add(library, null, requirement, way, seen, asks, ways);
        }
        for (int i = 0; i < asks.size(); i++) {
            Ask parent = asks.get(i);
            if (parent.isRequired && !stock.holds(parent.wanted)) {
                for (Requirement requirement : requirementsOf(parent.wanted, parent.got)) {
                    if (requirement.isRequired) {
                        add(library, parent, requirement, requireNonNull(ways.get(parent)), seen, asks, ways);
                    }
                }
            }
        }
    }

    private void add(
            Component library,
            @Nullable Ask parent,
            Requirement requirement,
            List<Requirement> way,
            Set<String> seen,
            List<Ask> asks,
            Map<Ask, List<Requirement>> ways) {
        Part got = supplies.dependency(requirement.artifact);
        for (Requirement step : way) {
            if (step.excludes(requirement.artifact) && (got == null || !got.component.isPackaged())) {
                return;
            }
        }
        if (seen.add(requirement.artifact.key()) && (got != null || !supplies.holds(library, requirement.artifact))) {
            Ask ask = new Ask(library, parent, requirement, got == null ? null : got.component, isMet(requirement));
            List<Requirement> onward = new ArrayList<>(way);
            onward.add(requirement);
            ways.put(ask, onward);
            asks.add(ask);
        }
    }

    private boolean isMet(Requirement requirement) {
        String key = requirement.artifact + " " + requirement.isRequired;
        Boolean known = met.get(key);
        if (known == null) {
            known = supplies.meet(requirement);
            met.put(key, known);
        }
        return known;
    }

    /** The declarations in other people's poms that bring a library. What those exclude, their makers do without. */
    private List<Requirement> makersWayTo(Component library) {
        List<Coordinates> trail = new ArrayList<>(library.via());
        trail.add(library.coordinates);
        List<Requirement> way = new ArrayList<>();
        for (int i = 1; i < trail.size(); i++) {
            Part maker = supplies.dependency(trail.get(i - 1));
            if (maker == null || requireNonNull(maker.component.dependency).inReactor) {
                continue;
            }
            for (Requirement requirement : requirementsOf(trail.get(i - 1), null)) {
                if (requirement.artifact.key().equals(trail.get(i).key())) {
                    way.add(requirement);
                }
            }
        }
        return way;
    }

    /** Maven never fetches the pom of a version that is managed away, so that of the job's version stands in. */
    private List<Requirement> requirementsOf(Coordinates artifact, @Nullable Component standIn) {
        Optional<List<Requirement>> known = poms.get(artifact.toString());
        if (known == null) {
            known = Optional.ofNullable(requireNonNull(repository).requirementsOf(artifact));
            poms.put(artifact.toString(), known);
        }
        return known.isPresent() || standIn == null
                ? known.orElse(List.of())
                : requirementsOf(standIn.coordinates, null);
    }

    private @Nullable ClassSource jarOf(Coordinates artifact) {
        return jars.computeIfAbsent(
                        artifact.toString(),
                        key -> Optional.ofNullable(requireNonNull(repository).jarOf(artifact))
                                .map(file -> workspace.open(file, false)))
                .orElse(null);
    }
}
