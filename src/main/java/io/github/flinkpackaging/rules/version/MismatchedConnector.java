package io.github.flinkpackaging.rules.version;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.ConnectorBuild;
import io.github.flinkpackaging.flink.ConnectorBuilds;
import io.github.flinkpackaging.flink.Connectors;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.flink.JdbcDialect;
import io.github.flinkpackaging.flink.MinorRange;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.rules.cause.Cause;
import io.github.flinkpackaging.rules.cause.Wording;
import io.github.flinkpackaging.rules.connector.ConnectorFixes;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import io.github.flinkpackaging.rules.fix.Fix;
import java.util.ArrayList;
import java.util.List;

/** A connector that is built for another Flink minor. */
public final class MismatchedConnector extends WrongBuild {
    private final MinorRange builtFor;
    private final FlinkVersion flink;

    private MismatchedConnector(Component connector, MinorRange builtFor, FlinkVersion flink) {
        super(connector);
        this.builtFor = builtFor;
        this.flink = flink;
    }

    public static List<Cause> in(Snapshot snapshot) {
        List<Cause> causes = new ArrayList<>();
        FlinkVersion flink = snapshot.cluster.flink;
        for (Component connector : snapshot.components) {
            if (flink != null && isExternal(connector) && !connector.hasScope(Scope.TEST)) {
                MinorRange builtFor = Connectors.builtFor(connector.coordinates);
                if (builtFor != null && !builtFor.contains(flink)) {
                    causes.add(new MismatchedConnector(connector, builtFor, flink));
                }
            }
        }
        return causes;
    }

    /** Whether it is a connector that is released apart from Flink. */
    static boolean isExternal(Component component) {
        return component.isConnector && FlinkModule.of(component.coordinates) == null;
    }

    @Override
    public Finding.Builder describe(Snapshot snapshot) {

        ConnectorBuild build = ConnectorBuilds.replacing(artifact.coordinates, flink, ConnectorFixes.javaOf(snapshot));
        boolean tolerable = builtFor.isEarlierInMajorOf(flink)
                && build == null
                && problems().stream()
                        .allMatch(problem -> problem.kind == BreakKind.UNIMPLEMENTED && !problem.isFatal());
        Finding.Builder finding = finding(RuleId.CONNECTOR_VERSION, Severity.errorIf(!tolerable))
                .at(artifact.versionAt())
                .line(Wording.withDependencyPath(artifact) + " is built for Flink " + builtFor
                        + ", and the cluster runs Flink " + flink + ".");
        if (problems().isEmpty()) {
            finding.line(whatLinks(snapshot, artifact))
                    .line("Flink promises binary compatibility only between patch releases.");
        } else {
            Wording.addProblem(finding, problems().get(0), problems());
        }
        if (build != null) {
            return finding.fix(ConnectorFixes.replacing(artifact, build, snapshot));
        }
        ConnectorBuild successor = Connectors.isKnown(artifact.coordinates)
                ? ConnectorBuilds.succeeding(artifact.coordinates, flink, ConnectorFixes.javaOf(snapshot))
                : null;
        if (successor == null) {
            finding.byHand("no build for Flink " + flink.minorName()
                    + " is known to this plugin; use one if it has been released");
        } else {
            Fix replacement = ConnectorFixes.replacing(artifact, successor, snapshot);
            // JDBC was only split into modules. Another successor has an API and options of its own.
            finding.line("It has no build for Flink " + flink.minorName() + "; " + successor.coordinates.artifact
                            + " takes its place.")
                    .fix(
                            successor.coordinates.artifact.equals(JdbcDialect.CORE)
                                    ? replacement
                                    : Fix.proposed(replacement.edits));
        }
        return finding.byHand("run Flink " + builtFor);
    }

    private static String whatLinks(Snapshot snapshot, Component connector) {
        if (!snapshot.links.reached.contains(connector)) {
            return "The job reaches none of its code here, so whether it links was not checked.";
        }
        return snapshot.links.sawFlink
                ? "Everything that the job reaches in it links."
                : "No break was found, but not all that it links to could be checked; set clusterLib to check the rest.";
    }
}
