package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkFault;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.analysis.facts.SqlRequirements;
import io.github.flinkpackaging.diagnosis.BuiltForOtherJar;
import io.github.flinkpackaging.diagnosis.Diagnosis;
import io.github.flinkpackaging.diagnosis.DoubledClient;
import io.github.flinkpackaging.diagnosis.ThinBesideSql;
import io.github.flinkpackaging.flink.Connectors;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

final class ConnectorMixed implements Rule {
    private static final String WHY =
            "The SQL jar holds the thin jar's classes under the same names, compiled against a relocated client.";

    @Override
    public void judge(Diagnosis diagnosis, Consumer<Finding.Builder> findings) {
        diagnosis.causes(ThinBesideSql.class).forEach(cause -> findings.accept(pair(cause, diagnosis.snapshot)));
        diagnosis.causes(BuiltForOtherJar.class).forEach(cause -> findings.accept(misfit(cause, diagnosis.snapshot)));
        for (DoubledClient cause : diagnosis.causes(DoubledClient.class)) {
            findings.accept(Finding.of(RuleId.CONNECTOR_MIXED, Severity.ERROR, cause)
                    .line(diagnosis.snapshot.subject + " holds the classes of " + cause.client.sqlArtifact
                            + " and also the unrelocated " + cause.client.artifact
                            + ", which comes with the thin connector.")
                    .line(WHY)
                    .byHand("bundle the thin connector alone; it serves SQL too"));
        }
    }

    private static Finding.Builder pair(ThinBesideSql cause, Snapshot snapshot) {
        Component thin = cause.thin;
        Component sql = cause.sql;
        Finding.Builder finding = Finding.of(RuleId.CONNECTOR_MIXED, Severity.ERROR, cause)
                .at(thin.declaredAt())
                .at(sql.declaredAt())
                .line("The thin and the SQL jar of one connector are on the class path together:")
                .items(List.of(Wording.arrival(thin), Wording.arrival(sql)))
                .line(WHY)
                .line(
                        "Whichever copy wins, code that passes one of the client's types to the other fails with NoSuchMethodError.");
        Wording.evidence(finding, cause);
        if (thin.onCluster && sql.onCluster) {
            return finding.line("In lib/, the SQL jar is the one to keep: it holds its client.")
                    .fix(Fix.proposed(Edit.removal(thin)));
        }
        finding.line("The thin jar serves SQL too.");
        Fix keepingThin = leavingSqlJar(Edit.removal(sql), snapshot);
        if (sql.dependency == null) {
            finding.line("The cluster's jar is enough for a job that uses none of the client's types.");
            return finding.fix(Fix.proposed(keepingThin.edits)).fix(Fix.sure(new Edit.SetScope(thin, Scope.PROVIDED)));
        }
        finding.fix(keepingThin);
        return relocatedOptions(snapshot).isEmpty() || thin.onCluster
                ? finding
                : finding.fix(Fix.sure(Edit.removal(thin)));
    }

    /** The classes that the SQL jar relocates go with it, and an option that names one has to follow. */
    private static Fix leavingSqlJar(Edit edit, Snapshot snapshot) {
        List<Edit> edits = new ArrayList<>(List.of(edit));
        for (SqlRequirements.NamedClass named : relocatedOptions(snapshot)) {
            edits.add(new Edit.ByHand(
                    "name " + named.className + " without its relocation prefix" + SourceLocation.at(named.place)));
        }
        return Fix.sure(edits);
    }

    private static List<SqlRequirements.NamedClass> relocatedOptions(Snapshot snapshot) {
        return snapshot.tables.demands.namedClasses.stream()
                .filter(named -> Names.internal(named.className).startsWith(FlinkModule.PACKAGE)
                        && Names.isRelocated(Names.internal(named.className)))
                .collect(Collectors.toList());
    }

    private static Finding.Builder misfit(BuiltForOtherJar cause, Snapshot snapshot) {
        LinkFault misfit = cause.misfit;
        Component caller = misfit.caller.component;
        Component connector = cause.connector();
        String name = Names.dotted(misfit.caller.className);
        Finding.Builder finding = Finding.of(RuleId.CONNECTOR_MIXED, Severity.ERROR, cause);
        if (caller == null) {
            finding.line("An option names " + name + ", which " + connector + " does not have under that name.")
                    .line(WHY)
                    .line("The client will fail to load it when it connects.");
        } else if (misfit.kind == BreakKind.MISFIT_OPTION) {
            finding.at(caller.declaredAt())
                    .line("An option names " + name + " of " + caller + ", which implements "
                            + Names.dotted(misfit.target.className) + ".")
                    .line(
                            connector
                                    + " uses another copy of that type, under another name, and will reject the class when it connects.");
        } else {
            finding.at(caller.declaredAt())
                    .line(name + " of " + caller
                            + " was built for the other of a connector's thin and SQL jars than the one that is loaded, "
                            + connector + ".")
                    .line(WHY);
        }
        Wording.fault(finding, misfit, cause.faults());
        boolean isNamed = connector != null
                && connector.kind != Component.Kind.JOB
                && connector.kind != Component.Kind.RECOGNISED;
        if (connector != null && Connectors.isSqlJar(connector.coordinates) && connector.isPackaged()) {
            Coordinates sql = connector.coordinates;
            Coordinates thin = new Coordinates(sql.group, Connectors.thinName(sql) + sql.scalaSuffix(), sql.version);
            return finding.line("The thin jar serves SQL too.")
                    .fix(leavingSqlJar(new Edit.ReplaceDependency(connector, thin), snapshot));
        }
        if (connector != null && Connectors.isSqlJar(connector.coordinates)) {
            return finding.byHand("use " + Connectors.thinName(connector.coordinates)
                    + " with its client library in place of the SQL jar; it serves SQL too");
        }
        if (isNamed && Names.isRelocated(misfit.target.className)) {
            return finding.byHand("name the class without its relocation prefix");
        }
        return finding.byHand(
                "use the thin connector with its client library in place of the SQL jar; it serves SQL too");
    }
}
