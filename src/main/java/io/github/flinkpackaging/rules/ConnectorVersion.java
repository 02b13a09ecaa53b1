package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.diagnosis.Diagnosis;
import io.github.flinkpackaging.diagnosis.ForeignConnector;
import io.github.flinkpackaging.flink.ConnectorBuild;
import io.github.flinkpackaging.flink.ConnectorBuilds;
import io.github.flinkpackaging.flink.Connectors;
import io.github.flinkpackaging.flink.JdbcDialect;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import io.github.flinkpackaging.rules.fix.Fix;
import java.util.function.Consumer;

final class ConnectorVersion implements Rule {
    @Override
    public void judge(Diagnosis diagnosis, Consumer<Finding.Builder> findings) {
        for (ForeignConnector cause : diagnosis.causes(ForeignConnector.class)) {
            findings.accept(Linkage.coverBreaks(describe(cause, diagnosis.snapshot), cause, diagnosis));
        }
    }

    private static Finding.Builder describe(ForeignConnector cause, Snapshot snapshot) {
        Component connector = cause.artifact;
        ConnectorBuild build =
                ConnectorBuilds.replacing(connector.coordinates, cause.flink, ConnectorFixes.javaOf(snapshot));
        boolean tolerable = cause.builtFor.isEarlierInMajorOf(cause.flink)
                && build == null
                && cause.faults().stream().allMatch(fault -> fault.kind == BreakKind.UNIMPLEMENTED && !fault.isFatal());
        Finding.Builder finding = Finding.of(RuleId.CONNECTOR_VERSION, Severity.errorIf(!tolerable), cause)
                .at(connector.versionAt())
                .line(Wording.arrival(connector) + " is built for Flink " + cause.builtFor
                        + ", and the cluster runs Flink " + cause.flink + ".");
        if (cause.faults().isEmpty()) {
            finding.line(whatLinks(snapshot, connector))
                    .line("Flink promises binary compatibility only between patch releases.");
        } else {
            Wording.fault(finding, cause.faults().get(0), cause.faults());
        }
        if (build != null) {
            return finding.fix(ConnectorFixes.replacing(connector, build, snapshot));
        }
        ConnectorBuild successor = Connectors.isKnown(connector.coordinates)
                ? ConnectorBuilds.succeeding(connector.coordinates, cause.flink, ConnectorFixes.javaOf(snapshot))
                : null;
        if (successor == null) {
            finding.byHand("no build for Flink " + cause.flink.minorName()
                    + " is known to this plugin; use one if it has been released");
        } else {
            Fix replacement = ConnectorFixes.replacing(connector, successor, snapshot);
            // JDBC was only split into modules. Another successor has an API and options of its own.
            finding.line("It has no build for Flink " + cause.flink.minorName() + "; " + successor.coordinates.artifact
                            + " takes its place.")
                    .fix(
                            successor.coordinates.artifact.equals(JdbcDialect.CORE)
                                    ? replacement
                                    : Fix.proposed(replacement.edits));
        }
        return finding.byHand("run Flink " + cause.builtFor);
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
