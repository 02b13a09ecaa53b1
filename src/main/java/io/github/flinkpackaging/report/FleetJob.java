package io.github.flinkpackaging.report;

import io.github.flinkpackaging.analysis.facts.Cluster;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.check.CheckResult;
import io.github.flinkpackaging.check.JarResult;
import io.github.flinkpackaging.model.Printable;
import io.github.flinkpackaging.model.build.Scope;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** One jar of a module, as one execution checks it. */
final class FleetJob {
    final FleetModule module;
    final CheckResult result;
    final JarResult verdict;

    FleetJob(FleetModule module, CheckResult result, JarResult verdict) {
        this.module = module;
        this.result = result;
        this.verdict = verdict;
    }

    /** The module's name, with the jar and the Flink where it has several jobs. */
    String name() {
        if (module.results.size() == 1 && result.verdicts.size() == 1) {
            return module.name;
        }
        return (module.name + " " + jar() + " on Flink " + flink()).strip();
    }

    String jar() {
        return Printable.of(verdict.snapshot.subject);
    }

    /** One version for each of its deployments. */
    String flink() {
        Set<String> versions = new LinkedHashSet<>();
        for (JarResult deployed : verdict.byDeployment()) {
            Cluster cluster = deployed.snapshot.cluster;
            versions.add(Objects.toString(cluster.flink, "unknown"));
        }
        return String.join(", ", versions);
    }

    /** The connectors and formats that it declares or uses, less those of a stock lib/. */
    SortedSet<String> connectors() {
        Snapshot snapshot = verdict.snapshot;
        Set<Component> connectors = new LinkedHashSet<>();
        for (Component component : snapshot.components) {
            if (component.dependency != null && !component.hasScope(Scope.TEST)) {
                connectors.add(component);
            }
        }
        for (FactoryClass factory : snapshot.tables.in(FactoryClass.State.DISCOVERED)) {
            if (!snapshot.tables.usesOf(factory).isEmpty()) {
                connectors.add(factory.origin);
            }
        }
        connectors.removeIf(component -> !component.isConnector || snapshot.isStock(component));
        SortedSet<String> names = new TreeSet<>();
        for (Component connector : connectors) {
            if (connectors.stream().noneMatch(other -> other != connector && connector.comesWith(other))) {
                names.add(Printable.of((connector.coordinates.artifact + " " + connector.coordinates.version).strip()));
            }
        }
        return names;
    }
}
