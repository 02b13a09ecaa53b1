package io.github.flinkpackaging.goals.explain;

import io.github.flinkpackaging.analysis.inventory.EmbeddedPoms;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.build.ArtifactRepository;
import io.github.flinkpackaging.model.build.Project;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.read.archive.Archive;
import io.github.flinkpackaging.read.archive.EntryReader;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What is known of a job's libraries: from its build where there is one, and else from the poms in its jar. */
final class LibraryPoms {
    final List<Coordinates> libraries;
    final ArtifactRepository repository;

    /** Null where the build tells where each class is from. */
    private final @Nullable EmbeddedPoms embedded;

    LibraryPoms(@Nullable Project project, Archive jar, EntryReader damage) {
        if (project == null || project.repository == null) {
            embedded = new EmbeddedPoms(jar, damage);
            repository = embedded;
            libraries = embedded.artifacts();
        } else {
            embedded = null;
            repository = project.repository;
            libraries = project.dependencies.stream()
                    .filter(dependency -> dependency.scope != Scope.TEST)
                    .map(dependency -> dependency.coordinates)
                    .collect(Collectors.toList());
        }
    }

    /** The chain of artifacts that seems to end with that of an entry of the jar; empty where none is inferred. */
    List<Coordinates> inferredPathTo(String entry) {
        return embedded == null ? List.of() : embedded.pathTo(entry);
    }
}
