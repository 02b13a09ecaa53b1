package io.github.flinkpackaging.rules.connector;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.ConnectorClient;
import io.github.flinkpackaging.flink.Connectors;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.rules.cause.Cause;
import io.github.flinkpackaging.rules.cause.Wording;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import io.github.flinkpackaging.rules.fix.Edit;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Code or an option that is written for one of a connector's thin and SQL jars, while the other is loaded. */
public final class BuiltForOtherJar extends Cause {
    /** The reference that shows it. */
    private final LinkageProblem misfit;

    private BuiltForOtherJar(LinkageProblem misfit, @Nullable Component caller) {
        super(caller == null || caller.dependency == null ? Names.dotted(misfit.caller.className) : caller.key());
        this.misfit = misfit;
    }

    public static List<Cause> among(Collection<LinkageProblem> problems) {
        for (LinkageProblem problem : problems) {
            if (problem.context.relocationMismatch) {
                return List.of(new BuiltForOtherJar(problem, problem.caller.component));
            }
        }
        return List.of();
    }

    /** The connector that is loaded. */
    private @Nullable Component connector() {
        return misfit.kind == BreakKind.MISSING_CLASS ? misfit.caller.component : misfit.target.component;
    }

    @Override
    protected boolean explains(LinkageProblem problem) {
        boolean isRelocatedBySqlJar = ConnectorClient.all().stream()
                .anyMatch(client ->
                        client.sqlArtifact != null && Names.startsWithAny(problem.target.className, client.packages));
        return problem.context.relocationMismatch || (problem.kind == BreakKind.MISSING_CLASS && isRelocatedBySqlJar);
    }

    @Override
    public Finding.Builder describe(Snapshot snapshot) {
        Component caller = misfit.caller.component;
        Component connector = connector();
        String name = Names.dotted(misfit.caller.className);
        Finding.Builder finding = finding(RuleId.CONNECTOR_MIXED, Severity.ERROR);
        if (caller == null) {
            finding.line("An option names " + name + ", which " + connector + " does not have under that name.")
                    .line(SqlJarAdvice.WHY)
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
                    .line(SqlJarAdvice.WHY);
        }
        Wording.addProblem(finding, misfit, problems());
        boolean isNamed = connector != null
                && connector.kind != Component.Kind.JOB
                && connector.kind != Component.Kind.RECOGNISED;
        if (connector != null && Connectors.isSqlJar(connector.coordinates) && connector.isPackaged()) {
            Coordinates sql = connector.coordinates;
            Coordinates thin = new Coordinates(sql.group, Connectors.thinName(sql) + sql.scalaSuffix(), sql.version);
            return finding.line("The thin jar serves SQL too.")
                    .fix(SqlJarAdvice.leavingSqlJar(new Edit.ReplaceDependency(connector, thin), snapshot));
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
