package io.github.flinkpackaging.rules.linkage;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.RequestedVersion;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.Versions;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Bundled artifacts that are released together: each asks for the next in its own version. */
final class ArtifactFamily {
    final Set<Component> members = new LinkedHashSet<>();

    ArtifactFamily(Component member, List<RequestedVersion> requestedVersions) {
        members.add(member);
        int known;
        do {
            known = members.size();
            for (RequestedVersion requested : requestedVersions) {
                Component got = requested.got;
                if (got != null
                        && got.inJar
                        && isInStep(requested)
                        && (members.contains(got) || members.contains(requested.requester))) {
                    members.add(requested.requester);
                    members.add(got);
                }
            }
        } while (members.size() > known);
    }

    String key() {
        return members.stream()
                .map(Component::key)
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }

    /** A member takes a patch of one module only if that is its own, and no other member shares the line that sets it. */
    String versionOf(Component member, String release, List<RequestedVersion> requestedVersions) {
        boolean isAskedOfIt = requestedVersions.stream()
                .anyMatch(requested -> requested.got == member && requested.wanted.version.equals(release));
        SourceLocation line = member.dependency == null ? null : member.dependency.declaration.versionAt;
        boolean sharesLine =
                line != null && members.stream().anyMatch(other -> other != member && line.equals(other.versionAt()));
        if (member.coordinates.version.equals(release) || (isAskedOfIt && !sharesLine)) {
            return release;
        }
        return members.stream()
                .map(each -> Versions.releaseOf(release, each.coordinates.version))
                .min(Versions::compare)
                .orElseThrow();
    }

    /** What Maven would choose: the version that the nearest library asks for. Null where none would bring it. */
    static @Nullable String versionWithoutPin(Component member, List<RequestedVersion> requestedVersions) {
        return requestedVersions.stream()
                .filter(requested -> requested.got == member
                        && requested.isRequired
                        && !requested.requester.comesWith(member)
                        && !ExcludedDependency.isExcluded(requested))
                .min(Comparator.comparing(requested -> requested.requester.via().size()))
                .map(requested -> requested.wanted.version)
                .orElse(null);
    }

    static boolean hasOwnPin(Component member) {
        SourceLocation pin = member.dependency == null ? null : member.dependency.declaration.pinAt;
        return pin != null && !pin.isInRepository();
    }

    /** The members whose version the pom must set to move all these: the others follow the member that brings them. */
    static List<Component> leadersOf(Collection<Component> moving) {
        List<Component> leaders = new ArrayList<>();
        for (Component member : moving) {
            if (isPinned(member) || moving.stream().noneMatch(other -> other != member && member.comesWith(other))) {
                leaders.add(member);
            }
        }
        return leaders;
    }

    /** Whether the pom sets its version, and not Maven's choice of the nearest. */
    static boolean isPinned(Component component) {
        return component.dependency != null
                && (component.via().isEmpty() || component.dependency.declaration.versionAt != null);
    }

    private static boolean isInStep(RequestedVersion requested) {
        Coordinates requester = requested.requester.coordinates;
        return requester.version.equals(requested.wanted.version)
                && project(requester).equals(project(requested.wanted));
    }

    private static String project(Coordinates artifact) {
        return Names.firstSegments(Names.internal(artifact.group), 3);
    }
}
