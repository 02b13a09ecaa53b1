package io.github.flinkpackaging.rules;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.diagnosis.AbsentConnector;
import io.github.flinkpackaging.diagnosis.Diagnosis;
import io.github.flinkpackaging.diagnosis.MisplacedContent;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.model.build.ShadeSetup;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

final class ConnectorNotBundled implements Rule {
    @Override
    public void judge(Diagnosis diagnosis, Consumer<Finding.Builder> findings) {
        Snapshot snapshot = diagnosis.snapshot;
        for (AbsentConnector cause : diagnosis.causes(AbsentConnector.class)) {
            if (cause.reason != AbsentConnector.Reason.PROVIDED) {
                Finding.Builder finding = Finding.of(
                                RuleId.CONNECTOR_NOT_BUNDLED,
                                cause.isLeftToAJob() ? Severity.INFO : Severity.ERROR,
                                cause)
                        .at(cause.connector.declaredAt());
                explain(finding, cause, snapshot).fix(ConnectorFixes.byCluster(cause.subject, snapshot));
                findings.accept(Wording.evidence(finding, cause));
            }
        }
        for (MisplacedContent cause : diagnosis.causes(MisplacedContent.class)) {
            if (cause.nestedJar != null) {
                findings.accept(misplaced(
                        Finding.of(RuleId.CONNECTOR_NOT_BUNDLED, Severity.ERROR, cause), cause.nestedJar, snapshot));
            } else {
                findings.accept(
                        Finding.of(RuleId.CONNECTOR_NOT_BUNDLED, Severity.WARNING, cause)
                                .at(snapshot.packaging().at)
                                .line(
                                        snapshot.subject
                                                + " keeps its classes under BOOT-INF, where Flink does not look, so they were not checked.")
                                .byHand(
                                        "if it is deployed as a Flink job, build it with maven-shade-plugin; if not, set skip"));
            }
        }
    }

    private static Finding.Builder misplaced(Finding.Builder finding, String nestedJar, Snapshot snapshot) {
        finding.line(snapshot.subject + " has it as " + nestedJar
                + ", but Flink loads only the jars under lib/ of a job jar.");
        if (requireNonNull(snapshot.job).contents.springBootLayout) {
            return finding.byHand("build the job with maven-shade-plugin in place of Spring Boot's repackaging"
                    + SourceLocation.at(snapshot.packaging().at));
        }
        return finding.byHand("put the nested jars under lib/").fix(Fix.proposed(new Edit.AddShade()));
    }

    private static Fix including(Component connector, Snapshot snapshot) {
        ShadeSetup shade = snapshot.packaging().shade;
        List<Coordinates> brought = snapshot.components.stream()
                .filter(each ->
                        each != connector && each.comesWith(connector) && each.isPackaged() && !snapshot.isStock(each))
                .map(each -> each.coordinates)
                .filter(each -> !shade.includes(each) && !shade.excludes(each))
                .collect(Collectors.toList());
        return Fix.sure(new Edit.IncludeArtifact(snapshot.packaging(), connector, brought));
    }

    private static Finding.Builder explain(Finding.Builder finding, AbsentConnector cause, Snapshot snapshot) {
        Packaging packaging = snapshot.packaging();
        String absent = Wording.arrival(cause.connector) + " is not in " + snapshot.subject;
        switch (cause.reason) {
            case NESTED:
                return misplaced(finding, requireNonNull(cause.nestedJar), snapshot);
            case NO_PACKAGER:
                return finding.line(absent + ": no plugin bundles the dependencies.")
                        .fix(Fix.sure(new Edit.AddShade()));
            case EXCLUDED:
                return finding.line(absent + ": shade's <artifactSet> excludes it.")
                        .fix(including(cause.connector, snapshot));
            case MINIMIZED:
                return finding.line(absent + ": minimizeJar removed it.")
                        .fix(Fix.sure(new Edit.StopMinimizing(packaging)));
            default:
                return finding.line(absent + ": the packager left it out.")
                        .byHand("include it in the packager's artifact set and filters"
                                + SourceLocation.at(packaging.at));
        }
    }
}
