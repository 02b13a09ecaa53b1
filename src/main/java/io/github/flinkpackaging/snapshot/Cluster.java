package io.github.flinkpackaging.snapshot;

import io.github.flinkpackaging.flink.Distribution;
import io.github.flinkpackaging.flink.FlinkVersion;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What is known or assumed about the cluster. */
public final class Cluster {
    /** Everything that says which Flink it runs, the most trusted first. */
    public final List<Claim<FlinkVersion>> flinkClaims;

    public final List<Claim<Integer>> javaClaims;
    public final @Nullable FlinkVersion flink;
    public final Distribution stock;

    /** The real lib/ folder, as reports name it. */
    public final @Nullable String lib;

    /** Whether the real lib/ holds Flink itself, so that nothing is assumed. */
    public final boolean isKnown;

    public final boolean lacksTableRuntime;

    /** Entries of clusterProvides that match no dependency, so that their classes could not be looked at. */
    public final List<String> unseenProvides;

    public final FileSystems fileSystems;
    public final List<Drift> drift;

    public Cluster(
            List<Claim<FlinkVersion>> flinkClaims,
            List<Claim<Integer>> javaClaims,
            @Nullable String lib,
            boolean isKnown,
            boolean lacksTableRuntime,
            List<String> unseenProvides,
            FileSystems fileSystems,
            List<Drift> drift) {
        this.flinkClaims = List.copyOf(flinkClaims);
        this.javaClaims = List.copyOf(javaClaims);
        this.flink = versionOf(flinkClaims);
        this.stock = new Distribution(flink);
        this.lib = lib;
        this.isKnown = isKnown;
        this.lacksTableRuntime = lacksTableRuntime;
        this.unseenProvides = List.copyOf(unseenProvides);
        this.fileSystems = fileSystems;
        this.drift = List.copyOf(drift);
    }

    /** The first claim, with the patch of a later one that agrees with it. */
    public static @Nullable FlinkVersion versionOf(List<Claim<FlinkVersion>> claims) {
        FlinkVersion version = null;
        for (Claim<FlinkVersion> claim : claims) {
            if (version == null || (!version.hasPatch() && version.sameMinor(claim.version))) {
                version = claim.version;
            }
        }
        return version;
    }

    /** The file systems of a real cluster. */
    public static final class FileSystems {
        public static final FileSystems UNKNOWN = new FileSystems(Set.of(), false);

        public final Set<String> schemes;
        public final boolean pluginsSeen;

        public FileSystems(Set<String> schemes, boolean pluginsSeen) {
            this.schemes = Set.copyOf(schemes);
            this.pluginsSeen = pluginsSeen;
        }
    }

    /** An artifact that is not the same in every lib/ folder. */
    public static final class Drift {
        public final String subject;

        /** For each folder, what it has. */
        public final Map<String, String> byFolder;

        public Drift(String subject, Map<String, String> byFolder) {
            this.subject = subject;
            this.byFolder = Collections.unmodifiableMap(new LinkedHashMap<>(byFolder));
        }
    }
}
