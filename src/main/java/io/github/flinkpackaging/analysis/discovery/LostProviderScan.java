package io.github.flinkpackaging.analysis.discovery;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassPath;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.analysis.facts.ServiceFacts.Defect;
import io.github.flinkpackaging.analysis.facts.ServiceFacts.Loss;
import io.github.flinkpackaging.analysis.facts.ServiceFacts.LostEntry;
import io.github.flinkpackaging.analysis.facts.ServiceFacts.Obstacle;
import io.github.flinkpackaging.analysis.inventory.Inventory;
import io.github.flinkpackaging.analysis.inventory.JobArchives;
import io.github.flinkpackaging.analysis.inventory.OpenedArtifact;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.FlinkService;
import io.github.flinkpackaging.flink.HarmfulProvider;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.read.archive.ArchiveIndex;
import io.github.flinkpackaging.read.services.ServiceFile;
import io.github.flinkpackaging.read.services.ServiceMerge;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the providers that packaging has lost, and puts those into the merge that are safe to have back. */
final class LostProviderScan {
    final List<LostEntry> lost = new ArrayList<>();

    private final Inventory inventory;
    private final OriginalServiceFiles shipped;
    private final FactoryList factories;
    private final Predicate<ResolvedClass> failsToStart;

    LostProviderScan(
            Inventory inventory,
            OriginalServiceFiles shipped,
            FactoryList factories,
            Predicate<ResolvedClass> failsToStart) {
        this.failsToStart = failsToStart;
        this.inventory = inventory;
        this.shipped = shipped;
        this.factories = factories;
    }

    /** @param registered the providers that are accounted for; this one is added */
    void find(
            String service,
            String shippedName,
            OpenedArtifact artifact,
            ServiceFile inJar,
            Set<String> registered,
            ServiceMerge merge) {
        ClassPath path = inventory.classPath;
        JobArchives job = requireNonNull(inventory.job);
        String located = job.locate(Names.internal(shippedName));
        String provider = located == null ? shippedName : Names.dotted(located);
        if (registered.contains(shippedName)
                || !registered.add(provider)
                || clusterRegisters(service, provider, artifact)) {
            return;
        }
        Loss loss;
        Obstacle obstacle = null;
        if (located != null) {
            List<FactoryClass> added = factories.add(
                    new FactoryReader(path), service, provider, artifact.component, FactoryClass.State.UNREGISTERED);
            obstacle = obstacleTo(path.resolve(located), service, inJar, artifact, added);
            if (obstacle == null) {
                merge.add(provider);
            }
            loss = howLost(provider, service, inJar, job);

        } else if (artifact.source != null
                && artifact.has(Names.internal(provider))
                && FlinkService.isFlinks(service)) {
            factories.add(
                    new FactoryReader(path.with(List.of(artifact.source))),
                    service,
                    provider,
                    artifact.component,
                    FactoryClass.State.ABSENT);
            loss = Loss.CLASS_ABSENT;
        } else {
            return;
        }
        lost.add(
                new LostEntry(service, provider, artifact.component, loss, obstacle, shipped.authorOf(service, inJar)));
    }

    /** Whether the cluster's own entries make up for a lost one. */
    private boolean clusterRegisters(String service, String provider, OpenedArtifact artifact) {
        // A cluster that is said to have Hadoop has its service files too.
        boolean comesWithLibrary =
                !FlinkService.isFlinks(service) && inventory.classPath.resolve(Names.internal(provider)).mayBeHidden;
        return artifact.isDistribution()
                || comesWithLibrary
                || FlinkService.readerOf(service, inventory.cluster.flink) == FlinkService.Reader.SUBMISSION;
    }

    private static Loss howLost(String provider, String service, ServiceFile inJar, JobArchives job) {
        if (inJar.mentions(provider)) {
            return Loss.COMMENTED_OUT;
        }
        return job.root.has(ArchiveIndex.SERVICES + service) ? Loss.OVERWRITTEN : Loss.FILE_ABSENT;
    }

    /** A library's file that lists classes of other types, as RESTEasy's does, is not for ServiceLoader. */
    private boolean isForOwnLoader(ServiceFile file, String service) {
        return !FlinkService.isFlinks(service)
                && file.providers.stream()
                        .map(name -> inventory.classPath.resolve(Names.internal(name)))
                        .anyMatch(listed -> ProviderRequirements.defectOf(listed, service) == Defect.WRONG_TYPE);
    }

    private @Nullable Obstacle obstacleTo(
            ResolvedClass provider,
            String service,
            ServiceFile inJar,
            OpenedArtifact artifact,
            List<FactoryClass> added) {
        FlinkModule module = FlinkModule.of(artifact.component.coordinates);
        Defect defect = ProviderRequirements.defectOf(provider, service);
        boolean isRejected = defect != null && !(defect == Defect.WRONG_TYPE && isForOwnLoader(inJar, service));
        if (isRejected || provider.missingType() != null) {
            return Obstacle.UNUSABLE_CLASS;
        }
        if (HarmfulProvider.isOne(Names.dotted(provider.name))) {
            return Obstacle.HARMFUL;
        }
        if (module != null && module.isCore()) {
            return Obstacle.PART_OF_FLINK;
        }
        if (added.stream().anyMatch(factories::collidesWith)) {
            return Obstacle.AMBIGUOUS;
        }
        boolean isCreatedAtStart = service.equals(FlinkService.FACTORY);
        return isCreatedAtStart && failsToStart.test(provider) ? Obstacle.FAILS_TO_START : null;
    }
}
