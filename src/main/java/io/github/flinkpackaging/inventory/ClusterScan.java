package io.github.flinkpackaging.inventory;

import io.github.flinkpackaging.deployment.Deployment;
import io.github.flinkpackaging.deployment.Yaml;
import io.github.flinkpackaging.flink.Client;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Stated;
import io.github.flinkpackaging.model.Wildcard;
import io.github.flinkpackaging.request.Dependency;
import io.github.flinkpackaging.request.Request;
import io.github.flinkpackaging.request.Scope;
import io.github.flinkpackaging.request.Settings;
import io.github.flinkpackaging.snapshot.Claim;
import io.github.flinkpackaging.snapshot.Claim.Source;
import io.github.flinkpackaging.snapshot.Cluster;
import io.github.flinkpackaging.snapshot.Gap;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Gathers what the lib/ folders, the parameters, the deployment files and the dependencies say of the cluster. */
public final class ClusterScan {
    public final Cluster cluster;

    /** The jars of the first lib/ folder or a stock one, after the single jar that is checked, if there is one. */
    public final List<Part> jars = new ArrayList<>();

    /** The entries of clusterProvides that count: all of them, or only Hadoop's where lib/ is known. */
    public final List<String> provides = new ArrayList<>();

    private final List<Claim<FlinkVersion>> flink = new ArrayList<>();
    private final List<Claim<Integer>> java = new ArrayList<>();
    private final LibJars libJars = new LibJars();
    private final Workspace workspace;

    public ClusterScan(Request request, Workspace workspace) {
        this.workspace = workspace;
        Settings settings = request.settings;
        List<Dependency> dependencies = request.project == null ? List.of() : request.project.dependencies;
        Map<String, LibJars> folders = new LinkedHashMap<>();
        LibFolder lib = null;
        for (Path path : settings.clusterLibs) {
            LibFolder folder = new LibFolder(path, workspace);
            folders.put(folder.label, folder.jars);
            if (lib == null) {
                lib = folder;
            }
        }
        if (request.connectorJar != null) {
            jars.add(LibFolder.open(request.connectorJar, settings.display(request.connectorJar), workspace));
        }
        if (lib != null) {
            addLib(lib);
        }
        if (settings.flinkVersion != null) {
            flink.add(new Claim<>(settings.flinkVersion, Source.PARAMETER, null));
        }
        if (settings.clusterJava != null) {
            java.add(new Claim<>(settings.clusterJava, Source.PARAMETER, null));
        }
        if (!settings.deploymentFiles.isEmpty()) {
            addDeployments(settings);
        }
        addDependencies(dependencies);
        boolean known = lib != null && lib.isWhole();
        List<String> unseen = new ArrayList<>();
        for (String pattern : settings.clusterProvides) {
            if (!known || Client.isHadoopArtifact(pattern)) {
                provides.add(pattern);
                if (!Client.isHadoopArtifact(pattern)
                        && dependencies.stream().noneMatch(each -> matches(pattern, each.coordinates))) {
                    unseen.add(pattern);
                }
            }
        }
        cluster = new Cluster(
                flink,
                java,
                lib == null ? null : lib.label,
                known,
                known && libJars.lacks(FlinkModule.named(FlinkModule.TABLE_RUNTIME)),
                unseen,
                lib == null ? Cluster.FileSystems.UNKNOWN : lib.fileSystems(),
                DriftScan.of(folders));
        if (!known) {
            libJars.addStock(cluster.stock);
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
            if (Client.isHadoopArtifact(pattern) || Wildcard.matches(pattern, "org.apache.hadoop:hadoop-common")) {
                return true;
            }
        }
        return false;
    }

    private static boolean matches(String pattern, Coordinates artifact) {
        return Wildcard.matches(pattern, artifact.key())
                || Wildcard.matches(pattern, artifact.group + ":" + artifact.baseName());
    }

    private void addLib(LibFolder lib) {
        libJars.addAll(lib.jars);
        FlinkVersion version = lib.version();
        if (version != null) {
            flink.add(new Claim<>(version, Source.CLUSTER_LIB, null));
        } else {
            workspace.gaps.add(new Gap(Gap.Kind.PARTIAL_LIB, lib.label, null, ""));
        }
    }

    private void addDeployments(Settings settings) {
        Predicate<String> wanted =
                name -> Yaml.isYaml(name) || name.contains("Dockerfile") || name.contains("Containerfile");
        for (Path file : UserFiles.find("deploymentFiles", settings.deploymentFiles, wanted, settings)) {
            Deployment deployment =
                    Deployment.read(UserFiles.read("deploymentFiles", file, settings), settings.display(file));
            for (Stated<FlinkVersion> version : deployment.flink) {
                flink.add(new Claim<>(version.value, Source.DEPLOYMENT, version.place));
            }
            for (Stated<Integer> release : deployment.java) {
                java.add(new Claim<>(release.value, Source.DEPLOYMENT, release.place));
            }
            for (Stated<String> unknown : deployment.unknown) {
                Gap.Kind kind = deployment.flink.isEmpty() ? Gap.Kind.FLINK_OF_DEPLOYMENT : Gap.Kind.JAVA_OF_DEPLOYMENT;
                workspace.gaps.add(new Gap(kind, unknown.place.path, unknown.place, unknown.value));
            }
        }
    }

    /** The module that says most decides: a declared one before a transitive one, and an API before a format. */
    private void addDependencies(List<Dependency> dependencies) {
        Claim<FlinkVersion> best = null;
        int bestRank = Integer.MAX_VALUE;
        for (Dependency dependency : dependencies) {
            FlinkModule module = dependency.scope == Scope.TEST ? null : FlinkModule.of(dependency.coordinates);
            if (module == null) {
                continue;
            }
            int rank = module.precedence + (dependency.via.isEmpty() ? 0 : 100) + (module.isCore() ? 0 : 1000);
            FlinkVersion version = rank < bestRank ? FlinkVersion.parse(dependency.coordinates.version) : null;
            if (version != null) {
                best = new Claim<>(version, Source.DEPENDENCIES, dependency.declaration.versionOrDeclarationAt());
                bestRank = rank;
            }
        }
        if (best != null) {
            flink.add(best);
        }
    }
}
