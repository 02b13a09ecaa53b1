package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.flink.FactoryKind;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.request.Scope;
import io.github.flinkpackaging.snapshot.Component;
import io.github.flinkpackaging.snapshot.Factory;
import io.github.flinkpackaging.snapshot.Snapshot;
import io.github.flinkpackaging.snapshot.TableFacts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Parts of Flink itself in the job jar, by the dependency that brings them. */
public final class BundledFlink extends Cause {
    /** The dependency to change, or the job itself where none accounts for the modules. */
    public final Component culprit;

    public final List<FlinkModule> modules;
    public final boolean hasPlanner;
    /** Whether that planner is registered beside the cluster's, in a job that looks for one. */
    public final boolean collides;

    private BundledFlink(Component culprit, List<FlinkModule> modules, TableFacts tables) {
        super(culprit.dependency == null ? FlinkModule.GROUP + ":" + modules.get(0).name : culprit.key());
        this.culprit = culprit;
        this.modules = List.copyOf(modules);
        this.hasPlanner = modules.stream().anyMatch(module -> module.role == FlinkModule.Role.PLANNER);
        this.collides = tables.usesTableApi
                && AmbiguousIdentifier.among(tables).stream().anyMatch(ambiguity -> ambiguity.followsFrom(this));
    }

    static List<Cause> in(Snapshot snapshot) {
        List<Cause> causes = new ArrayList<>();
        if (snapshot.job == null || snapshot.job.contents.flinkModules.isEmpty()) {
            return causes;
        }
        Map<Component, List<FlinkModule>> byCulprit = new LinkedHashMap<>();
        for (FlinkModule module : snapshot.job.contents.flinkModules) {
            byCulprit
                    .computeIfAbsent(culprit(module, snapshot), culprit -> new ArrayList<>())
                    .add(module);
        }
        byCulprit.forEach((culprit, modules) -> causes.add(new BundledFlink(culprit, modules, snapshot.tables)));
        return causes;
    }

    @Override
    protected boolean explains(Factory factory) {
        return hasPlanner
                && factory.state == Factory.State.DISCOVERED
                && (factory.kinds.contains(FactoryKind.PLANNER) || factory.kinds.contains(FactoryKind.EXECUTOR));
    }

    /** The outermost of Flink's modules on the way to one, whose scope decides for the rest. */
    private static Component culprit(FlinkModule module, Snapshot snapshot) {
        Component found = snapshot.components.get(0);
        for (Component component : snapshot.components) {
            if (component.dependency != null
                    && !component.hasScope(Scope.TEST)
                    && FlinkModule.of(component.coordinates) == module) {
                found = component;
            }
        }
        for (Component outer : snapshot.components) {
            if (module.role != FlinkModule.Role.PLANNER
                    && outer.inJar
                    && found.comesWith(outer)
                    && FlinkModule.of(outer.coordinates) != null) {
                found = outer;
            }
        }
        return arrivesThroughProvided(found, snapshot) ? widener(snapshot, found) : found;
    }

    private static boolean arrivesThroughProvided(Component module, Snapshot snapshot) {
        return module.isPackaged()
                && snapshot.components.stream()
                        .anyMatch(outer -> outer.hasScope(Scope.PROVIDED) && module.comesWith(outer));
    }

    /** Maven shows one way to a module, and takes its scope from the widest. That is most likely Flink's own. */
    private static Component widener(Snapshot snapshot, Component otherwise) {
        for (Component declared : snapshot.components) {
            FlinkModule module = FlinkModule.of(declared.coordinates);
            if (module != null
                    && module.isCore()
                    && declared.isPackaged()
                    && declared.inJar
                    && declared.via().isEmpty()) {
                return declared;
            }
        }
        return otherwise;
    }
}
