package io.github.flinkpackaging.rules.connector;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.Connectors;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.rules.cause.Cause;
import io.github.flinkpackaging.rules.cause.Wording;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import java.util.ArrayList;
import java.util.List;

/** A connector's thin jar and its SQL jar on one class path. */
public final class ThinBesideSql extends Cause {
    private final Component thin;
    private final Component sql;

    private ThinBesideSql(Component thin, Component sql) {
        super(thin.key());
        this.thin = thin;
        this.sql = sql;
    }

    public static List<Cause> in(Snapshot snapshot) {
        List<Cause> causes = new ArrayList<>();
        for (Component sql : snapshot.components) {
            if (!Connectors.isSqlJar(sql.coordinates) || !isLoadedConnector(sql, snapshot)) {
                continue;
            }
            for (Component thin : snapshot.components) {
                if (arePair(thin, sql) && isLoadedConnector(thin, snapshot)) {
                    causes.add(new ThinBesideSql(thin, sql));
                }
            }
        }
        return causes;
    }

    @Override
    protected boolean explains(LinkageProblem problem) {
        return problem.context.relocationMismatch
                || (!problem.targetsFlink() && (problem.involves(thin) || problem.involves(sql)));
    }

    /** Some SQL jars depend on their thin jar, which is no doing of the user's; nor are two names in clusterProvides. */
    private static boolean arePair(Component thin, Component sql) {
        return !Connectors.isSqlJar(thin.coordinates)
                && Connectors.thinName(sql.coordinates).equals(thin.coordinates.baseName())
                && !thin.comesWith(sql)
                && !(thin.kind == Component.Kind.ASSUMED && sql.kind == Component.Kind.ASSUMED && thin.file == null);
    }

    private static boolean isLoadedConnector(Component component, Snapshot snapshot) {
        boolean isBundled = component.isPackaged()
                && component.inJar
                && !snapshot.packaging().excludes(component.coordinates);
        return component.isConnector && (component.dependency == null || isBundled);
    }

    @Override
    public Finding.Builder describe(Snapshot snapshot) {
        Finding.Builder finding = finding(RuleId.CONNECTOR_MIXED, Severity.ERROR)
                .at(thin.declaredAt())
                .at(sql.declaredAt())
                .line("The thin and the SQL jar of one connector are on the class path together:")
                .items(List.of(Wording.withDependencyPath(thin), Wording.withDependencyPath(sql)))
                .line(SqlJarAdvice.WHY)
                .line(
                        "Whichever copy wins, code that passes one of the client's types to the other fails with NoSuchMethodError.");
        withEvidence(finding);
        if (thin.onCluster && sql.onCluster) {
            return finding.line("In lib/, the SQL jar is the one to keep: it holds its client.")
                    .fix(Fix.proposed(Edit.removal(thin)));
        }
        finding.line("The thin jar serves SQL too.");
        Fix keepingThin = SqlJarAdvice.leavingSqlJar(Edit.removal(sql), snapshot);
        if (sql.dependency == null) {
            finding.line("The cluster's jar is enough for a job that uses none of the client's types.");
            return finding.fix(Fix.proposed(keepingThin.edits)).fix(Fix.sure(new Edit.SetScope(thin, Scope.PROVIDED)));
        }
        finding.fix(keepingThin);
        return SqlJarAdvice.relocatedOptions(snapshot).isEmpty() || thin.onCluster
                ? finding
                : finding.fix(Fix.sure(Edit.removal(thin)));
    }
}
