package io.github.flinkpackaging.analysis.discovery;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassPath;
import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.analysis.facts.TableFacts.StrayRegistration;
import io.github.flinkpackaging.analysis.facts.TableFacts.StrayRegistration.Mistake;
import io.github.flinkpackaging.analysis.inventory.ClassOrigins;
import io.github.flinkpackaging.analysis.inventory.Inventory;
import io.github.flinkpackaging.analysis.inventory.JobArchives;
import io.github.flinkpackaging.analysis.inventory.OpenedArtifact;
import io.github.flinkpackaging.analysis.inventory.OwnCode;
import io.github.flinkpackaging.flink.FactoryKind;
import io.github.flinkpackaging.flink.FlinkService;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.flink.StockFactory;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.read.archive.Archive;
import io.github.flinkpackaging.read.archive.ArchiveIndex;
import io.github.flinkpackaging.read.archive.JarArchive;
import io.github.flinkpackaging.read.archive.SizeLimit;
import io.github.flinkpackaging.read.services.ServiceFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Looks for the factories that would serve a use if Flink found them. It runs only for a job that needs explaining. */
public final class UndiscoveredFactories {
    public final List<FactoryClass> found = new ArrayList<>();
    public final List<StrayRegistration> strays = new ArrayList<>();

    private final Inventory inventory;
    private final List<FlinkService> services;
    private final Set<String> seen = new HashSet<>();

    public UndiscoveredFactories(Inventory inventory, List<FactoryClass> known, @Nullable FlinkVersion flink) {
        this.inventory = inventory;
        this.services = FlinkService.ofFactories(flink);
        for (FactoryClass factory : known) {
            seen.add(factory.className);
        }
    }

    /** Those of dependencies that are provided, for tests, or left out of the jar. */
    public void addAbsent() {
        for (OpenedArtifact artifact : inventory.artifacts) {
            if (artifact.component.inJar || artifact.component.dependency == null || artifact.isDistribution()) {
                continue;
            }
            ClassSource source = inventory.sourceOf(artifact);
            if (source == null
                    || Inventory.factoryProviders(source, inventory.scanContext).isEmpty()) {
                continue;
            }
            List<ClassSource> withItsOwn = new ArrayList<>(List.of(source));
            for (OpenedArtifact other : inventory.artifacts) {
                if (other.source != null && !other.component.inJar && !other.isDistribution()) {
                    withItsOwn.add(other.source);
                }
            }
            FactoryReader reader = new FactoryReader(inventory.classPath.with(withItsOwn));
            for (FlinkService service : services) {
                for (String provider : inventory.scanContext.serviceFile(source.archive, service.name).providers) {
                    if (seen.add(provider)) {
                        found.addAll(reader.read(provider, service, artifact.component, FactoryClass.State.ABSENT));
                    }
                }
            }
        }
    }

    /** Those in the jar that no service file lists: the job's own, and any class that is named like one. */
    public void addUnregistered(JobArchives job, OwnCode own, ClassOrigins origins) {
        ClassPath path = inventory.classPath;
        Set<String> candidates = new LinkedHashSet<>(own.codeOwners.keySet());
        candidates.addAll(job.classes(
                entry -> entry.endsWith("Factory.class") && entry.contains("flink") && !Names.isRelocated(entry)));
        for (String name : candidates) {
            ResolvedClass type = path.resolve(name);
            if (type.outline == null || type.outline.isAbstract() || type.onCluster || !seen.add(Names.dotted(name))) {
                continue;
            }
            FlinkService service = serviceOf(type);
            if (service != null) {
                found.addAll(new FactoryReader(path)
                        .read(
                                Names.dotted(name),
                                service,
                                requireNonNull(origins.of(type)),
                                FactoryClass.State.UNREGISTERED));
                findStray(job.root, Names.dotted(name), service);
            }
        }
    }

    private @Nullable FlinkService serviceOf(ResolvedClass type) {
        for (FlinkService service : services) {
            if (type.isSubtypeOf(Names.internal(service.name))) {
                return service;
            }
        }
        // Without Flink's own classes, the hierarchy ends at the first of them.
        for (ResolvedClass supertype : type.hierarchy()) {
            if (FactoryKind.of(supertype.name) != null || StockFactory.of(supertype.name) != null) {
                return FlinkService.named(FlinkService.FACTORY);
            }
        }
        return null;
    }

    private void findStray(JarArchive jar, String className, FlinkService service) {
        String proper = ArchiveIndex.SERVICES + service.name;
        List<String> entries = new ArrayList<>();
        for (String name : jar.index().services()) {
            entries.add(ArchiveIndex.SERVICES + name);
        }
        jar.index().resources().stream()
                .filter(name -> name.endsWith("Factory"))
                .forEach(entries::add);
        entries.removeIf(entry -> !entry.contains("flink"));
        for (String entry : entries) {
            byte[] content = inventory
                    .scanContext
                    .entryReader
                    .read(jar, entry, SizeLimit.SERVICE_FILE)
                    .orElse(null);
            if (content != null && ServiceFile.parse(content).mentions(className)) {
                strays.add(new StrayRegistration(
                        className, entry, entry.equals(proper) ? Mistake.COMMENTED_OUT : Mistake.MISNAMED));
                return;
            }
        }
        ClassSource module = inventory.module.source;
        Archive written = module == null ? jar : module.archive;
        ServiceFile own = inventory.scanContext.serviceFile(written, service.name);
        if (written.has(proper) && own.providers.isEmpty()) {
            strays.add(new StrayRegistration(
                    className, proper, own.mentions(className) ? Mistake.COMMENTED_OUT : Mistake.EMPTY));
        }
    }
}
