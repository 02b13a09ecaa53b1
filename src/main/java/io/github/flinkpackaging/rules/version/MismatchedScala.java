package io.github.flinkpackaging.rules.version;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.model.Coordinates;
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

/**
 * One of Flink's modules, with another Scala suffix than the first has. Old connectors have a suffix and no Scala, so
 * linkage judges those.
 */
public final class MismatchedScala extends WrongBuild {
    private final Component first;

    private MismatchedScala(Component artifact, Component first) {
        super(artifact);
        this.first = first;
    }

    public static List<Cause> in(Snapshot snapshot) {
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
                causes.add(new MismatchedScala(component, first));
            }
        }
        return causes;
    }

    @Override
    public Finding.Builder describe(Snapshot snapshot) {

        Finding.Builder finding = finding(RuleId.FLINK_VERSION, Severity.ERROR)
                .about("scala")
                .at(artifact.declaredAt())
                .at(first.declaredAt())
                .line("Flink's artifacts have different Scala suffixes, which are not binary compatible:")
                .items(List.of(Wording.withDependencyPath(first), Wording.withDependencyPath(artifact)));
        // The cluster's side is the one to agree with.
        boolean isFirstWrong = artifact.dependency == null && first.dependency != null;
        Component wrong = isFirstWrong ? first : artifact;
        Component right = isFirstWrong ? artifact : first;
        String suffix = right.coordinates.scalaSuffix();
        for (Component optional : List.of(right, wrong)) {
            if (optional.dependency == null && optional.coordinates.baseName().equals(FlinkModule.SCALA)) {
                finding.byHand("remove " + optional.coordinates.artifact
                        + " from lib/, as Flink runs without it and a job may bring any Scala");
            }
        }
        if (wrong.dependency == null) {
            return finding.byHand("keep only the jars of one Scala version in lib/");
        }
        if (wrong.via().isEmpty()) {
            Coordinates same = new Coordinates(
                    wrong.coordinates.group, wrong.coordinates.baseName() + suffix, wrong.coordinates.version);
            return finding.fix(Fix.proposed(new Edit.ReplaceDependency(wrong, same)));
        }
        return finding.fix(Fix.proposed(Edit.removal(wrong)))
                .byHand("use a build of " + wrong.declaredAs().artifact + " for Scala " + suffix.substring(1));
    }
}
