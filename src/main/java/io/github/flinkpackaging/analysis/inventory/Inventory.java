package io.github.flinkpackaging.analysis.inventory;

import io.github.flinkpackaging.analysis.classpath.ClassPath;
import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.analysis.classpath.HeapBudget;
import io.github.flinkpackaging.analysis.facts.Cluster;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.flink.ClassLoading;
import io.github.flinkpackaging.flink.ConnectorCatalog;
import io.github.flinkpackaging.flink.ConnectorClient;
import io.github.flinkpackaging.flink.Connectors;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.FlinkService;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.flink.SqlJars;
import io.github.flinkpackaging.flink.StockDistribution;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.Wildcard;
import io.github.flinkpackaging.model.build.Dependency;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.model.build.Project;
import io.github.flinkpackaging.model.build.Scope;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Every component, and whether it is really in the jar, on the cluster or in neither. */
public final class Inventory {
    /** The module, or the job jar where there is no pom. */
    public final OpenedArtifact module;

    /** The module, then the dependencies in class path order, then what is on the cluster. */
    public final List<OpenedArtifact> artifacts = new ArrayList<>();

    public final ClassPath classPath;
    public final @Nullable JobArchives job;
    public final Cluster cluster;
    public final ClassOrigins origins = new ClassOrigins(this);
    public final ScanContext scanContext;

    private final List<ClassSource> clusterSources = new ArrayList<>();

    private final ClusterScan clusterScan;

    public Inventory(
            @Nullable Project project, @Nullable JobArchives job, ClusterScan clusterScan, ScanContext scanContext) {
        this.job = job;
        this.clusterScan = clusterScan;
        this.cluster = clusterScan.cluster;
        this.scanContext = scanContext;
        module = project != null
                ? new OpenedArtifact(Component.job(project.coordinates), JobModule.open(project, job, scanContext))
                : new OpenedArtifact(Component.job(new Coordinates("", job == null ? "" : job.root.label(), "")), null);
        artifacts.add(module);
        boolean damaged = false;
        for (OpenedArtifact jar : clusterScan.jars) {
            if (jar.source != null) {
                clusterSources.add(jar.source);
            } else {
                damaged = true;
            }
        }
        List<OpenedArtifact> declared = declaredConnectors();
        declared.addAll(clusterScan.named);
        if (project != null) {
            addDependencies(project.dependencies, declared);
        } else if (job != null) {
            addRecognized(job);
        }
        for (OpenedArtifact jar : clusterScan.withJob) {
            // Only now, so that no dependency seems to be in the job jar because a jar beside it has its classes.
            if (job != null && jar.source != null) {
                job.sources.add(jar.source);
            }
        }
        artifacts.addAll(clusterScan.withJob);
        artifacts.addAll(clusterScan.jars);
        artifacts.addAll(declared);
        boolean hadoop = clusterScan.providesHadoop();
        boolean mayLackFlinksJar = damaged && cluster.isKnown;
        StockDistribution stock = cluster.stock;
        // Without a stated Java, the oldest that every supported Flink runs on picks multi-release classes.
        int java = cluster.javaVersions.isEmpty() ? 11 : cluster.javaVersions.get(0).version;
        boolean mayBeJava8 =
                cluster.javaVersions.isEmpty() ? cluster.flink == null || cluster.flink.major < 2 : java <= 8;
        classPath = new ClassPath(
                job == null ? List.of() : job.sources,
                clusterSources,
                name -> (!cluster.isKnown && stock.mayHoldUnrecorded(name))
                        || (mayLackFlinksJar && stock.mayHold(name))
                        || (hadoop && ConnectorClient.isHadoop(name))
                        || (mayBeJava8 && ClassLoading.isInJava8Only(name)),
                cluster.deployed.classLoading,
                java,
                scanContext.entryReader,
                new HeapBudget(scanContext.settings.heap));
    }

    /** Whether a part's classes are on the cluster's class path, or stand in for what is. */
    public boolean isClusterSource(OpenedArtifact artifact) {
        return artifact.source != null && clusterSources.contains(artifact.source);
    }

    /** Whether a part is a file in lib/, be it opened or known by its name. */
    boolean isInLib(OpenedArtifact artifact) {
        return artifact.component.kind == Component.Kind.LIB_JAR || clusterScan.namedInLib.contains(artifact);
    }

    public List<Component> components() {
        List<Component> components = new ArrayList<>();
        for (OpenedArtifact artifact : artifacts) {
            components.add(artifact.component);
        }
        return components;
    }

    /** A part's classes. A test dependency is opened only now, when it may explain a fault. */
    public @Nullable ClassSource sourceOf(OpenedArtifact artifact) {
        Dependency dependency = artifact.component.dependency;
        return artifact.source == null && dependency != null && dependency.scope == Scope.TEST
                ? scanContext.open(dependency.file, false)
                : artifact.source;
    }

    /** The providers that an archive lists in Flink's factory files. */
    public static List<String> factoryProviders(ClassSource source, ScanContext scanContext) {
        List<String> providers = new ArrayList<>();
        for (FlinkService service : FlinkService.ofFactories(null)) {
            providers.addAll(scanContext.serviceFile(source.archive, service.name).providers);
        }
        return providers;
    }

