package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.Connectors;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.flink.MinorRange;
import io.github.flinkpackaging.model.build.Scope;
import java.util.ArrayList;
import java.util.List;

/** A connector that is built for another Flink minor. */
public final class ForeignConnector extends WrongBuild {
    public final MinorRange builtFor;
    public final FlinkVersion flink;

    private ForeignConnector(Component connector, MinorRange builtFor, FlinkVersion flink) {
        super(connector);
        this.builtFor = builtFor;
        this.flink = flink;
    }

    static List<Cause> in(Snapshot snapshot) {
        List<Cause> causes = new ArrayList<>();
        FlinkVersion flink = snapshot.cluster.flink;
        for (Component connector : snapshot.components) {
            if (flink != null && isExternal(connector) && !connector.hasScope(Scope.TEST)) {
                MinorRange builtFor = Connectors.builtFor(connector.coordinates);
                if (builtFor != null && !builtFor.contains(flink)) {
                    causes.add(new ForeignConnector(connector, builtFor, flink));
                }
            }
        }
        return causes;
    }

    /** Whether it is a connector that is released apart from Flink. */
    static boolean isExternal(Component component) {
        return component.isConnector && FlinkModule.of(component.coordinates) == null;
    }
}
