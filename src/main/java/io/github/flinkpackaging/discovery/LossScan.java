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
import io.github.flinkpackaging.linkage.LinkScan;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.services.ServiceFile;
import io.github.flinkpackaging.services.ServiceMerge;
import io.github.flinkpackaging.snapshot.Cluster;
import io.github.flinkpackaging.snapshot.Factory;
import io.github.flinkpackaging.snapshot.ServiceFacts.Loss;
import io.github.flinkpackaging.snapshot.ServiceFacts.LostEntry;
import io.github.flinkpackaging.snapshot.ServiceFacts.Obstacle;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the providers that packaging has lost, and puts those into the merge that are safe to have back. */
final class LossScan {
    private final List<LostEntry> lost = new ArrayList<>();
    private final Inventory inventory;
    private final Cluster cluster;
    private final ShippedServices shipped;
    private final FactoryList factories;

    LossScan(Inventory inventory, Cluster cluster, ShippedServices shipped, FactoryList factories) {
        this.inventory = inventory;
        this.cluster = cluster;
        this.shipped = shipped;
        this.factories = factories;
    }

    /** A file that is read only on request loses nothing unless reached code asks for it. */
    List<LostEntry> entries(Collection<Resolved> reachedCode) {
        List<LostEntry> entries = new ArrayList<>();
        for (LostEntry entry : lost) {
            Service service = Service.named(entry.service);
            boolean unread = service != null && !service.requestedBy.isEmpty() && !isRequested(service, reachedCode);
            entries.add(
                    unread
                            ? new LostEntry(
                                    entry.service,
                                    entry.provider,
                                    entry.origin,
                                    Loss.UNREAD,
                                    entry.obstacle,
                                    entry.kept)
                            : entry);
        }
        return entries;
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
        if (registered.contains(shippedName) || !registered.add(provider) || clusterRegisters(service, part)) {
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
    private boolean clusterRegisters(String service, Part part) {
        return part.isDistribution() || Service.readerOf(service, cluster.flink) == Service.Reader.SUBMISSION;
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
        return service.equals(Service.FACTORY) && failsToStart(provider) ? Obstacle.FAILS_TO_START : null;
    }

    private boolean failsToStart(Resolved factory) {
        return LinkScan.failsToStart(factory, inventory.classPath);
    }

    /** The library's own classes declare the methods, and do not count as asking. */
    private static boolean isRequested(Service service, Collection<Resolved> code) {
        String library = Names.packageOf(Names.internal(service.name));
        String[] requests = service.requestedBy.toArray(new String[0]);
        return code.stream()
                .map(Resolved::file)
                .anyMatch(file -> file != null && !file.name.startsWith(library) && file.mentions(requests));
    }
}
