package io.github.flinkpackaging.analysis.discovery;

import io.github.flinkpackaging.analysis.classpath.ClassPath;
import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.inventory.JobArchives;
import io.github.flinkpackaging.analysis.inventory.ScanContext;
import io.github.flinkpackaging.flink.ConnectorCatalog;
import io.github.flinkpackaging.flink.FactoryRole;
import io.github.flinkpackaging.flink.FlinkService;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.flink.LibraryService;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.read.services.ServiceFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** With no pom to go by, the service files that a well-known connector or library in the jar must have come with. */
final class KnownServiceFiles {
    private KnownServiceFiles() {}

    static Map<String, ServiceFile> of(
            Component connector,
            JobArchives job,
            ClassPath path,
            @Nullable FlinkVersion flink,
            ScanContext scanContext) {
        Set<String> registered = registered(job, flink, scanContext);
        Map<String, Set<String>> providers = new TreeMap<>();
        for (ConnectorCatalog.Entry entry : ConnectorCatalog.entriesOf(connector.coordinates)) {
            List<String> present = new ArrayList<>(entry.classes);
            present.removeIf(factory -> !job.has(Names.internal(factory)));
            // A jar may keep a factory's former class beside the one that it registers.
            if (Collections.disjoint(registered, present)) {
                for (String factory : present) {
                    String service = serviceOf(entry, path.resolve(Names.internal(factory)));
                    providers.computeIfAbsent(service, name -> new TreeSet<>()).add(factory);
                }
            }
        }
        Map<String, ServiceFile> files = new TreeMap<>();
        providers.forEach((service, names) -> files.put(service, ServiceFile.parse(ServiceFile.listing(names))));
        return files;
    }

    static Map<String, ServiceFile> ofLibraries(JobArchives job) {
        Map<String, ServiceFile> files = new TreeMap<>();
        for (LibraryService service : LibraryService.all()) {
            List<String> present = new ArrayList<>(service.usualProviders);
            present.removeIf(provider -> !job.has(Names.internal(provider)));
            if (!present.isEmpty()) {
                files.put(service.name, ServiceFile.parse(ServiceFile.listing(present)));
            }
        }
        return files;
    }

    private static Set<String> registered(JobArchives job, @Nullable FlinkVersion flink, ScanContext scanContext) {
        Set<String> registered = new HashSet<>();
        for (FlinkService service : FlinkService.ofFactories(flink)) {
            for (ClassSource source : job.sources) {
                registered.addAll(scanContext.serviceFile(source.archive, service.name).providers);
            }
        }
        return registered;
    }

    private static String serviceOf(ConnectorCatalog.Entry entry, ResolvedClass factory) {
        for (FlinkService service : FlinkService.ofFactories(null)) {
            boolean pipeline = service.name.contains(".cdc.");
            if (pipeline == (entry.role == FactoryRole.PIPELINE)) {
                for (ResolvedClass type : factory.hierarchy()) {
                    boolean own = type.outline != null && !type.outline.isInterface();
                    if (own
                            && type.outline != null
                            && type.outline.members().stream()
                                    .anyMatch(member -> member.name.equals(service.namingMethod))) {
                        return service.name;
                    }
                }
            }
        }
        return FlinkService.FACTORY;
    }
}
