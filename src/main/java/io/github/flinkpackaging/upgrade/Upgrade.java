package io.github.flinkpackaging.upgrade;

import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.snapshot.Claim;
import io.github.flinkpackaging.snapshot.Cluster;
import io.github.flinkpackaging.snapshot.Component;
import io.github.flinkpackaging.snapshot.Gap;
import java.util.Collection;
import java.util.List;

/** What stands between a module and another Flink. */
public final class Upgrade {
    public final Coordinates module;

    /** What the module is built for, and where the pom says so. */
    public final Claim<FlinkVersion> from;

    /** As it was asked for. */
    public final FlinkVersion to;

    /** What is known of the cluster that it runs on today. */
    public final Cluster cluster;

    public final List<Move> moves;

    /** The module first, and then each library that lacks something. */
    public final List<Code> code;

    /** The dependencies that the module's code uses and that will be replaced, so that those uses were not checked. */
    public final List<Coordinates> uncheckedApis;

    public final List<Gap> gaps;
    public final boolean isCompiled;

    Upgrade(
            Coordinates module,
            Claim<FlinkVersion> from,
            FlinkVersion to,
            Cluster cluster,
            List<Move> moves,
            List<Code> code,
            List<Coordinates> uncheckedApis,
            List<Gap> gaps,
            boolean isCompiled) {
        this.module = module;
        this.from = from;
        this.to = to;
        this.cluster = cluster;
        this.moves = List.copyOf(moves);
        this.code = List.copyOf(code);
        this.uncheckedApis = List.copyOf(uncheckedApis);
        this.gaps = List.copyOf(gaps);
        this.isCompiled = isCompiled;
    }

    /** One artifact's classes, and what they will lack. */
    public static final class Code {
        public final Component artifact;

        /** Whether there is a newer build to take its place, so that its own lacks matter little. */
        public final boolean isReplaced;

        public final List<Lack> lacks;

        Code(Component artifact, boolean isReplaced, Collection<Lack> lacks) {
            this.artifact = artifact;
            this.isReplaced = isReplaced;
            this.lacks = List.copyOf(lacks);
        }

        public int references() {
            return lacks.stream().mapToInt(lack -> lack.places().size()).sum();
        }
    }
}
