package io.github.flinkpackaging.analysis.inventory;

import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.NameSimilarity;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.build.ArtifactRepository;
import io.github.flinkpackaging.model.build.PomDependency;
import io.github.flinkpackaging.read.archive.Archive;
import io.github.flinkpackaging.read.archive.ArchiveIndex;
import io.github.flinkpackaging.read.archive.EntryReader;
import io.github.flinkpackaging.read.archive.SizeLimit;
import io.github.flinkpackaging.read.pom.StandalonePom;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What the poms inside a jar tell, where there is no build to ask. Not every library carries one, and none lists its
 * classes, so everything here is an inference.
 */
public final class EmbeddedPoms implements ArtifactRepository {
    private static final Pattern POM = Pattern.compile("META-INF/maven/[^/]+/[^/]+/pom\\.xml");

    private final Map<String, StandalonePom> byArtifact = new LinkedHashMap<>();
    private final Map<String, Coordinates> byPackage = new HashMap<>();
    private final Map<String, List<Coordinates>> paths = new HashMap<>();

    /** A packager copies one jar after another, so a class belongs to the pom before it or after it, if to any. */
    public EmbeddedPoms(Archive jar, EntryReader entryReader) {
        List<String> entries = new ArrayList<>();
        jar.forEachName(entries::add);
        Set<String> packagesSincePom = new HashSet<>();
        Coordinates previous = null;
        for (String entry : entries) {
            StandalonePom pom = POM.matcher(entry).matches()
                    ? entryReader
                            .read(jar, entry, SizeLimit.MANIFEST)
                            .map(StandalonePom::parse)
                            .orElse(null)
                    : null;
            if (pom != null) {
                byArtifact.put(pom.coordinates.key(), pom);
                packagesSincePom.forEach(name -> offer(name, pom.coordinates));
                // A pom that follows its own classes ends its jar.
                boolean endsItsJar = packagesSincePom.stream().anyMatch(name -> byPackage.get(name) == pom.coordinates);
                previous = endsItsJar ? null : pom.coordinates;
                packagesSincePom.clear();
            } else if (ArchiveIndex.className(entry) != null
                    && packagesSincePom.add(Names.packageOf(entry))
                    && previous != null) {
                offer(Names.packageOf(entry), previous);
            }
        }
    }

    private void offer(String packageName, Coordinates artifact) {
        Coordinates known = byPackage.get(packageName);
        if (similarity(packageName, artifact) > (known == null ? 0 : similarity(packageName, known))) {
            byPackage.put(packageName, artifact);
        }
    }

    private static int similarity(String packageName, Coordinates artifact) {
        return NameSimilarity.of(packageName + "/", artifact.group, artifact.artifact);
    }

    public @Nullable Coordinates artifactOf(String className) {
        return byPackage.get(Names.packageOf(className));
    }

    public List<Coordinates> artifacts() {
        return byArtifact.values().stream().map(pom -> pom.coordinates).collect(Collectors.toList());
    }

    /** A chain of poms, each asking for the next, that ends with an entry's artifact; empty where that is not known. */
    public List<Coordinates> pathTo(String entry) {
        return paths.computeIfAbsent(Names.packageOf(entry), this::pathToPackage);
    }

    private List<Coordinates> pathToPackage(String name) {
        List<Coordinates> path = new ArrayList<>();
        for (Coordinates step = byPackage.get(name); step != null; step = requesterOf(step, path)) {
            path.add(0, step);
        }
        return path;
    }

    private @Nullable Coordinates requesterOf(Coordinates artifact, List<Coordinates> except) {
        return byArtifact.values().stream()
                .filter(pom -> !except.contains(pom.coordinates))
                .filter(pom -> pom.requirements.stream()
                        .anyMatch(each -> each.isRequired && each.artifact.key().equals(artifact.key())))
                .map(pom -> pom.coordinates)
                .findFirst()
                .orElse(null);
    }

    /** Whether the job's own pom shows that it gets an artifact only from dependencies which bring the requester too. */
    public boolean comeTogether(String jobClass, Coordinates requester, Coordinates artifact) {
        Coordinates job = artifactOf(jobClass);
        StandalonePom pom = job == null ? null : byArtifact.get(job.key());
        if (pom == null || pom.mayManageVersions) {
            return false;
        }
        List<Set<String>> trees = pom.requirements.stream()
                .filter(declared -> declared.isRequired)
                .map(declared -> treeOf(declared.artifact.key(), new HashSet<>()))
                .filter(tree -> tree.contains(artifact.key()))
                .collect(Collectors.toList());
        return !trees.isEmpty() && trees.stream().allMatch(tree -> tree.contains(requester.key()));
    }

    private Set<String> treeOf(String key, Set<String> tree) {
        StandalonePom pom = tree.add(key) ? byArtifact.get(key) : null;
        for (PomDependency requirement : pom == null ? List.<PomDependency>of() : pom.requirements) {
            if (requirement.isRequired) {
                treeOf(requirement.artifact.key(), tree);
            }
        }
        return tree;
    }

    @Override
    public @Nullable List<PomDependency> requirementsOf(Coordinates artifact) {
        StandalonePom pom = byArtifact.get(artifact.key());
        return pom == null ? null : pom.requirements;
    }

    @Override
    public @Nullable Path jarOf(Coordinates artifact) {
        return null;
    }
}
