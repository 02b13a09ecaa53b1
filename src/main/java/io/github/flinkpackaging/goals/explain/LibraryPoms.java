package io.github.flinkpackaging.goals.explain;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.RequestedVersion;
import io.github.flinkpackaging.analysis.inventory.EmbeddedPoms;
import io.github.flinkpackaging.analysis.inventory.Inventory;
import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.build.ArtifactRepository;
import io.github.flinkpackaging.model.build.PomDependency;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.read.archive.EntryReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What is known of a job's libraries: from its build where there is one, and else from the poms in its jar. */
final class LibraryPoms {
    private final List<Component> libraries;
    final ArtifactRepository repository;

    /** Null where the build tells where each class is from. */
    private final @Nullable EmbeddedPoms embedded;

    LibraryPoms(CheckRequest request, Inventory inventory, EntryReader entryReader) {
        if (request.repository == null) {
            embedded = new EmbeddedPoms(requireNonNull(inventory.job).root, entryReader);
            repository = embedded;
            libraries = embedded.artifacts().stream().map(Component::embedded).collect(Collectors.toList());
        } else {
            embedded = null;
            repository = request.repository;
            libraries = inventory.components();
            libraries.removeIf(component -> component.dependency == null || component.hasScope(Scope.TEST));
        }
    }

    /** What each library's own pom asks for, beside what the job has. */
    List<RequestedVersion> requestedVersions() {
        Map<String, Component> byKey = new HashMap<>();
        libraries.forEach(library -> byKey.put(library.key(), library));
        List<RequestedVersion> requests = new ArrayList<>();
        for (Component library : libraries) {
            for (PomDependency wanted : Objects.requireNonNullElse(
                    repository.requirementsOf(library.coordinates), List.<PomDependency>of())) {
                Component got = byKey.get(wanted.artifact.key());
                boolean isMet = got != null && got.coordinates.version.equals(wanted.artifact.version);
                requests.add(new RequestedVersion(library, null, wanted, got, isMet));
            }
        }
        return requests;
    }

    /** The chain of artifacts that seems to end with that of an entry of the jar; empty where none is inferred. */
    List<Coordinates> inferredPathTo(String entry) {
        return embedded == null ? List.of() : embedded.pathTo(entry);
    }
}
