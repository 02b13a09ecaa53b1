package io.github.flinkpackaging.rules.sql;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.analysis.facts.FactoryUse;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.analysis.facts.TableFacts;
import io.github.flinkpackaging.flink.ConnectorBuild;
import io.github.flinkpackaging.flink.ConnectorCatalog;
import io.github.flinkpackaging.flink.FactoryKind;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.JdbcDialect;
import io.github.flinkpackaging.flink.TableOptions;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Symptom;
import io.github.flinkpackaging.rules.cause.Cause;
import io.github.flinkpackaging.rules.cause.Wording;
import io.github.flinkpackaging.rules.connector.ConnectorFixes;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import io.github.flinkpackaging.rules.jar.BundledFlink;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Discovered factories that share an identifier and a kind. */
public final class AmbiguousIdentifier extends Cause {
    private final List<FactoryClass> rivals;
    /** The look-ups that find more than one of them. */
    private final List<FactoryUse> lookUps = new ArrayList<>();

    private final Set<FactoryKind> kinds = EnumSet.noneOf(FactoryKind.class);

    private AmbiguousIdentifier(List<FactoryClass> rivals, TableFacts tables) {
        super(requireNonNull(rivals.get(0).identifier));
        this.rivals = List.copyOf(rivals);
        Set<FactoryKind> seen = EnumSet.noneOf(FactoryKind.class);
        for (FactoryClass rival : rivals) {
            rival.kinds.stream().filter(seen::contains).forEach(kinds::add);
            seen.addAll(rival.kinds);
        }
        rivals.stream()
                .flatMap(rival -> tables.usesOf(rival).stream())
                .distinct()
                .filter(use -> !Collections.disjoint(use.kinds, kinds))
                .forEach(lookUps::add);
    }

    public static List<Cause> in(Snapshot snapshot) {
        List<Cause> causes = new ArrayList<>();
        for (List<FactoryClass> rivals : snapshot.tables.collisions()) {
            long notStock = rivals.stream()
                    .filter(rival -> rival.origin.kind != Component.Kind.ASSUMED || rival.origin.addedAt != null)
                    .count();
            if (notStock > 1 || !snapshot.cluster.deployed.mayLackStockJars) {
                causes.add(new AmbiguousIdentifier(rivals, snapshot.tables));
            }
        }
        return causes;
    }

    /** Whether one released connector has them all, so that there is nothing its user could do better. */
    private boolean isShippedSo() {
        Component origin = rivals.get(0).origin;
        return rivals.stream()
                .allMatch(rival -> ConnectorCatalog.entryOf(rival.className) != null
                        && (rival.origin.comesWith(origin) || origin.comesWith(rival.origin)));
    }

    @Override
    public List<Symptom> symptoms() {
        return rivals.stream()
                .map(rival -> new Symptom("provider", rival.className, null))
                .collect(Collectors.toList());
    }

    @Override
    public boolean followsFrom(Cause graver) {
        return graver instanceof BundledFlink && ((BundledFlink) graver).brings(rivals);
    }

    @Override
    public Finding.Builder describe(Snapshot snapshot) {

        Severity severity = lookUps.isEmpty() && isShippedSo() ? Severity.INFO : Severity.errorIf(!lookUps.isEmpty());
        List<String> rows = new ArrayList<>();
        for (FactoryClass rival : rivals) {
            rows.add(rival.className + "  from " + Wording.withDependencyPath(rival.origin));
        }
        String kindNames = String.join(" and ", FactoryKind.labels(kinds));
        String error = "Multiple factories for identifier '" + subject + "'";
        Finding.Builder finding = finding(RuleId.FACTORY_AMBIGUOUS, severity)
                .routine(severity == Severity.INFO)
                .line("More than one " + kindNames + " factory has the identifier '" + subject + "':")
                .items(rows);
        if (lookUps.isEmpty()) {
            finding.line("A job that uses it will fail with: " + error);
        } else {
            finding.at(lookUps.get(0).location)
                    .line("It is used at " + Wording.locations(lookUps) + ".")
                    .flinkFails(error);
        }
        if (kinds.contains(FactoryKind.PLANNER)) {
            return finding.byHand(DuplicatePlanner.ONE_PLANNER);
        }
        if (isShippedSo() && subject.equals(TableOptions.JDBC)) {
            // The connector's all-in-one jar registers the catalog of its core module and one of its own.
            Component whole = rivals.stream()
                    .map(rival -> rival.origin)
                    .min(Comparator.comparing(origin -> origin.via().size()))
                    .orElseThrow();
            Coordinates core = new Coordinates(FlinkModule.GROUP, JdbcDialect.CORE, whole.coordinates.version);
            return finding.fix(ConnectorFixes.replacing(whole, new ConnectorBuild(core, 0), snapshot));
        }
        return finding.byHand("keep one of them").byHand("override factoryIdentifier() in your own");
    }
}
