package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkFault;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.Connectors;
import java.util.ArrayList;
import java.util.List;

/** A connector's thin jar and its SQL jar on one class path. */
public final class ThinBesideSql extends Cause {
    public final Component thin;
    public final Component sql;

    private ThinBesideSql(Component thin, Component sql) {
        super(thin.key());
        this.thin = thin;
        this.sql = sql;
    }

    static List<Cause> in(Snapshot snapshot) {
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
    protected boolean explains(LinkFault fault) {
        return fault.evidence.relocationMismatch
                || (!fault.targetsFlink() && (fault.involves(thin) || fault.involves(sql)));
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
}
