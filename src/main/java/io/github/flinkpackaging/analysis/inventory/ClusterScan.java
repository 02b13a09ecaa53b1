package io.github.flinkpackaging.analysis.inventory;

import io.github.flinkpackaging.analysis.facts.Cluster;
import io.github.flinkpackaging.analysis.facts.DeploymentFacts;
import io.github.flinkpackaging.analysis.facts.VersionSource;
import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.analysis.request.CheckSettings;
import io.github.flinkpackaging.flink.ConnectorClient;
import io.github.flinkpackaging.flink.FlinkConfiguration;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.flink.StockDistribution;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.NotAnalyzed;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.Wildcard;
import io.github.flinkpackaging.model.Words;
import io.github.flinkpackaging.read.deployment.Deployment;
import io.github.flinkpackaging.read.deployment.DeploymentFault;
import io.github.flinkpackaging.read.deployment.FlinkSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers what the lib/ folders, the parameters, the deployment files and the dependencies say of the cluster. */
public final class ClusterScan {
    public final Cluster cluster;

    /** The jars of the first lib/ folder or a stock one, after the single jar that is checked, if there is one. */
    public final List<OpenedArtifact> jars = new ArrayList<>();

    /** The entries of clusterProvides that count: all of them, or only Hadoop's where lib/ is known. */
    public final List<String> provides = new ArrayList<>();

    /** Those of them that match no dependency. */
    final List<String> unmatchedProvides = new ArrayList<>();

    /** The jars that Flink puts on the job's class path beside its own. */
    public final List<OpenedArtifact> withJob;

    /** The jars of a deployment that are known by name alone. */
    public final List<OpenedArtifact> named = new ArrayList<>();

    /** Those of them that are put into lib/. */
    final List<OpenedArtifact> namedInLib;

    private final CheckRequest request;
    private final ScanContext scanContext;

    public ClusterScan(CheckRequest request, ScanContext scanContext) {
        this.request = request;
        this.scanContext = scanContext;
        CheckSettings settings = request.settings;
        Deployment deployment = request.deployment;
        List<LibFolder> folders = new ArrayList<>();
        for (Path path : settings.clusterLibs) {
            folders.add(new LibFolder(path, scanContext));
        }
        LibFolder lib = folders.isEmpty() ? null : folders.get(0);
        boolean hasWholeFolder = lib != null && lib.isWhole();
        boolean known = hasWholeFolder || deployment.wholeLib != null;
        FlinkSettings ofHome = lib == null ? null : lib.settings();
        FlinkConfiguration configuration = new FlinkConfiguration(ofHome == null ? List.of() : ofHome.settings)
                .overruledBy(deployment.configuration)
                .overruledBy(settings.flinkConfiguration);

        DeployedJars added = new DeployedJars(scanContext);
        if (!hasWholeFolder) {
            added.addLib(request);
        }
        namedInLib = List.copyOf(added.named);
        added.addWithJob(new ExtraJobJars(request, lib == null ? List.of() : lib.userJars(), configuration).jars());
        withJob = added.withJob;
        LibJars libJars = added.lib;
        if (lib != null) {
            libJars.addAll(lib.jars);
        }
        List<VersionSource<FlinkVersion>> flink = VersionSources.ofFlink(request, lib, scanContext);
        addNamed(added.named, Cluster.versionOf(flink));
        addProvides(known);
        List<Cluster.Drift> drift = new ArrayList<>(LibDriftScan.of(folders));
        drift.addAll(LibDriftScan.of(deployment));
        boolean hasUnseenLib = deployment.hasUnseenLib && !known && settings.clusterProvides.isEmpty();
        List<DeploymentFault> faults = new ArrayList<>(deployment.faults);
        faults.addAll(ofHome == null ? List.of() : ofHome.faults);
        String label = lib != null && (hasWholeFolder || !known) ? lib.label : null;
        cluster = new Cluster(
                flink,
                VersionSources.ofJava(request),
                label == null && known ? "the lib/ of " + deployment.wholeLib : label,
                known,
                known && libJars.lacks(FlinkModule.named(FlinkModule.TABLE_RUNTIME)),
                unseen(added.nameless, hasUnseenLib),
                new FileSystemScan(configuration, scanContext)
                        .of(
                                lib,
                                libJars.inClassPathOrder(),
                                deployment,
                                settings.clusterProvides.stream().anyMatch(ConnectorClient::isHadoopArtifact)),
                drift,
                new DeploymentFacts(
                        deployment,
                        configuration,
                        faults,
                        hasUnseenLib || !added.nameless.isEmpty(),
                        !settings.clusterProvides.isEmpty()));
        noteUnreadDeployment(hasWholeFolder);
        if (!known) {
            libJars.addStock(cluster.stock);
        }
        if (!deployment.removedFromLib.isEmpty()) {
            libJars.removeStock(jar -> added.removes(jar, deployment));
        }
        if (request.connectorJar != null) {
            jars.add(LibFolder.open(request.connectorJar, settings.display(request.connectorJar), scanContext));
        }
        jars.addAll(libJars.inClassPathOrder());
    }

