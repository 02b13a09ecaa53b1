package io.github.flinkpackaging.discovery;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.archive.Listing;
import io.github.flinkpackaging.classpath.ClassPath;
import io.github.flinkpackaging.classpath.Resolved;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.Service;
import io.github.flinkpackaging.inventory.Inventory;
import io.github.flinkpackaging.inventory.JobArchives;
import io.github.flinkpackaging.inventory.Part;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.services.ServiceFile;
import io.github.flinkpackaging.services.ServiceMerge;
import io.github.flinkpackaging.snapshot.Cluster;
import io.github.flinkpackaging.snapshot.Factory;
import io.github.flinkpackaging.snapshot.ServiceFacts.Loss;
import io.github.flinkpackaging.snapshot.ServiceFacts.LostEntry;
import io.github.flinkpackaging.snapshot.ServiceFacts.Obstacle;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the providers that packaging has lost, and puts those into the merge that are safe to have back. */
final class LossScan {
    final List<LostEntry> lost = new ArrayList<>();

    private final Inventory inventory;
    private final Cluster cluster;
    private final ShippedServices shipped;
    private final FactoryList factories;
    private final Predicate<Resolved> failsToStart;

    LossScan(
            Inventory inventory,
            Cluster cluster,
            ShippedServices shipped,
            FactoryList factories,
            Predicate<Resolved> failsToStart) {
        this.failsToStart = failsToStart;
        this.inventory = inventory;
        this.cluster = cluster;
        this.shipped = shipped;
        this.factories = factories;
    }

    /** @param registered the providers that are accounted for; this one is added */
    void find(
            String service,
            String shippedName,
            Part part,
            ServiceFile inJar,
            Set<String> registered,
            ServiceMerge merge) {
        ClassPath path = inventory.classPath;
        JobArchives job = requireNonNull(inventory.job);
        String located = job.locate(Names.internal(shippedName));
        String provider = located == null ? shippedName : Names.dotted(located);
        if (registered.contains(shippedName)
                || !registered.add(provider)
                || clusterRegisters(service, provider, part)) {
            return;
        }
        Loss loss;
        Obstacle obstacle = null;
        if (located != null) {
            List<Factory> added = factories.add(
                    new FactoryReader(path), service, provider, part.component, Factory.State.UNREGISTERED);
            obstacle = obstacleTo(path.resolve(located), service, part, added);
            if (obstacle == null) {
                merge.add(provider);
            }
            loss = howLost(provider, service, inJar, job);

        } else if (part.source != null && part.has(Names.internal(provider)) && Service.isFlinks(service)) {
            factories.add(
                    new FactoryReader(path.with(List.of(part.source))),
                    service,
                    provider,
                    part.component,
                    Factory.State.ABSENT);
            loss = Loss.CLASS_ABSENT;
        } else {
            return;
        }
        lost.add(new LostEntry(service, provider, part.component, loss, obstacle, shipped.authorOf(service, inJar)));
    }

    /** Whether the cluster's own entries make up for a lost one. */
    private boolean clusterRegisters(String service, String provider, Part part) {
        // A cluster that is said to have Hadoop has its service files too.
        boolean comesWithLibrary =
                !Service.isFlinks(service) && inventory.classPath.resolve(Names.internal(provider)).mayBeHidden;
        return part.isDistribution()
                || comesWithLibrary
                || Service.readerOf(service, cluster.flink) == Service.Reader.SUBMISSION;
    }

    private static Loss howLost(String provider, String service, ServiceFile inJar, JobArchives job) {
        if (inJar.mentions(provider)) {
            return Loss.COMMENTED_OUT;
        }
        return job.root.has(Listing.SERVICES + service) ? Loss.OVERWRITTEN : Loss.FILE_ABSENT;
    }

    private @Nullable Obstacle obstacleTo(Resolved provider, String service, Part part, List<Factory> added) {
        FlinkModule module = FlinkModule.of(part.component.coordinates);
        if (Providers.defectOf(provider, service) != null || provider.missingType() != null) {
            return Obstacle.UNUSABLE_CLASS;
        }
        if (module != null && module.isCore()) {
            return Obstacle.PART_OF_FLINK;
        }
        if (added.stream().anyMatch(factories::collidesWith)) {
            return Obstacle.AMBIGUOUS;
        }
        boolean isCreatedAtStart = service.equals(Service.FACTORY);
        return isCreatedAtStart && failsToStart.test(provider) ? Obstacle.FAILS_TO_START : null;
    }
}
