package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.diagnosis.AbsentConnector;
import io.github.flinkpackaging.diagnosis.Diagnosis;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.function.Consumer;

final class ConnectorProvided implements Rule {
    @Override
    public void judge(Diagnosis diagnosis, Consumer<Finding.Builder> findings) {
        for (AbsentConnector cause : diagnosis.causes(AbsentConnector.class)) {
            if (cause.reason == AbsentConnector.Reason.PROVIDED) {
                findings.accept(describe(cause, diagnosis.snapshot));
            }
        }
    }

    private static Finding.Builder describe(AbsentConnector cause, Snapshot snapshot) {
        Component connector = cause.connector;
        Finding.Builder finding = Finding.of(
                        RuleId.CONNECTOR_PROVIDED, cause.isLeftToAJob() ? Severity.INFO : Severity.ERROR, cause)
                .at(connector.declaredAt())
                .line(Wording.arrival(connector) + " has scope provided, so it is not in " + snapshot.subject + ", and "
                        + Wording.lib(snapshot) + " does not have it.")
                .fix(ConnectorFixes.deploying(connector, snapshot));
        if (cause.symptoms().isEmpty()) {
            finding.line("Flink will fail as soon as a job uses it.");
        }
        finding.fix(ConnectorFixes.byCluster(connector.key(), snapshot));
        return Wording.evidence(finding, cause);
    }
}