    /** Whether clusterProvides names an artifact. */
    public boolean provides(Coordinates artifact) {
        for (String pattern : provides) {
            if (matches(pattern, artifact)) {
                return true;
            }
        }
        return false;
    }

    public boolean providesHadoop() {
        for (String pattern : provides) {
            if (ConnectorClient.isHadoopArtifact(pattern)
                    || Wildcard.matches(pattern, "org.apache.hadoop:hadoop-common")) {
                return true;
            }
        }
        for (OpenedArtifact jar : named) {
            if (isHadoop(jar)) {
                return true;
            }
        }
        return request.deployment.providesHadoop || cluster.deployed.configuration.runsOnYarn();
    }

    private static boolean isHadoop(OpenedArtifact jar) {
        return jar.component.coordinates.artifact.matches("(?:flink-shaded-)?hadoop.*");
    }

    private static boolean matches(String pattern, Coordinates artifact) {
        return Wildcard.matches(pattern, artifact.key())
                || Wildcard.matches(pattern, artifact.group + ":" + artifact.baseName());
    }

    /** Another copy of a jar that a stock lib/ has adds nothing. */
    private void addNamed(List<OpenedArtifact> candidates, @Nullable FlinkVersion flink) {
        for (OpenedArtifact jar : candidates) {
            FlinkVersion version = FlinkModule.versionOf(jar.component.coordinates);
            boolean isForeign = version != null && flink != null && !version.sameMinor(flink);
            if (isForeign || !new StockDistribution(flink).holds(jar.component.coordinates)) {
                named.add(jar);
            }
        }
    }

    private void addProvides(boolean libIsKnown) {
        for (String pattern : request.settings.clusterProvides) {
            if (ConnectorClient.isHadoopArtifact(pattern)) {
                provides.add(pattern);
            } else if (!libIsKnown) {
                provides.add(pattern);
                if (!matchesDependency(pattern)) {
                    unmatchedProvides.add(pattern);
                }
            }
        }
    }

    private boolean matchesDependency(String pattern) {
        return request.project != null
                && request.project.dependencies.stream().anyMatch(each -> matches(pattern, each.coordinates));
    }

    /** What is on the cluster and cannot be opened, as patterns of artifacts. Each kind of it is a gap. */
    private List<String> unseen(List<AddedJar> nameless, boolean hasUnseenLib) {
        List<String> unseen = new ArrayList<>(unmatchedProvides);
        if (!unseen.isEmpty()) {
            scanContext.notAnalyzed.add(
                    new NotAnalyzed(NotAnalyzed.Kind.UNSEEN_PROVIDES, String.join(", ", unseen), null, ""));
        }
        List<String> files = new ArrayList<>();
        for (OpenedArtifact jar : named) {
            files.add(jar.component.toString());
            if (!isHadoop(jar)) {
                unseen.add(
                        jar.component.coordinates.group.isEmpty() ? "*:" + jar.component.key() : jar.component.key());
            }
        }
        if (!files.isEmpty()) {
            SourceLocation first = named.get(0).component.addedAt;
            scanContext.notAnalyzed.add(
                    new NotAnalyzed(NotAnalyzed.Kind.JARS_KNOWN_BY_NAME, "added jars", first, Words.few(files, 5)));
        }
        if (hasUnseenLib || !nameless.isEmpty()) {
            unseen.add("*");
        }
        Set<@Nullable SourceLocation> told = new HashSet<>();
        request.deployment.notAnalyzed.forEach(skipped -> told.add(skipped.location));
        for (AddedJar jar : nameless) {
            if (told.add(jar.location) || jar.location == null) {
                scanContext.notAnalyzed.add(new NotAnalyzed(
                        NotAnalyzed.Kind.UNKNOWN_JARS,
                        jar.name.equals("*") ? "added jars" : jar.name,
                        jar.location,
                        ""));
            }
        }
        return unseen;
    }

    /** Each is noted once, unless a parameter says what the deployment does not. */
    private void noteUnreadDeployment(boolean hasWholeFolder) {
        Set<String> seen = new HashSet<>();
        for (NotAnalyzed skipped : request.deployment.notAnalyzed) {
            boolean isOfStep = skipped.kind == NotAnalyzed.Kind.STEP_ON_CLUSTER;
            boolean isNew = seen.add(skipped.kind + skipped.detail + (isOfStep ? skipped.location : ""));
            if (isNew && !(isOfStep ? hasWholeFolder : isKnownAnyway(skipped.kind))) {
                scanContext.notAnalyzed.add(skipped);
            }
        }
    }

    private boolean isKnownAnyway(NotAnalyzed.Kind kind) {
        switch (kind) {
            case FLINK_OF_IMAGE:
                return !cluster.flinkVersions.isEmpty()
                        && cluster.flinkVersions.get(0).source != VersionSource.Source.DEPENDENCIES;
            case JAVA_OF_IMAGE:
                return !cluster.javaVersions.isEmpty();
            case CONTENT_OF_IMAGE:
            case SESSION_CLUSTER:
                return cluster.isDescribed();
            case START:
                return request.settings.mainClass != null;
            default:
                return false;
        }
    }
}
