package io.github.flinkpackaging.analysis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.RequestedVersion;
import io.github.flinkpackaging.analysis.inventory.OpenedArtifact;
import io.github.flinkpackaging.analysis.inventory.ScanContext;
import io.github.flinkpackaging.flink.StockDistribution;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.NameSimilarity;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.build.ArtifactRepository;
import io.github.flinkpackaging.model.build.PomDependency;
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
final class ExpectedDependencies {
    private final @Nullable ArtifactRepository repository;
    private final ResolvedDependencies supplies;
    private final StockDistribution stock;
    private final ScanContext workspace;
    private final Map<String, Optional<List<PomDependency>>> poms = new HashMap<>();
    private final Map<String, Boolean> met = new HashMap<>();
    private final Map<Component, List<RequestedVersion>> byAsker = new LinkedHashMap<>();
    private final Map<String, Optional<ClassSource>> jars = new HashMap<>();

    ExpectedDependencies(
            @Nullable ArtifactRepository repository,
            ResolvedDependencies supplies,
            StockDistribution stock,
            ScanContext workspace) {
        this.repository = repository;
        this.supplies = supplies;
        this.stock = stock;
        this.workspace = workspace;
    }

    /** Its own dependencies and then theirs, each once: the nearest wins, as in Maven. */
    List<RequestedVersion> of(Component library) {
        List<RequestedVersion> asks = byAsker.get(library);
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
    List<RequestedVersion> declared() {
        List<RequestedVersion> direct = new ArrayList<>();
        for (OpenedArtifact part : supplies.dependencies()) {
            if (part.component.inJar && !part.isDistribution()) {
                direct.addAll(of(part.component));
            }
        }
        direct.removeIf(ask -> ask.parent != null);
        return direct;
    }

    /** The unmet ask that explains why an artifact is not as a library needs it. */
    @Nullable
    RequestedVersion forArtifact(Component caller, Coordinates artifact) {
        for (RequestedVersion ask : of(caller)) {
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
    RequestedVersion forMissingClass(Component caller, String className) {
        RequestedVersion likeliest = null;
        int best = 0;
        for (RequestedVersion ask : of(caller)) {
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

    private int affinity(RequestedVersion ask, String className) {
        OpenedArtifact got = supplies.dependency(ask.wanted);
        if (Names.isRelocated(className) || (got != null && got.source != null && !ask.gotOtherVersion())) {
            return 0;
        }
        int byNames = NameSimilarity.of(className, ask.wanted.group, ask.wanted.artifact);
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
    private static @Nullable RequestedVersion root(RequestedVersion ask) {
        if (ask.isMet) {
            return null;
        }
        RequestedVersion parent = ask.parent;
        return ask.got == null && parent != null && (parent.got == null || parent.gotOtherVersion()) && !parent.isMet
                ? root(parent)
                : ask;
    }

    private void collect(Component library, List<RequestedVersion> asks) {
        Set<String> seen = new HashSet<>(Set.of(library.key()));
        Map<RequestedVersion, List<PomDependency>> ways = new HashMap<>();
        List<PomDependency> way = makersWayTo(library);
        for (PomDependency requirement : requirementsOf(library.coordinates, null)) {
            add(library, null, requirement, way, seen, asks, ways);
        }
        for (int i = 0; i < asks.size(); i++) {
            RequestedVersion parent = asks.get(i);
            if (parent.isRequired && !stock.holds(parent.wanted)) {
                for (PomDependency requirement : requirementsOf(parent.wanted, parent.got)) {
                    if (requirement.isRequired) {
                        add(library, parent, requirement, requireNonNull(ways.get(parent)), seen, asks, ways);
                    }
                }
            }
        }
    }

    private void add(
            Component library,
            @Nullable RequestedVersion parent,
            PomDependency requirement,
            List<PomDependency> way,
            Set<String> seen,
            List<RequestedVersion> asks,
            Map<RequestedVersion, List<PomDependency>> ways) {
        OpenedArtifact got = supplies.dependency(requirement.artifact);
        for (PomDependency step : way) {
            if (step.excludes(requirement.artifact) && (got == null || !got.component.isPackaged())) {
                return;
            }
        }
        if (seen.add(requirement.artifact.key()) && (got != null || !supplies.holds(library, requirement.artifact))) {
            RequestedVersion ask = new RequestedVersion(
                    library, parent, requirement, got == null ? null : got.component, isMet(requirement));
            List<PomDependency> onward = new ArrayList<>(way);
            onward.add(requirement);
            ways.put(ask, onward);
            asks.add(ask);
        }
    }

    private boolean isMet(PomDependency requirement) {
        String key = requirement.artifact + " " + requirement.isRequired;
        Boolean known = met.get(key);
        if (known == null) {
            known = supplies.meet(requirement);
            met.put(key, known);
        }
        return known;
    }

    /** The declarations in other people's poms that bring a library. What those exclude, their makers do without. */
    private List<PomDependency> makersWayTo(Component library) {
        List<Coordinates> trail = new ArrayList<>(library.via());
        trail.add(library.coordinates);
        List<PomDependency> way = new ArrayList<>();
        for (int i = 1; i < trail.size(); i++) {
            OpenedArtifact maker = supplies.dependency(trail.get(i - 1));
            if (maker == null || requireNonNull(maker.component.dependency).inReactor) {
                continue;
            }
            for (PomDependency requirement : requirementsOf(trail.get(i - 1), null)) {
                if (requirement.artifact.key().equals(trail.get(i).key())) {
                    way.add(requirement);
                }
            }
        }
        return way;
    }

    /** Maven never fetches the pom of a version that is managed away, so that of the job's version stands in. */
    private List<PomDependency> requirementsOf(Coordinates artifact, @Nullable Component standIn) {
        Optional<List<PomDependency>> known = poms.get(artifact.toString());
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
