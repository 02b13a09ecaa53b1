package io.github.flinkpackaging.goals.upgrade;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.OpenedJob;
import io.github.flinkpackaging.analysis.classpath.ClassPath;
import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.analysis.classpath.HeapBudget;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.VersionSource;
import io.github.flinkpackaging.analysis.inventory.ClusterScan;
import io.github.flinkpackaging.analysis.inventory.Inventory;
import io.github.flinkpackaging.analysis.inventory.JobArchives;
import io.github.flinkpackaging.analysis.inventory.OpenedArtifact;
import io.github.flinkpackaging.analysis.inventory.ScanContext;
import io.github.flinkpackaging.analysis.inventory.StockJar;
import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.flink.ClassLoading;
import io.github.flinkpackaging.flink.Connectors;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.flink.MovedClasses;
import io.github.flinkpackaging.flink.OfficialImages;
import io.github.flinkpackaging.flink.StockDistribution;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.NotAnalyzed;
import io.github.flinkpackaging.model.Printable;
import io.github.flinkpackaging.model.build.Dependency;
import io.github.flinkpackaging.model.build.Project;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.read.archive.ReadFailure;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out what another Flink means for a module, from its classes and dependencies. It needs no packaged jar. */
public final class UpgradeScan {
    private final Project project;
    private final FlinkVersion target;
    private final StockDistribution oldStock;
    private final StockDistribution newStock;
    private final ScanContext scanContext;

    /** The module, and what it runs with apart from Flink's distribution. */
    private final List<OpenedArtifact> artifacts = new ArrayList<>();

    private final List<DependencyUpgrade> changes = new ArrayList<>();

    private UpgradeScan(Project project, FlinkVersion from, FlinkVersion to, ScanContext scanContext) {
        this.project = project;
        this.target = to.nearestKnown();
        this.oldStock = new StockDistribution(from);
        this.newStock = new StockDistribution(target);
        this.scanContext = scanContext;
    }

    /** Reads the version that the user gave. One that is newer than any known is compared as the newest. */
    public static FlinkVersion target(@Nullable String text) {
        FlinkVersion to = text == null ? null : FlinkVersion.parse(text.strip());
        if (to == null
                || !(new StockDistribution(to).knowsClasses() || FlinkVersion.NEWEST_KNOWN.isOlderMinorThan(to))) {
            String given = text == null || text.isBlank() ? "to is not set" : "to is '" + Printable.of(text) + "'";
            throw new InvalidInputException(given + ", but it takes a Flink version from " + FlinkVersion.OLDEST_KNOWN
                    + " to " + FlinkVersion.NEWEST_KNOWN + ", as in -Dflink-packaging.to=" + FlinkVersion.NEWEST_KNOWN
                    + ".");
        }
        return to;
    }

    /** Null where nothing says which Flink the module is built for. */
    public static @Nullable UpgradePlan of(CheckRequest request, FlinkVersion to) {
        try (OpenedJob job = new OpenedJob(request)) {
            ClusterScan cluster = job.cluster();
            List<VersionSource<FlinkVersion>> sources = cluster.cluster.flinkVersions;
            if (sources.isEmpty()) {
                return null;
            }
            // The least trusted claim on the cluster is the dependencies', which the code was compiled against.
            VersionSource<FlinkVersion> from = sources.get(sources.size() - 1);
            job.scanContext.notAnalyzed.clear();
            return new UpgradeScan(requireNonNull(request.project), from.version, to, job.scanContext)
                    .scan(cluster, from, to);
        }
    }

    private UpgradePlan scan(ClusterScan cluster, VersionSource<FlinkVersion> from, FlinkVersion to) {
        ClassSource classes =
                Files.isDirectory(project.classesFolder) ? scanContext.open(project.classesFolder, false) : null;
        artifacts.add(new OpenedArtifact(Component.job(project.coordinates), classes));
        project.dependencies.forEach(this::addDependency);
        Stream.of(cluster.jars, cluster.withJob, cluster.named)
                .flatMap(List::stream)
                .filter(jar -> !jar.isDistribution() && !isDependency(jar.component))
                .forEach(artifacts::add);
        addConnectorMoves();

        ClassPath after = classPath(newStock);
        MissingApiScan.Flinks flinks =
                new MissingApiScan.Flinks(classPath(oldStock), after, new MovedClasses(newStock));
        AffectedClasses users = new AffectedClasses(oldStock, newStock, scanContext.entryReader);
        List<String> own = classes == null ? List.of() : JobArchives.classesOf(classes.archive, entry -> true);
        MissingApiScan ofModule = new MissingApiScan(classes, own, flinks);
        List<UpgradePlan.Code> code = new ArrayList<>();
        code.add(new UpgradePlan.Code(artifacts.get(0).component, false, ofModule.missingApis.values()));
        for (OpenedArtifact artifact : artifacts.subList(1, artifacts.size())) {
            if (artifact.source != null && !isFlinks(artifact.component) && !isStockLibrary(artifact.component)) {
                MissingApiScan scan = new MissingApiScan(artifact.source, users.in(artifact.source.archive), flinks);
                if (!scan.missingApis.isEmpty()) {
                    code.add(new UpgradePlan.Code(
                            artifact.component, isReplaced(artifact.component), scan.missingApis.values()));
                }
            }
        }
        List<Coordinates> uncheckedApis = artifacts.stream()
                .filter(artifact -> ofModule.usedSources.contains(artifact.source))
                .map(artifact -> artifact.component)
                .filter(used -> used.isConnector ? isReplaced(used) : FlinkModule.of(used.coordinates) != null)
                .map(used -> used.coordinates)
                .collect(Collectors.toList());

        return new UpgradePlan(
                project.coordinates,
                from,
                to,
                cluster.cluster,
                changes,
                code,
                uncheckedApis,
                notAnalyzed(after),
                !own.isEmpty());
    }

