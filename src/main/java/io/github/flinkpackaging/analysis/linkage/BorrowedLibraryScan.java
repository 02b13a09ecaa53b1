package io.github.flinkpackaging.analysis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassPath;
import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.inventory.Inventory;
import io.github.flinkpackaging.analysis.inventory.JobArchives;
import io.github.flinkpackaging.analysis.inventory.OpenedArtifact;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.PathProbability;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.read.bytecode.MalformedClassException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Checks a provided library that the job gets from Flink's distribution, which has it without the dependencies that Flink does not
 * need. The distribution's code is not walked, and may be of another version, so the pom's copy only shows what may fail.
 */
final class BorrowedLibraryScan {
    private final Inventory inventory;
    private final BreakCollector checks;
    private final List<OpenedArtifact> absent;

    /** Takes the provided libraries that the cluster lacks. */
    BorrowedLibraryScan(Inventory inventory, BreakCollector checks, List<OpenedArtifact> absent) {
        this.inventory = inventory;
        this.checks = checks;
        this.absent = absent;
    }

    void report() {
        for (OpenedArtifact library : inventory.artifacts) {
            List<OpenedArtifact> leftBehind = new ArrayList<>(absent);
            leftBehind.removeIf(other -> other == library || !other.component.comesWith(library.component));
            CallSite use = leftBehind.isEmpty() ? null : likeliestUseOf(library);
            BrokenLink found = use == null ? null : firstBreak(requireNonNull(library.source), leftBehind);
            if (use != null && found != null) {
                checks.report(found, use.then(PathProbability.OPTIONAL));
            }
        }
    }

    private @Nullable CallSite likeliestUseOf(OpenedArtifact library) {
        return checks.loaded.entrySet().stream()
                .filter(loaded -> isInDistribution(loaded.getKey()) && library.has(loaded.getKey().name))
                .min(Comparator.comparing((Map.Entry<ResolvedClass, CallSite> loaded) -> loaded.getValue().probability)
                        .thenComparing(loaded -> loaded.getKey().name))
                .map(Map.Entry::getValue)
                .orElse(null);
    }

    private static boolean isInDistribution(ResolvedClass type) {
        return type.source != null && type.source.isDistribution;
    }

    private @Nullable BrokenLink firstBreak(ClassSource library, List<OpenedArtifact> leftBehind) {
        ClassPath copies = ClassPath.of(library);
        for (String name : JobArchives.classesOf(library.archive, entry -> true)) {
            ResolvedClass type = inventory.classPath.resolve(name);
            ClassFile copy = isInDistribution(type) ? copies.resolve(name).file() : null;
            for (String needed : copy == null ? Set.<String>of() : namedBy(copy)) {
                if (leftBehind.stream().anyMatch(other -> other.has(needed))
                        && type.sees(needed).isMissing()) {
                    return new BrokenLink(BreakKind.MISSING_CLASS, type, type.sees(needed));
                }
            }
        }
        return null;
    }

    private Set<String> namedBy(ClassFile copy) {
        try {
            return new TreeSet<>(copy.namedClasses());
        } catch (MalformedClassException malformed) {
            inventory.classPath.noteUnparsed(copy.name, malformed);
            return Set.of();
        }
    }
}
