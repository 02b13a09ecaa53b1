package io.github.flinkpackaging.analysis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.RequestedVersion;
import io.github.flinkpackaging.analysis.inventory.EmbeddedPoms;
import io.github.flinkpackaging.analysis.inventory.Inventory;
import io.github.flinkpackaging.analysis.inventory.OpenedArtifact;
import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.build.ArtifactRepository;
import io.github.flinkpackaging.read.archive.EntryReader;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The artifact that a class comes from: by the build where there is one, and otherwise by the poms inside the jar. */
final class ClassArtifacts {
    /** What the libraries' poms are read from; null where there is none. */
    final @Nullable ArtifactRepository repository;

    /** The libraries that only their poms in the jar show. */
    final Map<String, OpenedArtifact> embedded = new LinkedHashMap<>();

    private final Inventory inventory;
    private final CodeOwners codeOwners;
    private final @Nullable EmbeddedPoms poms;

    ClassArtifacts(Inventory inventory, CodeOwners codeOwners, CheckRequest request, EntryReader entryReader) {
        this.inventory = inventory;
        this.codeOwners = codeOwners;
        this.poms = request.project == null && inventory.job != null
                ? new EmbeddedPoms(inventory.job.root, entryReader)
                : null;
        this.repository = request.project == null ? poms : request.repository;
        if (poms != null) {
            for (Coordinates artifact : poms.artifacts()) {
                embedded.put(artifact.key(), new OpenedArtifact(Component.embedded(artifact), null));
            }
        }
    }

    @Nullable
    Component of(ResolvedClass type) {
        Component origin = inventory.origins.of(type);
        return origin == inventory.module.component && !codeOwners.isOwn(type.name) ? inJar(type.name) : origin;
    }

    /** Who has a class that its caller does not find. */
    @Nullable
    Component holderOf(String className) {
        Component holder = inventory.origins.holder(className);
        return holder == null && inventory.classPath.isInJob(className) ? inJar(className) : holder;
    }

    /** Whoever supplies the other classes of a missing class's package to a caller. */
    @Nullable
    Component neighbourOf(String className, ResolvedClass caller) {
        if (Names.isRelocated(className)) {
            return null;
        }
        Component neighbour = inventory.origins.ofPackage(className, caller.onCluster);
        boolean isInJar = poms != null
                && !caller.onCluster
                && requireNonNull(inventory.job).root.index().packages().contains(Names.packageOf(className));
        return neighbour == null && isInJar ? inJar(className) : neighbour;
    }

    /** Whether one published dependency brings both sides of a skew, so that its makers have tested it with these versions. */
    boolean isReleasedThatWay(RequestedVersion requested) {
        Component got = requested.got;
        if (got == null || !got.inJar || !requested.gotOtherVersion()) {
            return false;
        }
        if (poms != null) {
            return poms.comeTogether(codeOwners.anyOfModule(), requested.requester.coordinates, got.coordinates);
        }
        for (OpenedArtifact artifact : inventory.artifacts) {
            Component declared = artifact.component;
            if (isPublished(declared)
                    && declared.via().isEmpty()
                    && got != declared
                    && got.comesWith(declared)
                    && requested.requester.comesWith(declared)) {
                return !isManaged(got) && (requested.requester == declared || !isManaged(requested.requester));
            }
        }
        return false;
    }

    private boolean isPublished(Component component) {
        return component.dependency != null
                && !component.dependency.inReactor
                && !component.coordinates.group.equals(inventory.module.component.coordinates.group);
    }

    private static boolean isManaged(Component component) {
        return component.dependency != null && component.dependency.declaration.versionAt != null;
    }

    private Component inJar(String className) {
        Coordinates artifact = poms == null ? null : poms.artifactOf(className);
        return artifact == null ? inventory.module.component : requireNonNull(embedded.get(artifact.key())).component;
    }
}
