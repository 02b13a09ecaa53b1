package io.github.flinkpackaging.analysis.inventory;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkageFacts;
import io.github.flinkpackaging.flink.ClassLoading;
import io.github.flinkpackaging.flink.Connectors;
import io.github.flinkpackaging.flink.StockDistribution;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Names;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Finds connectors whose classes lose to another build's: a bundled one to lib/'s, or one in lib/ to its neighbour. */
public final class ShadowingScan {
    private ShadowingScan() {}

    public static List<LinkageFacts.Shadowing> of(Inventory inventory) {
        List<LinkageFacts.Shadowing> shadowings = new ArrayList<>();
        for (OpenedArtifact winner : inventory.artifacts) {
            if (!inventory.isInLib(winner) || !winner.component.isConnector || winner.isDistribution()) {
                continue;
            }
            for (OpenedArtifact other : inventory.artifacts) {
                boolean laterInLib = other.component.kind == Component.Kind.LIB_JAR
                        && inventory.artifacts.indexOf(other) > inventory.artifacts.indexOf(winner);
                if (other.component.isConnector
                        && (other.component.inJar || laterInLib)
                        && hides(winner, other, inventory)) {
                    shadowings.add(new LinkageFacts.Shadowing(other.component, winner.component));
                }
            }
        }
        return shadowings;
    }

    private static boolean hides(OpenedArtifact winner, OpenedArtifact other, Inventory inventory) {
        Coordinates ours = other.component.coordinates;
        Coordinates theirs = winner.component.coordinates;
        if (!Connectors.family(ours).equals(Connectors.family(theirs))) {
            return false;
        }
        if (other.component.kind == Component.Kind.RECOGNISED) {
            return winner.source != null
                    && Connectors.isSqlJar(ours) == Connectors.isSqlJar(theirs)
                    && hasClassesBeyond(requireNonNull(inventory.job), winner.source);
        }
        boolean differs = !ours.version.equals(theirs.version) || !ours.artifact.equals(theirs.artifact);
        if (Connectors.isSqlJar(ours) != Connectors.isSqlJar(theirs)
                || !differs
                || theirs.version.isEmpty()
                || other.source == null) {
            return false;
        }
        for (String name : other.source.archive.index().sampleClasses()) {
            boolean loses = !other.component.inJar
                    || (inventory.classPath.loading.prefersCluster(name)
                            && requireNonNull(inventory.job).has(name));
            if (loses && (winner.has(name) || winner.component.kind == Component.Kind.ASSUMED)) {
                return true;
            }
        }
        return false;
    }

    /** With no version to go by, two builds differ if the connector's own packages hold different classes. */
    private static boolean hasClassesBeyond(JobArchives job, ClassSource lib) {
        Set<String> packages = new HashSet<>(lib.archive.index().packages());
        packages.removeIf(name -> !ClassLoading.DEFAULT.prefersCluster(name + "/")
                || Names.isRelocated(name + "/")
                || StockDistribution.isFlinks(name + "/"));
        Predicate<String> inConnector = entry -> packages.contains(Names.packageOf(entry));
        return !new HashSet<>(job.classes(inConnector))
                .equals(new HashSet<>(JobArchives.classesOf(lib.archive, inConnector)));
    }
}
