package io.github.flinkpackaging.analysis.facts;

import io.github.flinkpackaging.flink.FlinkConfiguration;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.flink.StockDistribution;
import io.github.flinkpackaging.model.SourceLocation;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What is known or assumed about the cluster. */
public final class Cluster {
    /** Everything that says which Flink it runs, the most trusted first. */
    public final List<VersionSource<FlinkVersion>> flinkVersions;

    public final List<VersionSource<Integer>> javaVersions;
    public final @Nullable FlinkVersion flink;
    public final StockDistribution stock;

    /** The real lib/ folder, as reports name it. */
    public final @Nullable String lib;

    /** Whether the real lib/ holds Flink itself, so that nothing is assumed. */
    public final boolean isKnown;

    public final boolean lacksTableRuntime;

    /** What clusterProvides or a deployment adds, and whose classes could not be looked at. */
    public final List<String> unseenProvides;

    public final FileSystems fileSystems;
    public final List<Drift> drift;
    public final DeploymentFacts deployed;

    public Cluster(
            List<VersionSource<FlinkVersion>> flinkVersions,
            List<VersionSource<Integer>> javaVersions,
            @Nullable String lib,
            boolean isKnown,
            boolean lacksTableRuntime,
            List<String> unseenProvides,
            FileSystems fileSystems,
            List<Drift> drift,
            DeploymentFacts deployed) {
        this.deployed = deployed;
        this.flinkVersions = List.copyOf(flinkVersions);
        this.javaVersions = List.copyOf(javaVersions);
        this.flink = versionOf(flinkVersions);
        this.stock = new StockDistribution(flink);
        this.lib = lib;
        this.isKnown = isKnown;
        this.lacksTableRuntime = lacksTableRuntime;
        this.unseenProvides = List.copyOf(unseenProvides);
        this.fileSystems = fileSystems;
        this.drift = List.copyOf(drift);
    }

    /** Whether parameters say what it adds to a stock Flink. */
    public boolean isDescribed() {
        return isKnown || deployed.isDescribedByUser;
    }

    /** The first claim, with the patch of a later one that agrees with it. */
    public static @Nullable FlinkVersion versionOf(List<VersionSource<FlinkVersion>> sources) {
        FlinkVersion version = null;
        for (VersionSource<FlinkVersion> stated : sources) {
            if (version == null || (!version.hasPatch() && version.sameMinor(stated.version))) {
                version = stated.version;
            }
        }
        return version;
    }

    /** The file systems that a cluster has, and those that its settings ask for. */
    public static final class FileSystems {
        /** Whether a real lib/ or an image shows which it has. */
        public final boolean areKnown;

        public final Set<String> schemes;

        /** Whether Hadoop may be on its class path from outside lib/. */
        public final boolean mayHaveHadoop;

        public final boolean pluginsSeen;

        /** The settings whose value is a path with a scheme. */
        public final List<FlinkConfiguration.Setting> paths;

        public FileSystems(
                boolean areKnown,
                Set<String> schemes,
                boolean mayHaveHadoop,
                boolean pluginsSeen,
                List<FlinkConfiguration.Setting> paths) {
            this.mayHaveHadoop = mayHaveHadoop;
            this.areKnown = areKnown;
            this.schemes = Set.copyOf(schemes);
            this.pluginsSeen = pluginsSeen;
            this.paths = List.copyOf(paths);
        }
    }

    /** An artifact that is not the same in every lib/ folder. */
    public static final class Drift {
        public final String subject;

        /** For each folder or process, what it has. */
        public final Map<String, String> byFolder;

        /** The line of a deployment that adds it. */
        public final @Nullable SourceLocation location;

        public Drift(String subject, Map<String, String> byFolder, @Nullable SourceLocation location) {
            this.location = location;
            this.subject = subject;
            this.byFolder = Collections.unmodifiableMap(new LinkedHashMap<>(byFolder));
        }
    }
}