    private List<NotAnalyzed> notAnalyzed(ClassPath scanned) {
        List<NotAnalyzed> notAnalyzed = new ArrayList<>(scanContext.notAnalyzed);
        scanned.unparsed()
                .forEach((name, why) -> notAnalyzed.add(
                        new NotAnalyzed(NotAnalyzed.Kind.UNPARSED_CLASS, Names.dotted(name), null, why)));
        for (ReadFailure failure : scanContext.entryReader.all()) {
            notAnalyzed.add(
                    new NotAnalyzed(NotAnalyzed.Kind.UNREADABLE_DEPENDENCY, failure.name(), null, failure.reason));
        }
        return notAnalyzed;
    }

    /** What the old distribution holds, and what that brings, changes with Flink's version and is left out. */
    private void addDependency(Dependency dependency) {
        Coordinates coordinates = dependency.coordinates;
        if (dependency.scope == Scope.TEST || dependency.via.stream().anyMatch(oldStock::holds)) {
            return;
        }
        if (oldStock.holds(coordinates)) {
            if (!newStock.holds(coordinates)) {
                changes.add(DependencyUpgrade.dropped(Component.dependency(dependency, false, false, true)));
            }
        } else if (dependency.inReactor && !Files.exists(dependency.file)) {
            scanContext.notAnalyzed.add(new NotAnalyzed(
                    NotAnalyzed.Kind.UNREADABLE_DEPENDENCY, coordinates.toString(), null, "it is not compiled"));
        } else if (!newStock.holds(coordinates)) {
            ClassSource source = scanContext.open(dependency.file, false);
            if (source != null && isProvidedByStock(dependency, source)) {
                return;
            }
            boolean registers = source != null
                    && !dependency.inReactor
                    && !Inventory.factoryProviders(source, scanContext).isEmpty();
            boolean isConnector = Connectors.isConnector(coordinates, registers);
            artifacts.add(new OpenedArtifact(
                    Component.dependency(dependency, isConnector, dependency.scope.isPackaged(), false), source));
        }
    }

    /** Such as Kryo or one of Flink's shaded libraries, which the job compiles against and takes from lib/. */
    private boolean isProvidedByStock(Dependency dependency, ClassSource source) {
        return dependency.scope == Scope.PROVIDED
                && source.archive.index().sampleClasses().stream().allMatch(oldStock::mayHold);
    }

    private boolean isDependency(Component jar) {
        return artifacts.stream()
                .anyMatch(artifact -> artifact.component.coordinates.toString().equals(jar.coordinates.toString()));
    }

    /** A connector that another brings moves with that one. */
    private void addConnectorMoves() {
        List<Component> connectors = artifacts.stream()
                .map(artifact -> artifact.component)
                .filter(each -> each.isConnector)
                .collect(Collectors.toList());
        int java = Objects.requireNonNullElse(OfficialImages.defaultJava(target), target.oldestJava());
        for (Component connector : connectors) {
            if (connectors.stream().noneMatch(other -> other != connector && connector.comesWith(other))) {
                changes.add(DependencyUpgrade.of(connector, target, java));
            }
        }
    }

    /** Whether it is one of Flink's modules outside the distribution, or comes with one. It follows Flink's version. */
    private static boolean isFlinks(Component library) {
        return FlinkModule.of(library.coordinates) != null
                || library.via().stream().anyMatch(step -> FlinkModule.of(step) != null);
    }

    /** A second Scala or Kryo links against itself, not against Flink. */
    private boolean isStockLibrary(Component library) {
        return oldStock.libraries().stream().anyMatch(held -> held.key().equals(library.key()));
    }

    private boolean isReplaced(Component artifact) {
        return changes.stream().anyMatch(change -> change.replaces(artifact));
    }

    private ClassPath classPath(StockDistribution stock) {
        List<ClassSource> sources = artifacts.stream()
                .map(artifact -> artifact.source)
                .filter(Objects::nonNull)
                .collect(Collectors.toList());
        return new ClassPath(
                sources,
                StockJar.allOf(stock),
                stock::mayHoldUnrecorded,
                ClassLoading.DEFAULT,
                target.oldestJava(),
                scanContext.entryReader,
                new HeapBudget(scanContext.settings.heap));
    }
}
