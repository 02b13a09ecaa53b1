package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.diagnosis.BundledFlink;
import io.github.flinkpackaging.diagnosis.Diagnosis;
import io.github.flinkpackaging.flink.Connectors;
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

final class FlinkBundled implements Rule {
    @Override
    public void judge(Diagnosis diagnosis, Consumer<Finding.Builder> findings) {
        diagnosis.causes(BundledFlink.class).forEach(cause -> findings.accept(describe(cause, diagnosis.snapshot)));
    }

    private static Finding.Builder describe(BundledFlink cause, Snapshot snapshot) {
        Component culprit = cause.culprit;
        String names = cause.modules.stream().map(module -> module.name).collect(Collectors.joining(", "));
        Finding.Builder finding = Finding.of(RuleId.FLINK_BUNDLED, Severity.errorIf(cause.collides), cause)
                .at(culprit.declaredAt())
                .line(snapshot.subject + " bundles a part of Flink itself: " + names + ".");
        if (!culprit.via().isEmpty()) {
            finding.line("It arrives as " + Wording.arrival(culprit) + ".");
        }
        if (cause.collides) {
            finding.line("The bundled planner registers itself beside the cluster's planner loader.")
                    .flinkFails("Multiple factories for identifier 'default'");
        } else if (cause.hasPlanner) {
            finding.line(
                    "The job breaks as soon as it uses the Table API with the planner's service entries in the jar.");
        } else {
            finding.line(
                    "The cluster's copy wins class by class, so this one only adds size, and a mix of two versions once the cluster is upgraded.");
        }
        if (culprit.dependency == null) {
            return finding.byHand("give Flink's own modules scope provided (compileOnly in Gradle)");
        }
        if (!culprit.isPackaged()) {
            return finding.byHand("have the packager leave out dependencies in provided scope"
                    + SourceLocation.at(snapshot.packaging().at));
        }
        List<Edit> edits = new ArrayList<>();
        List<Edit> allProvided = new ArrayList<>();
        for (Component each : cause.culprits) {
            edits.add(new Edit.SetScope(each, Connectors.isTestKit(each.coordinates) ? Scope.TEST : Scope.PROVIDED));
            allProvided.add(new Edit.SetScope(each, Scope.PROVIDED));
        }
        finding.fix(Fix.sure(edits));
        // A main source may import from a test kit.
        return cause.culprits.stream().anyMatch(each -> Connectors.isTestKit(each.coordinates))
                ? finding.fix(Fix.sure(allProvided))
                : finding;
    }
}
