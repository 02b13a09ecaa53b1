package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.model.build.Scope;
import java.util.ArrayList;
import java.util.List;

/**
 * One of Flink's modules, with another Scala suffix than the first has. Old connectors have a suffix and no Scala, so
 * linkage judges those.
 */
public final class ForeignScala extends WrongBuild {
    public final Component first;

    private ForeignScala(Component artifact, Component first) {
        super(artifact);
        this.first = first;
    }

    static List<Cause> in(Snapshot snapshot) {
        List<Cause> causes = new ArrayList<>();
        Component first = null;
        for (Component component : snapshot.components) {
            String suffix = component.coordinates.scalaSuffix();
            boolean counts = component.dependency == null ? component.onCluster : !component.hasScope(Scope.TEST);
            if (!counts || suffix.isEmpty() || FlinkModule.of(component.coordinates) == null) {
                continue;
            }
            if (first == null) {
                first = component;
            } else if (!suffix.equals(first.coordinates.scalaSuffix())) {
                causes.add(new ForeignScala(component, first));
            }
        }
        return causes;
    }
}
