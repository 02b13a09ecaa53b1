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
import io.github.flinkpackaging.model.build.Dependency;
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
    private final ResolvedDependencies resolved;
    private final StockDistribution stock;
    private final ScanContext scanContext;
    private final Map<String, Optional<List<PomDependency>>> poms = new HashMap<>();
    private final Map<String, Boolean> met = new HashMap<>();
    private final Map<Component, List<RequestedVersion>> byRequester = new LinkedHashMap<>();
    private final Map<String, Optional<ClassSource>> jars = new HashMap<>();
    private @Nullable Map<RequestedVersion, ClassSource> excludedJars;

    ExpectedDependencies(
            @Nullable ArtifactRepository repository,
            ResolvedDependencies resolved,
            StockDistribution stock,
            ScanContext scanContext) {
        this.repository = repository;
        this.resolved = resolved;
        this.stock = stock;
        this.scanContext = scanContext;
    }

    /** Its own dependencies and then theirs, each once: the nearest wins, as in Maven. */
    List<RequestedVersion> of(Component library) {
        List<RequestedVersion> requestedVersions = byRequester.get(library);
        if (requestedVersions == null) {
            requestedVersions = new ArrayList<>();
            if (repository != null && resolved.dependency(library.coordinates) != null) {
                collect(library, requestedVersions);
            }
            byRequester.put(library, requestedVersions);
        }
        return requestedVersions;
    }

    /** What the poms of the bundled libraries declare themselves. */
    List<RequestedVersion> declared() {
        List<RequestedVersion> direct = new ArrayList<>();
        for (OpenedArtifact artifact : resolved.dependencies()) {
            if (artifact.component.inJar && !artifact.isDistribution()) {
                direct.addAll(of(artifact.component));
            }
        }
        direct.removeIf(requested -> requested.parent != null);
        return direct;
    }

    /** The jars, where they are at hand, of what the bundled libraries require and the job has left out. */
    Map<RequestedVersion, ClassSource> excluded() {
        if (excludedJars == null) {
            excludedJars = findExcluded();
        }
        return excludedJars;
    }

    /** What another library asks for, and a caller has counted on without asking. */
    @Nullable
    RequestedVersion forExcludedClass(String className) {
        for (Map.Entry<RequestedVersion, ClassSource> jar : excluded().entrySet()) {
            if (jar.getValue().has(className)) {
                return jar.getKey();
            }
        }
        return null;
    }

    private Map<RequestedVersion, ClassSource> findExcluded() {
        Map<RequestedVersion, ClassSource> excluded = new LinkedHashMap<>();
        for (OpenedArtifact library : resolved.dependencies()) {
            Dependency dependency = library.component.dependency;
            boolean mayExclude =
                    dependency != null && library.component.inJar && !dependency.declaration.exclusions.isEmpty();
            for (RequestedVersion requested : mayExclude ? of(library.component) : List.<RequestedVersion>of()) {
                boolean isLeftOut =
                        requested.parent == null && requested.isRequired && requested.got == null && !requested.isMet;
                ClassSource jar = isLeftOut ? jarOf(requested.wanted) : null;
                if (jar != null) {
                    excluded.put(requested, jar);
                }
            }
        }
        return excluded;
    }

    /** The unmet ask that explains why an artifact is not as a library needs it. */
    @Nullable
    RequestedVersion forArtifact(Component caller, Coordinates artifact) {
        for (RequestedVersion requested : of(caller)) {
            if (requested.wanted.artifact.equals(artifact.artifact)
                    && (artifact.group.isEmpty() || requested.wanted.group.equals(artifact.group))) {
                return root(requested);
            }
        }
        return null;
    }

    /**
     * The unmet ask for the artifact that a class belongs to, which no dependency of the job has. The wanted jar tells
     * where it is available, and otherwise the names do.
     */
    @Nullable
    RequestedVersion forMissingClass(Component caller, String className) {
        RequestedVersion likeliest = null;
        int best = 0;
        for (RequestedVersion requested : of(caller)) {
            if (requested.isMet && (requested.isRequired || requested.got != null)) {
                continue;
            }
            ClassSource jar = requested.isMet ? null : jarOf(requested.wanted);
            if (jar != null && jar.has(className)) {
                return root(requested);
            }
            int similarity = jar == null ? similarity(requested, className) : 0;
            if (similarity > best) {
                best = similarity;
                likeliest = requested;
            }
        }
        return likeliest == null ? null : root(likeliest);
    }

    /** Whether a caller's pom says that it can do without the artifact of a class. */
    boolean isOptional(Component caller, String className) {
        for (RequestedVersion requested : of(caller)) {
            OpenedArtifact got = requested.isOptional ? resolved.dependency(requested.wanted) : null;
            if (got != null ? got.has(className) : requested.isOptional && similarity(requested, className) > 0) {
                return true;
            }
        }
        return false;
    }

    private int similarity(RequestedVersion requested, String className) {
        OpenedArtifact got = resolved.dependency(requested.wanted);
        if (Names.isRelocated(className) || (got != null && got.source != null && !requested.gotOtherVersion())) {
            return 0;
        }
        int byNames = NameSimilarity.of(className, requested.wanted.group, requested.wanted.artifact);
        if (got == null || got.source == null) {
            return byNames;
        }
        // Another version has the class's package or one beside it. Names alone would give Hive's classes to Hadoop.
        Set<String> packages = got.source.archive.index().packages();
        String home = Names.packageOf(className);
        if (packages.contains(home)) {
            return Integer.MAX_VALUE;
        }
        String parent = Names.packageOf(home) + "/";
        return byNames > 0 && packages.stream().anyMatch(name -> (name + "/").startsWith(parent)) ? byNames : 0;
    }

    /** What is absent may be so only because what brings it is absent, or is of another version. */
    private static @Nullable RequestedVersion root(RequestedVersion requested) {
        if (requested.isMet) {
            return null;
        }
        RequestedVersion parent = requested.parent;
        return requested.got == null
                        && parent != null
                        && (parent.got == null || parent.gotOtherVersion())
                        && !parent.isMet
                ? root(parent)
                : requested;
    }

    private void collect(Component library, List<RequestedVersion> requestedVersions) {
        Set<String> seen = new HashSet<>(Set.of(library.key()));
        Map<RequestedVersion, List<PomDependency>> ways = new HashMap<>();
        List<PomDependency> way = makersWayTo(library);
        for (PomDependency requirement : requirementsOf(library.coordinates, null)) {
            add(library, null, requirement, way, seen, requestedVersions, ways);
        }
        for (int i = 0; i < requestedVersions.size(); i++) {
            RequestedVersion parent = requestedVersions.get(i);
            if (parent.isRequired && !stock.holds(parent.wanted)) {
                for (PomDependency requirement : requirementsOf(parent.wanted, parent.got)) {
                    if (requirement.isRequired) {
                        add(
                                library,
                                parent,
                                requirement,
                                requireNonNull(ways.get(parent)),
                                seen,
                                requestedVersions,
                                ways);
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
            List<RequestedVersion> requestedVersions,
            Map<RequestedVersion, List<PomDependency>> ways) {
        OpenedArtifact got = resolved.dependency(requirement.artifact);
        for (PomDependency step : way) {
            if (step.excludes(requirement.artifact) && (got == null || !got.component.isPackaged())) {
                return;
            }
        }
        if (seen.add(requirement.artifact.key()) && (got != null || !resolved.holds(library, requirement.artifact))) {
            RequestedVersion requested = new RequestedVersion(
                    library, parent, requirement, got == null ? null : got.component, isMet(requirement));
            List<PomDependency> onward = new ArrayList<>(way);
            onward.add(requirement);
            ways.put(requested, onward);
            requestedVersions.add(requested);
        }
    }

    private boolean isMet(PomDependency requirement) {
        String key = requirement.artifact + " " + requirement.isRequired;
        Boolean known = met.get(key);
        if (known == null) {
            known = resolved.meet(requirement);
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
            OpenedArtifact maker = resolved.dependency(trail.get(i - 1));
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
                                .map(file -> scanContext.open(file, false)))
                .orElse(null);
    }
}
