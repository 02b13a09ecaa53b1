package io.github.flinkpackaging.goals.upgrade;

import io.github.flinkpackaging.analysis.facts.Cluster;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.VersionSource;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.NotAnalyzed;
import java.util.Collection;
import java.util.List;

/** What stands between a module and another Flink. */
public final class UpgradePlan {
    public final Coordinates module;

    /** What the module is built for, and where the pom says so. */
    public final VersionSource<FlinkVersion> from;

    /** As it was asked for. */
    public final FlinkVersion to;

    /** What is known of the cluster that it runs on today. */
    public final Cluster cluster;

    public final List<DependencyUpgrade> changes;

    /** The module first, and then each library that lacks something. */
    public final List<Code> code;

    /** The dependencies that the module's code uses and that will be replaced, so that those uses were not checked. */
    public final List<Coordinates> uncheckedApis;

    public final List<NotAnalyzed> notAnalyzed;
    public final boolean isCompiled;

    UpgradePlan(
            Coordinates module,
            VersionSource<FlinkVersion> from,
            FlinkVersion to,
            Cluster cluster,
            List<DependencyUpgrade> changes,
            List<Code> code,
            List<Coordinates> uncheckedApis,
            List<NotAnalyzed> notAnalyzed,
            boolean isCompiled) {
        this.module = module;
        this.from = from;
        this.to = to;
        this.cluster = cluster;
        this.changes = List.copyOf(changes);
        this.code = List.copyOf(code);
        this.uncheckedApis = List.copyOf(uncheckedApis);
        this.notAnalyzed = List.copyOf(notAnalyzed);
        this.isCompiled = isCompiled;
    }

    /** One artifact's classes, and what they will lack. */
    public static final class Code {
        public final Component artifact;

        /** Whether there is a newer build to take its place, so that its own lacks matter little. */
        public final boolean isReplaced;

        public final List<MissingApi> missingApis;

        Code(Component artifact, boolean isReplaced, Collection<MissingApi> missingApis) {
            this.artifact = artifact;
            this.isReplaced = isReplaced;
            this.missingApis = List.copyOf(missingApis);
        }

        public int references() {
            return missingApis.stream()
                    .mapToInt(missing -> missing.locations().size())
                    .sum();
        }
    }
}
