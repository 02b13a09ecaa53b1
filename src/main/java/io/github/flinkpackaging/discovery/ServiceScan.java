package io.github.flinkpackaging.discovery;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.archive.Archive;
import io.github.flinkpackaging.classpath.ClassPath;
import io.github.flinkpackaging.classpath.ClassSource;
import io.github.flinkpackaging.classpath.Resolved;
import io.github.flinkpackaging.flink.Catalogue;
import io.github.flinkpackaging.flink.Service;
import io.github.flinkpackaging.inventory.Inventory;
import io.github.flinkpackaging.inventory.JobArchives;
import io.github.flinkpackaging.inventory.Origins;
import io.github.flinkpackaging.inventory.Part;
import io.github.flinkpackaging.inventory.Workspace;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.request.Packaging;
import io.github.flinkpackaging.services.ServiceFile;
import io.github.flinkpackaging.services.ServiceMerge;
import io.github.flinkpackaging.snapshot.Cluster;
import io.github.flinkpackaging.snapshot.Component;
import io.github.flinkpackaging.snapshot.Factory;
import io.github.flinkpackaging.snapshot.ServiceFacts;
import io.github.flinkpackaging.snapshot.ServiceFacts.Defect;
import io.github.flinkpackaging.snapshot.ServiceFacts.InvalidFile;
import io.github.flinkpackaging.snapshot.ServiceFacts.InvalidProvider;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Holds each service file on the class path against ServiceLoader, and works out what it should list. */
public final class ServiceScan {
    private final List<InvalidFile> invalidFiles = new ArrayList<>();
    private final List<InvalidProvider> invalidProviders = new ArrayList<>();
    private final SortedMap<String, List<String>> merged = new TreeMap<>();
    private final Set<String> mendable = new HashSet<>();

    private final FactoryList factories;
    private final ShippedServices shipped;
    private final LossScan losses;
    private final Inventory inventory;
    private final Origins origins;

    private final Workspace workspace;
    private final ClassPath path;
    private final FactoryReader reader;
    private final @Nullable JobArchives job;
    private final Packaging packaging;

    public ServiceScan(Inventory inventory, Origins origins, Cluster cluster, Workspace workspace) {
        this.inventory = inventory;
        this.origins = origins;

        this.workspace = workspace;
        this.path = inventory.classPath;
        this.reader = new FactoryReader(path);
        this.job = inventory.job;
        this.packaging = job == null ? Packaging.UNKNOWN : job.packaging;
        this.factories = new FactoryList();
        this.shipped = new ShippedServices(inventory, cluster, workspace);
        this.losses = new LossScan(inventory, cluster, shipped, factories);
        for (String service : shipped.names) {
            if (ServiceFile.isClassName(service) && Service.readerOf(service, cluster.flink) != Service.Reader.NOBODY) {
                scan(service);
            }
        }
    }

    /** Registered factories, and those whose line was lost or is wrong. */
    public List<Factory> factories() {
        return factories.all;
    }

    public ServiceFacts facts(Collection<Resolved> reachedCode) {
        return new ServiceFacts(invalidFiles, invalidProviders, losses.entries(reachedCode), merged, mendable);
    }

    private void scan(String service) {
        Map<Part, ServiceFile> sources = shipped.by(service);
        ServiceFile inJar = job == null ? ServiceFile.EMPTY : workspace.serviceFile(job.root, service);
        ServiceMerge merge = new ServiceMerge(inJar);
        boolean flinks = Service.isFlinks(service);
        Set<String> registered = new HashSet<>();
        Map<String, Component> listed = new LinkedHashMap<>();
        for (Part part : inventory.parts) {
            if (part.source != null && inventory.isClusterSource(part)) {
                ServiceFile file = workspace.serviceFile(part.source.archive, service);
                registered.addAll(file.providers);
                // The rest of a cluster's files is the image's business, and check-lib's.
                if (flinks || (job == null && !part.isDistribution())) {
                    list(service, part.source.archive, file, Map.of(part, file), listed);
                }
            }
        }
        if (job != null) {
            for (ClassSource source : job.sources) {
                list(service, source.archive, workspace.serviceFile(source.archive, service), sources, listed);
            }
        }

        // Nobody can ask for a service whose type is not there.
        if ((listed.isEmpty() && sources.isEmpty() && inJar.rejection == null)
                || (!service.equals(Service.FACTORY)
                        && path.resolve(Names.internal(service)).isMissing())) {
            invalidFiles.removeIf(invalid -> invalid.service.equals(service));
            return;
        }
        registered.addAll(listed.keySet());
        for (Map.Entry<String, Component> provider : listed.entrySet()) {
            check(service, provider.getKey(), provider.getValue(), registered, merge);
        }
        for (Map.Entry<Part, ServiceFile> source : sources.entrySet()) {
            for (String provider : source.getValue().providers) {
                losses.find(service, provider, source.getKey(), inJar, registered, merge);
            }
        }
        if (!merge.providers().isEmpty()) {
            merged.put(service, merge.providers());
        }
        if (merge.changesTheFile() && inJar.rejection == null) {
            mendable.add(service);
        }
    }

