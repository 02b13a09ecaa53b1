package io.github.flinkpackaging.rules.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Cluster;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.FlinkConfiguration;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.rules.cause.Wording;
import io.github.flinkpackaging.rules.finding.Finding;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The job gets lib/'s version of a library, and was built against another. */
final class HiddenByLib extends LinkageCause {
    /** The jar in lib/ that answers. */
    private final Component winner;

    /** The library in that jar, where it is one of those that Flink's distribution holds. */
    private final @Nullable Coordinates library;

    /** The version that the job was built against, where a dependency has it. */
    private final @Nullable Component hidden;

    HiddenByLib(List<LinkageProblem> problems, Cluster cluster) {
        super("hidden", problems, Objects.requireNonNullElse(hidden(problems), problems.get(0).caller.component));
        this.hidden = hidden(problems);
        this.winner = requireNonNull(first.target.component);
        this.library = isOfDistribution(winner, cluster) ? cluster.stock.libraryOf(first.target.className) : null;
    }

    static @Nullable String keyOf(LinkageProblem problem, Cluster cluster) {
        Coordinates library = cluster.stock.libraryOf(problem.target.className);
        Component answering = problem.target.component;
        if (problem.caller.onCluster || answering == null || !(problem.target.onCluster || answering.onCluster)) {
            return null;
        }
        return library == null ? answering.toString() : library.key();
    }

    private static boolean isOfDistribution(Component jar, Cluster cluster) {
        return cluster.stock.jars().stream().anyMatch(stock -> stock.baseName().equals(jar.coordinates.baseName()));
    }

    private static @Nullable Component hidden(List<LinkageProblem> problems) {
        for (LinkageProblem problem : problems) {
            if (problem.context.holder != null) {
                return problem.context.holder;
            }
        }
        return null;
    }

    /** Whether the hidden library, which fails for sure, is what brings a dependency. */
    boolean bringsAlong(Component dependency) {
        return first.isFatal() && hidden != null && dependency != hidden && dependency.comesWith(hidden);
    }

    @Override
    void explain(Finding.Builder finding, Snapshot snapshot) {

        String jar = winner.kind == Component.Kind.ASSUMED
                ? winner.coordinates.artifact + " in " + Wording.lib(snapshot)
                : winner.toString();
        String version = library == null ? winner.coordinates.version : library.version;
        finding.line("It is loaded from " + jar + (library == null ? "" : ", which holds " + library) + ".");
        if (hidden != null && hidden.inJar) {
            FlinkConfiguration.Setting setting =
                    snapshot.cluster.deployed.classLoading.settingThatPrefersCluster(first.target.className);
            finding.line("That hides the job's " + Wording.withDependencyPath(hidden) + ", because "
                    + (setting == null ? "Flink always takes that package from lib/ first." : "of " + setting + "."));
            if (setting != null) {
                finding.at(setting.location).byHand("remove " + setting + ", or relocate the job's copy");
            } else if (mayBeRelocated()) {
                String prefix = Names.dotted(Names.firstSegments(first.target.className, 2));
                finding.byHand("relocate " + prefix + " in the packager, such as to shaded." + prefix
                        + ", unless the job hands its types to Flink");
            }
        }
        if (first.context.requested != null) {
            finding.line("Asked for: " + LinkageWording.dependencyPathOf(first.context.requested));
        }
        if (winner.coordinates.baseName().equals(FlinkModule.SCALA)) {
            finding.byHand("remove " + winner.coordinates.artifact + " from lib/, and bundle the job's own Scala");
        } else if (library == null) {
            finding.byHand("remove " + winner + " from lib/"
                    + (hidden == null ? "" : ", or replace it with version " + hidden.coordinates.version));
        }
        finding.byHand(
                first.kind == BreakKind.SCALA_LAMBDA
                        ? "run the cluster on Java 11"
                        : "build the job and its libraries against the cluster's version"
                                + (version.isEmpty() ? "" : ", " + version));
    }

    /** Scala's, logging's and Flink's own classes work only under their names. */
    private boolean mayBeRelocated() {
        return !Names.startsWithAny(first.target.className, List.of("scala/", "org/apache/", "org/slf4j/", "ch/qos/"));
    }
}
