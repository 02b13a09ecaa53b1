package io.github.flinkpackaging.analysis.discovery;

import io.github.flinkpackaging.analysis.classpath.ClassPath;
import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.analysis.facts.ServiceFacts;
import io.github.flinkpackaging.analysis.facts.ServiceFacts.InvalidFile;
import io.github.flinkpackaging.analysis.facts.ServiceFacts.InvalidProvider;
import io.github.flinkpackaging.analysis.facts.ServiceFacts.LostEntry;
import io.github.flinkpackaging.analysis.facts.ServiceUse;
import io.github.flinkpackaging.analysis.inventory.Inventory;
import io.github.flinkpackaging.analysis.inventory.JobArchives;
import io.github.flinkpackaging.analysis.inventory.LibraryUse;
import io.github.flinkpackaging.analysis.inventory.OpenedArtifact;
import io.github.flinkpackaging.analysis.inventory.ReachedCode;
import io.github.flinkpackaging.analysis.inventory.ScanContext;
import io.github.flinkpackaging.flink.FlinkService;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.read.archive.Archive;
import io.github.flinkpackaging.read.archive.ArchiveIndex;
import io.github.flinkpackaging.read.services.ServiceFile;
import io.github.flinkpackaging.read.services.ServiceMerge;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Holds each service file on the class path against ServiceLoader, and works out what it should list. */
public final class ServiceScan {
    private final List<InvalidFile> invalidFiles = new ArrayList<>();

    private final SortedMap<String, List<String>> merged = new TreeMap<>();
    private final SortedMap<String, byte[]> fixed = new TreeMap<>();
    private final Map<String, Set<String>> accounted = new HashMap<>();
    private final AppendedFileScan appended;

    private final FactoryList factories;
    private final OriginalServiceFiles shipped;
    private final LostProviderScan losses;
    private final Inventory inventory;

    private final ScanContext scanContext;
    private final ClassPath path;
    private final ProviderScan providers;
    private final @Nullable JobArchives job;
    private final Packaging packaging;

    /** Scans at once. The test tells whether creating a factory fails, and is asked only of one that was lost. */
    public ServiceScan(Inventory inventory, Predicate<ResolvedClass> failsToStart) {
        this.inventory = inventory;

        this.scanContext = inventory.scanContext;
        this.path = inventory.classPath;

        this.job = inventory.job;
        this.packaging = job == null ? Packaging.UNKNOWN : job.packaging;
        this.factories = new FactoryList();
        this.providers = new ProviderScan(inventory, factories);
        this.shipped = new OriginalServiceFiles(inventory, inventory.cluster, inventory.scanContext);
        this.appended = new AppendedFileScan(inventory);
        this.losses = new LostProviderScan(inventory, shipped, factories, failsToStart);
        for (String service : shipped.names) {
            if (ServiceFile.isClassName(service)
                    && FlinkService.readerOf(service, inventory.cluster.flink) != FlinkService.Reader.NOBODY) {
                scan(service);
            }
        }
    }

    /** Registered factories, and those whose line was lost or is wrong. */
    public List<FactoryClass> factories() {
        return factories.all;
    }

    /** The content that fixes each file of the job jar, where replacing the file loses nothing. */
    public SortedMap<String, byte[]> fixedFiles() {
        SortedMap<String, byte[]> files = new TreeMap<>(fixed);
        files.putAll(appended.fixed);
        return files;
    }

    public List<InvalidFile> invalidFiles() {
        return List.copyOf(invalidFiles);
    }

    /** Takes the names of the job's own classes too. */
    public ServiceFacts facts(LibraryUse use, ReachedCode reached, Set<String> own) {
        Map<String, Set<String>> faulty = faultyLibraryServices();
        Map<String, ServiceUse> uses = job == null || faulty.isEmpty()
                ? Map.of()
                : new ServiceUseScan(inventory, use, reached, own).of(faulty, accounted);
        return new ServiceFacts(invalidFiles, providers.invalid, losses.lost, appended.facts(use, own), uses, merged);
    }