    /** Adds a file's providers, each with the artifact that its line came from. */
    private void list(
            String service,
            Archive archive,
            ServiceFile file,
            Map<Part, ServiceFile> sources,
            Map<String, Component> listed) {
        ServiceFile.Rejection rejection = file.rejection;
        Component culprit = null;
        Map<String, Component> registrars = new HashMap<>();
        for (Map.Entry<Part, ServiceFile> source : sources.entrySet()) {
            ServiceFile.Rejection own = source.getValue().rejection;
            if (culprit == null && rejection != null && own != null && own.text.equals(rejection.text)) {
                culprit = source.getKey().component;
            }
            for (String provider : source.getValue().providers) {
                registrars.putIfAbsent(provider, source.getKey().component);
                for (String relocated : packaging.relocatedNames(provider)) {
                    registrars.putIfAbsent(relocated, source.getKey().component);
                }
            }
        }
        if (rejection != null) {
            invalidFiles.add(new InvalidFile(service, archive.label(), rejection, culprit));
        }
        for (String provider : file.providers) {
            Resolved type = path.resolve(Names.internal(provider));
            // What is guessed from a rejected file must not become a second finding.
            if (rejection == null || !type.isMissing()) {
                listed.putIfAbsent(provider, registrars.getOrDefault(provider, inventory.module.component));
            }
        }
    }

    private void check(
            String service, String provider, Component registrar, Set<String> registered, ServiceMerge merge) {
        Resolved type = path.resolve(Names.internal(provider));
        Defect defect = Providers.defectOf(type, service);
        if (defect == null) {
            Component origin = registrar.onCluster ? registrar : origins.of(type);
            Factory.State state = type.missingType() == null ? Factory.State.DISCOVERED : Factory.State.SKIPPED;
            factories.add(reader, service, provider, origin == null ? registrar : origin, state);
            return;
        }
        String meant = null;
        FactoryReader intended = reader;
        if (defect == Defect.ABSENT && job != null) {
            String relocated = job.locate(type.name);
            List<Part> holders = relocated == null ? origins.holders(type.name) : List.of();
            if (relocated != null) {
                defect = Defect.RELOCATED;
                meant = Names.dotted(relocated);
                merge.rename(provider, meant);
            } else if (!holders.isEmpty() && holders.get(0).component == registrar) {
                defect = Defect.DROPPED;
                intended = new FactoryReader(path.with(List.of(requireNonNull(holders.get(0).source))));
            } else if (registrar == inventory.module.component || Service.isFlinks(service)) {
                meant = Providers.meantBy(provider, job);
            }
        }
        invalidProviders.add(new InvalidProvider(service, provider, defect, registrar, meant));
        if (meant == null ? defect != Defect.ABSENT : registered.add(meant)) {
            factories.add(intended, service, meant == null ? provider : meant, registrar, Factory.State.INVALID);
        } else if (meant == null) {
            Catalogue.Entry known = Catalogue.entryOf(provider);
            if (known != null) {
                factories.all.add(new Factory(
                        known.identifier,
                        provider,
                        known.role.kinds(),
                        true,
                        false,
                        service,
                        registrar,
                        Factory.State.INVALID));
            }
        }
    }
}
