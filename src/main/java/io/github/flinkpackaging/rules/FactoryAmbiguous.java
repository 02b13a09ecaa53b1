package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.analysis.facts.FactoryUse;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.diagnosis.AmbiguousIdentifier;
import io.github.flinkpackaging.diagnosis.Diagnosis;
import io.github.flinkpackaging.diagnosis.DoubledPlanner;
import io.github.flinkpackaging.flink.ConnectorBuild;
import io.github.flinkpackaging.flink.FactoryKind;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.JdbcDialect;
import io.github.flinkpackaging.flink.TableOptions;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

final class FactoryAmbiguous implements Rule {
    private static final String ONE_PLANNER =
            "keep one planner in lib/: flink-table-planner-loader or flink-table-planner, not both";

    @Override
    public void judge(Diagnosis diagnosis, Consumer<Finding.Builder> findings) {
        for (DoubledPlanner cause : diagnosis.causes(DoubledPlanner.class)) {
            findings.accept(Finding.of(RuleId.FACTORY_AMBIGUOUS, Severity.ERROR, cause)
                    .at(cause.planner.addedAt)
                    .line(cause.planner + " is put into lib/, beside the planner that is there.")
                    .flinkFails("Multiple factories for identifier 'default'")
                    .byHand(ONE_PLANNER));
        }
        diagnosis
                .causes(AmbiguousIdentifier.class)
                .forEach(cause -> findings.accept(describe(cause, diagnosis.snapshot)));
    }

    private static Finding.Builder describe(AmbiguousIdentifier cause, Snapshot snapshot) {
        List<FactoryUse> uses = cause.lookUps;
        Severity severity = uses.isEmpty() && cause.isShippedSo() ? Severity.INFO : Severity.errorIf(!uses.isEmpty());
        List<String> rows = new ArrayList<>();
        for (FactoryClass rival : cause.rivals) {
            rows.add(rival.className + "  from " + Wording.arrival(rival.origin));
        }
        String kinds = String.join(" and ", FactoryKind.labels(cause.kinds));
        String error = "Multiple factories for identifier '" + cause.subject + "'";
        Finding.Builder finding = Finding.of(RuleId.FACTORY_AMBIGUOUS, severity, cause)
                .routine(severity == Severity.INFO)
                .line("More than one " + kinds + " factory has the identifier '" + cause.subject + "':")
                .items(rows);
        if (uses.isEmpty()) {
            finding.line("A job that uses it will fail with: " + error);
        } else {
            finding.at(uses.get(0).place)
                    .line("It is used at " + Wording.places(uses) + ".")
                    .flinkFails(error);
        }
        if (cause.kinds.contains(FactoryKind.PLANNER)) {
            return finding.byHand(ONE_PLANNER);
        }
        if (cause.isShippedSo() && cause.subject.equals(TableOptions.JDBC)) {
            // The connector's all-in-one jar registers the catalog of its core module and one of its own.
            Component whole = cause.rivals.stream()
                    .map(rival -> rival.origin)
                    .min(Comparator.comparing(origin -> origin.via().size()))
                    .orElseThrow();
            Coordinates core = new Coordinates(FlinkModule.GROUP, JdbcDialect.CORE, whole.coordinates.version);
            return finding.fix(ConnectorFixes.replacing(whole, new ConnectorBuild(core, 0), snapshot));
        }
        return finding.byHand("keep one of them").byHand("override factoryIdentifier() in your own");
    }
}