    /** The well-known connectors that clusterProvides names and that no dependency shows. */
    private List<OpenedArtifact> declaredConnectors() {
        List<OpenedArtifact> declared = new ArrayList<>();
        if (!clusterScan.unmatchedProvides.isEmpty()) {
            for (Coordinates known :
                    ConnectorCatalog.artifacts(cluster.flink == null ? FlinkVersion.NEWEST_KNOWN : cluster.flink)) {
                if (clusterScan.unmatchedProvides.stream()
                        .anyMatch(pattern -> Wildcard.matches(pattern, known.key()))) {
                    declared.add(new OpenedArtifact(Component.assumed(known), null));
                }
            }
        }
        return declared;
    }

    private void addDependencies(List<Dependency> dependencies, List<OpenedArtifact> declared) {
        Set<String> provided = new HashSet<>();
        for (Dependency dependency : dependencies) {
            Coordinates coordinates = dependency.coordinates;
            boolean onCluster = clusterScan.provides(coordinates);
            if (dependency.scope == Scope.PROVIDED) {
                for (OpenedArtifact twin : declared) {
                    // The job compiles against the thin jar, and the cluster has the SQL one.
                    onCluster |=
                            Connectors.thinName(twin.component.coordinates).equals(Connectors.thinName(coordinates));
                }
            }
            if (onCluster) {
                provided.add(coordinates.key());
            }
        }
        for (Dependency dependency : dependencies) {
            boolean onCluster = provided.contains(dependency.coordinates.key());
            for (Coordinates step : dependency.via) {
                onCluster |= provided.contains(step.key());
            }
            artifacts.add(artifact(dependency, onCluster));
        }
    }

    private OpenedArtifact artifact(Dependency dependency, boolean declaredOnCluster) {
        Coordinates coordinates = dependency.coordinates;
        FlinkModule flinks = FlinkModule.of(coordinates);
        if (flinks != null && cluster.stock.holds(flinks)) {
            return stockArtifact(dependency, flinks);
        }
        boolean packaged = dependency.scope.isPackaged();
        boolean flinksOwnLibrary = !packaged
                && flinks == null
                && !dependency.via.isEmpty()
                && cluster.stock.holds(dependency.via.get(dependency.via.size() - 1));
        boolean opens = declaredOnCluster || (dependency.scope != Scope.TEST && !flinksOwnLibrary);
        ClassSource source = opens ? scanContext.open(dependency.file, false) : null;
        List<String> providers = source == null ? List.of() : factoryProviders(source, scanContext);
        boolean connector = Connectors.isConnector(coordinates, !providers.isEmpty());
        if (declaredOnCluster && source != null) {
            clusterSources.add(source);
        }
        boolean inJar = source != null
                && dependency.scope != Scope.TEST
                && (packaged || connector)
                && isInJar(source, providers);
        return new OpenedArtifact(Component.dependency(dependency, connector, inJar, declaredOnCluster), source);
    }

    /** Where the assumed lib/ is of a release that is not recorded, the project's own copy of a module says more of it. */
    private OpenedArtifact stockArtifact(Dependency dependency, FlinkModule flinks) {
        FlinkVersion version = FlinkVersion.parse(dependency.coordinates.version);
        boolean standsIn = !cluster.isKnown
                && cluster.stock.mayHaveUnrecordedApi()
                && version != null
                && cluster.flink != null
                && version.sameMinor(cluster.flink)
                && dependency.scope != Scope.TEST;
        boolean packaged = dependency.scope.isPackaged();
        ClassSource source = standsIn || packaged ? scanContext.open(dependency.file, true) : null;
        if (standsIn && source != null) {
            clusterSources.add(0, source);
        }
        boolean inJar = flinks.marker != null
                ? job != null && job.has(flinks.marker)
                : packaged && source != null && isInJar(source, List.of());
        return new OpenedArtifact(
                Component.dependency(dependency, Connectors.isConnector(dependency.coordinates, false), inJar, false),
                source);
    }

    /** Judged by the jar's classes. A few may also come with another artifact, so most of a sample must be there. */
    private boolean isInJar(ClassSource source, List<String> providers) {
        if (job == null) {
            return false;
        }
        for (String provider : providers) {
            if (job.locate(Names.internal(provider)) != null) {
                return true;
            }
        }
        List<String> sample = source.archive.index().sampleClasses();
        int found = 0;
        for (int i = 0; i < sample.size() && 2 * found <= sample.size(); i++) {
            found += job.locate(sample.get(i)) == null ? 0 : 1;
        }
        if (sample.isEmpty() || 2 * found > sample.size()) {
            return true;
        }
        // Minimizing may leave little or nothing of a dependency that was bundled.
        return job.packaging.has(Packaging.Feature.MINIMIZES) && (found > 0 || !providers.isEmpty());
    }

    private void addRecognized(JobArchives archives) {
        Set<String> claimed = new HashSet<>();
        Set<String> families = new HashSet<>();
        for (ConnectorCatalog.Entry entry : ConnectorCatalog.entries()) {
            for (String factory : entry.classes) {
                if (archives.has(Names.internal(factory)) && claimed.add(factory) && families.add(entry.family)) {
                    String artifact =
                            entry.family.replace("{minor}", cluster.flink == null ? "*" : cluster.flink.minorName());
                    String relocated = SqlJars.prefixOf(artifact);
                    if (archives.root.index().packages().stream().anyMatch(name -> name.startsWith(relocated))) {
                        artifact = artifact.replaceFirst("flink-", "flink-sql-");
                    }
                    artifacts.add(new OpenedArtifact(
                            Component.recognized(new Coordinates(
                                    ConnectorCatalog.groupsOf(entry.family).get(0), artifact, "")),
                            null));
                }
            }
        }
    }
}
