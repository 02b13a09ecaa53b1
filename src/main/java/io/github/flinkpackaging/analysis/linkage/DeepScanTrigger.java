package io.github.flinkpackaging.analysis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.RequestedVersion;
import io.github.flinkpackaging.analysis.inventory.Inventory;
import io.github.flinkpackaging.analysis.inventory.JobArchives;
import io.github.flinkpackaging.analysis.inventory.OpenedArtifact;
import io.github.flinkpackaging.flink.ConnectorClient;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.model.CodeOwner;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.build.Packaging;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Tells whether packaging may have broken a library. Only then is it worth seconds to walk them all. */
final class DeepScanTrigger {
    private final Inventory inventory;
    private final ResolvedDependencies resolved;
    private final ExpectedDependencies expected;
    private final ClassArtifacts artifacts;
    private final CodeOwners codeOwners;

    DeepScanTrigger(
            Inventory inventory,
            ResolvedDependencies resolved,
            ExpectedDependencies expected,
            ClassArtifacts artifacts,
            CodeOwners codeOwners) {
        this.artifacts = artifacts;
        this.codeOwners = codeOwners;
        this.inventory = inventory;
        this.resolved = resolved;
        this.expected = expected;
    }

    /** @param reached the classes that the walk has met so far */
    boolean isRaised(JobArchives job, Set<ResolvedClass> reached) {
        return job.packaging.has(Packaging.Feature.MINIMIZES)
                || sharesPackageWithLib(job)
                || reachesLibraryInLib(reached)
                || lacksClient(job, reached)
                || hasUnresolvedReference(job, reached);
    }

    /** Nobody knows what a jar in lib/ asks for. A SQL jar's relocated client has all that it needs. */
    private static boolean reachesLibraryInLib(Set<ResolvedClass> reached) {
        for (ResolvedClass type : reached) {
            if (type.onCluster
                    && type.source != null
                    && !type.source.isDistribution
                    && !type.name.startsWith(FlinkModule.PACKAGE)) {
                return true;
            }
        }
        return false;
    }

    private boolean sharesPackageWithLib(JobArchives job) {
        for (OpenedArtifact artifact : inventory.artifacts) {
            if (artifact.source != null && !artifact.isDistribution() && inventory.isClusterSource(artifact)) {
                for (ClassSource source : job.sources) {
                    if (!Collections.disjoint(
                            source.archive.index().packages(),
                            artifact.source.archive.index().packages())) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** No pom need ask for what a connector expects of the cluster, as Hadoop. */
    private boolean lacksClient(JobArchives job, Set<ResolvedClass> reached) {
        Set<String> reachedPackages = new HashSet<>();
        for (ResolvedClass type : reached) {
            if (type.source != null && !type.source.isDistribution) {
                reachedPackages.add(Names.packageOf(type.name) + "/");
            }
        }
        for (ConnectorClient client : ConnectorClient.all()) {
            String first = client.packages.get(0);
            if (isReached(client, reachedPackages)
                    && !hasPackage(job, first)
                    && inventory.classPath.resolve(first + "Any").isMissing()) {
                return true;
            }
        }
        return false;
    }

    private static boolean isReached(ConnectorClient client, Set<String> reachedPackages) {
        for (String name : reachedPackages) {
            if (Names.startsWithAny(name, client.connectorPackages)) {
                return true;
            }
        }
        return false;
    }

    /** A SQL jar has its client's packages below one of its own. */
    private boolean hasPackage(JobArchives job, String prefix) {
        List<ClassSource> sources = new ArrayList<>(job.sources);
        for (OpenedArtifact artifact : inventory.artifacts) {
            if (artifact.source != null && artifact.component.onCluster && !artifact.isDistribution()) {
                sources.add(artifact.source);
            }
        }
        String name = prefix.substring(0, prefix.length() - 1);
        for (ClassSource source : sources) {
            for (String present : source.archive.index().packages()) {
                if (present.contains(name)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean hasUnresolvedReference(JobArchives job, Set<ResolvedClass> reached) {
        Set<Component> usable = usable(reached);
        List<OpenedArtifact> leftToCluster = resolved.providedAndAbsent();
        List<OpenedArtifact> libraries = new ArrayList<>(inventory.artifacts);
        libraries.removeIf(library ->
                library.source == null || library.component.dependency == null || !usable.contains(library.component));
        // One break is enough, and a small library is quick to look through.
        libraries.sort(Comparator.comparing(
                library -> requireNonNull(library.source).archive.index().classCount()));
        for (OpenedArtifact library : libraries) {
            if (resolved.isLoadedFromJar(library)) {
                List<RequestedVersion> unmet = new ArrayList<>();
                for (RequestedVersion requested : expected.of(library.component)) {
                    if (!requested.isMet && !artifacts.isReleasedThatWay(requested)) {
                        unmet.add(requested);
                    }
                }
                List<OpenedArtifact> absent = new ArrayList<>(leftToCluster);
                absent.removeIf(provided -> !mayUse(library.component, provided.component));
                if (absent.stream().anyMatch(provided -> isImplementationOf(library.component, provided.component))) {
                    return true;
                }
                boolean isChanged = !unmet.isEmpty()
                        || !absent.isEmpty()
                        || !resolved.alteredClassesOf(library).isEmpty();
                if (isChanged
                        && new ConstantPoolScan(library, unmet, absent, job, inventory.classPath, resolved, expected)
                                .findsBreak()) {
                    return true;
                }
            }
        }
        return false;
    }

    /** An API may know its implementation only by name, which the scan of constant pools does not see. */
    private static boolean isImplementationOf(Component library, Component provided) {
        return provided.via().isEmpty()
                && library.coordinates.group.equals(provided.coordinates.group)
                && !provided.coordinates.group.equals(FlinkModule.GROUP)
                && !ConnectorClient.isHadoopArtifact(provided.key());
    }

    /** The modules of one project need each other, whatever their poms say. */
    private boolean mayUse(Component library, Component other) {
        return library.coordinates.group.equals(other.coordinates.group)
                || expected.of(library).stream().anyMatch(requested -> requested.got == other && !requested.isOptional);
    }

    /** The libraries that the walk stopped in or that offer services, and all that those ask for. */
    private Set<Component> usable(Set<ResolvedClass> reached) {
        Set<Component> entered = new HashSet<>();
        Set<Component> usable = new HashSet<>();
        for (ResolvedClass type : reached) {
            if (codeOwners.of(type) != CodeOwner.PLATFORM) {
                (codeOwners.of(type) == CodeOwner.LIBRARY ? entered : usable).add(artifacts.of(type));
            }
        }
        for (OpenedArtifact artifact : inventory.artifacts) {
            if (artifact.component.inJar
                    && !artifact.component.isConnector
                    && artifact.source != null
                    && !artifact.isDistribution()
                    && !artifact.source.archive.index().services().isEmpty()) {
                entered.add(artifact.component);
            }
        }
        for (Component library : entered) {
            usable.add(library);
            for (RequestedVersion requested : expected.of(library)) {
                usable.add(requested.got);
            }
        }
        return usable;
    }
}
