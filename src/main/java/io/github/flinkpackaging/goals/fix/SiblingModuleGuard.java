package io.github.flinkpackaging.goals.fix;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.goals.fix.pom.UneditableException;
import io.github.flinkpackaging.model.build.Dependency;
import io.github.flinkpackaging.rules.finding.Finding;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.Predicate;

/** Guards the other modules of a build against an edit to a pom that they share with a job. */
final class SiblingModuleGuard {
    private final FixPreview job;
    private final List<FixPreview> build;

    /** The modules that a pom lists and this build does not have, such as those of an inactive profile. */
    private final SortedSet<Path> unseen;

    SiblingModuleGuard(FixPreview job, List<FixPreview> build, SortedSet<Path> unseen) {
        this.unseen = unseen;
        this.job = job;
        this.build = build;
    }

    /** Takes the poms that differ between the two states. */
    void requireUnharmed(Set<Path> changed, Map<Path, byte[]> before, Map<Path, byte[]> after) throws IOException {
        // What depends on a job takes its dependencies as they come, and there is no narrower place for the edit.
        boolean isShared = !changed.equals(Set.of(job.module.model().pom()));
        if (isShared && !unseen.isEmpty()) {
            throw new UneditableException("it may change "
                    + requireNonNull(unseen.first().getParent()).getFileName()
                    + ", a module that this build leaves out");
        }
        for (FixPreview other : build) {
            if (other != job && other.reads(changed)) {
                other.requireCompilable(before, after);
                boolean isBetterOff = compareFindings(other, before, after);
                if (isShared && !isBetterOff) {
                    requireSameDependencies(other, before, after);
                }
            }
        }
    }

    /** Objects to a new finding, and returns whether one is fixed. */
    private static boolean compareFindings(FixPreview other, Map<Path, byte[]> before, Map<Path, byte[]> after)
            throws IOException {
        List<Finding> known = other.findings(before, Set.of());
        List<Finding> expected = other.findings(after, Set.of());
        List<Finding> added = FixPreview.added(known, expected);
        if (!added.isEmpty()) {
            throw new UneditableException(
                    "it would give " + other.module.name() + " the finding " + AppliedFix.nameOf(added.get(0)));
        }
        return expected.size() < known.size();
    }

    private void requireSameDependencies(FixPreview other, Map<Path, byte[]> before, Map<Path, byte[]> after)
            throws IOException {
        Map<String, Dependency> old = byKey(other.dependencies(before));
        Map<String, Dependency> edited = byKey(other.dependencies(after));
        if (other.module.isJob()) {
            // The check sees what another version of a library breaks, but not which Flink the job was meant for.
            requireSame(
                    other,
                    old,
                    edited,
                    dependency -> dependency.coordinates.key().contains("flink"));
        } else if (!job.reads(Set.of(other.module.model().pom()))) {
            // A library or parent of the job has been tried as a part of it. Of anything else, nothing is known.
            requireSame(other, old, edited, any -> true);
        }
    }

    /** Holds a module to its dependencies and their scopes, and to the versions of those that must keep theirs. */
    private static void requireSame(
            FixPreview other,
            Map<String, Dependency> old,
            Map<String, Dependency> edited,
            Predicate<Dependency> keepsVersion) {
        Set<String> keys = new LinkedHashSet<>(old.keySet());
        keys.addAll(edited.keySet());
        for (String key : keys) {
            Dependency was = old.get(key);
            Dependency is = edited.get(key);
            boolean isSame = was != null
                    && is != null
                    && was.scope == is.scope
                    && (!keepsVersion.test(was) || was.coordinates.version.equals(is.coordinates.version));
            if (!isSame) {
                throw new UneditableException("it would change " + key + " in " + other.module.name() + " too");
            }
        }
    }

    /** The declared ones first, as they explain the rest. */
    private static Map<String, Dependency> byKey(List<Dependency> dependencies) {
        Map<String, Dependency> byKey = new LinkedHashMap<>();
        dependencies.stream()
                .sorted(Comparator.comparing(dependency -> dependency.via.size()))
                .forEach(dependency -> byKey.putIfAbsent(dependency.coordinates.key(), dependency));
        return byKey;
    }
}
