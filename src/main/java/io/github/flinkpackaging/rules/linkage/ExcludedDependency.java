package io.github.flinkpackaging.rules.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.RequestedVersion;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Wildcard;
import io.github.flinkpackaging.model.build.Dependency;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A library needs an artifact that its pom asks for, and that is not among the job's dependencies. */
final class ExcludedDependency extends LinkageCause {
    private final RequestedVersion requested;

    /** For each declared dependency that would bring it, the exclusion that keeps it out. Empty where none is seen. */
    private final Map<Component, String> exclusions = new LinkedHashMap<>();

    ExcludedDependency(List<LinkageProblem> problems, Snapshot snapshot) {
        super(
                "excluded",
                problems,
                declarationOf(requireNonNull(problems.get(0).context.requested).requester, snapshot));
        this.requested = requireNonNull(first.context.requested);
        for (RequestedVersion other : snapshot.links.requestedVersions) {
            String exclusion =
                    other.isRequired && other.wanted.key().equals(requested.wanted.key()) ? exclusionOf(other) : null;
            if (exclusion != null) {
                exclusions.put(declarationOf(other.requester, snapshot), exclusion);
            }
        }
    }

    static @Nullable String keyOf(LinkageProblem problem) {
        RequestedVersion requested = problem.context.requested;
        if (requested == null
                || (requested.got != null && !requested.got.hasScope(Scope.TEST))
                || !problem.kind.lacksClass()) {
            return null;
        }
        String exclusion = exclusionOf(requested);
        return exclusion == null ? requested.wanted.key() : exclusion;
    }

    /** The artifacts that the job needs and the exclusion keeps out. */
    private List<Coordinates> wanted() {
        Map<String, Coordinates> wanted = new LinkedHashMap<>();
        for (LinkageProblem problem : problems()) {
            Coordinates artifact = requireNonNull(problem.context.requested).wanted;
            if (problem.isFatal() || !first.isFatal()) {
                wanted.putIfAbsent(artifact.key(), artifact);
            }
        }
        return new ArrayList<>(wanted.values());
    }

    static boolean isExcluded(RequestedVersion requested) {
        return exclusionOf(requested) != null;
    }

    private static @Nullable String exclusionOf(RequestedVersion requested) {
        Dependency requester = requested.requester.dependency;
        if (requester == null) {
            return null;
        }
        return requester.declaration.exclusions.stream()
                .filter(exclusion -> Wildcard.matches(exclusion, requested.wanted.key()))
                .findFirst()
                .orElse(null);
    }

    @Override
    void explain(Finding.Builder finding, Snapshot snapshot) {
        Coordinates wanted = requested.wanted;
        finding.about(wanted.key());
        if (exclusions.isEmpty()) {
            finding.line("It belongs to " + wanted.key() + ", which was left out. "
                    + LinkageWording.notFoundAnywhere(snapshot) + ".");
        } else {
            finding.line(LinkageWording.notFoundAnywhere(snapshot) + ": the pom excludes " + wanted.key() + ".");
        }
        finding.line("Asked for: " + LinkageWording.dependencyPathOf(requested));
        List<Edit> removals = new ArrayList<>();
        exclusions.forEach((declared, exclusion) -> removals.add(new Edit.RemoveExclusion(declared, exclusion)));
        // A wildcard keeps out other artifacts too, and somebody meant it to.
        if (!removals.isEmpty()
                && exclusions.values().stream().noneMatch(exclusion -> exclusion.matches(".*:.*\\*.*"))) {
            finding.fix(Fix.sure(removals));
        }
        List<Edit> additions = new ArrayList<>();
        for (Coordinates artifact : wanted()) {
            additions.add(
                    artifact.version.isEmpty()
                            ? new Edit.ByHand("bundle " + artifact.key())
                            : new Edit.AddDependency(artifact, Scope.COMPILE));
        }
        finding.fix(Fix.sure(additions));
    }
}