    /** Each with the providers that the loader will not find. What a library ships broken is not worth a walk. */
    private Map<String, Set<String>> faultyLibraryServices() {
        Map<String, Set<String>> faulty = new TreeMap<>();
        invalidFiles.forEach(file -> faulty.put(file.service, new HashSet<>()));
        for (InvalidProvider line : providers.invalid) {
            if (line.isPackagers() || (line.origin == inventory.module.component && inventory.module.source != null)) {
                Set<String> names = faulty.computeIfAbsent(line.service, service -> new HashSet<>());
                Collections.addAll(names, line.provider, Objects.requireNonNullElse(line.meant, line.provider));
            }
        }
        for (LostEntry entry : losses.lost) {
            if (entry.obstacle == null) {
                faulty.computeIfAbsent(entry.service, service -> new HashSet<>())
                        .add(entry.provider);
            }
        }
        faulty.keySet().removeIf(FlinkService::isFlinks);
        return faulty;
    }

    private void scan(String service) {
        Map<OpenedArtifact, ServiceFile> sources = shipped.by(service);
        ServiceFile inJar = job == null ? ServiceFile.EMPTY : scanContext.serviceFile(job.root, service);
        ServiceMerge merge = new ServiceMerge(inJar);
        boolean flinks = FlinkService.isFlinks(service);
        Set<String> registered = new HashSet<>();
        Map<String, Component> listed = new LinkedHashMap<>();
        for (OpenedArtifact artifact : inventory.artifacts) {
            if (artifact.source != null && inventory.isClusterSource(artifact)) {
                ServiceFile file = scanContext.serviceFile(artifact.source.archive, service);
                registered.addAll(file.providers);
                // The rest of a cluster's files is the image's business, and check-lib's.
                if (flinks || (job == null && !artifact.isDistribution())) {
                    list(service, artifact.source.archive, file, Map.of(artifact, file), listed);
                }
            }
        }
        if (job != null) {
            for (ClassSource source : job.sources) {
                list(service, source.archive, scanContext.serviceFile(source.archive, service), sources, listed);
            }
        }

        // Nobody can ask for a service whose type is not there.
        if ((listed.isEmpty() && sources.isEmpty() && inJar.rejection == null)
                || (!service.equals(FlinkService.FACTORY)
                        && path.resolve(Names.internal(service)).isMissing())) {
            invalidFiles.removeIf(invalid -> invalid.service.equals(service));
            return;
        }
        registered.addAll(listed.keySet());
        accounted.put(service, registered);
        for (Map.Entry<String, Component> provider : listed.entrySet()) {
            providers.check(service, provider.getKey(), provider.getValue(), registered, merge);
        }
        for (Map.Entry<OpenedArtifact, ServiceFile> source : sources.entrySet()) {
            for (String provider : source.getValue().providers) {
                losses.find(service, provider, source.getKey(), inJar, registered, merge);
            }
        }
        if (!merge.providers().isEmpty()) {
            merged.put(service, merge.providers());
        }
        if (merge.changesTheFile() && inJar.rejection == null) {
            fixed.put(ArchiveIndex.SERVICES + service, ServiceFile.listing(merge.providers()));
        }
    }

    /** Adds a file's providers, each with the artifact that its line came from. */
    private void list(
            String service,
            Archive archive,
            ServiceFile file,
            Map<OpenedArtifact, ServiceFile> sources,
            Map<String, Component> listed) {
        ServiceFile.Rejection rejection = file.rejection;
        Component culprit = null;
        Map<String, Component> registrars = new HashMap<>();
        for (Map.Entry<OpenedArtifact, ServiceFile> source : sources.entrySet()) {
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
            ResolvedClass type = path.resolve(Names.internal(provider));
            // What is guessed from a rejected file must not become a second finding.
            if (rejection == null || !type.isMissing()) {
                listed.putIfAbsent(provider, registrars.getOrDefault(provider, inventory.module.component));
            }
        }
    }
}
