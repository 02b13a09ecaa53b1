package io.github.flinkpackaging.rules.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.rules.cause.Wording;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Two artifacts have a class, and the jar has the copy that does not fit. */
final class ClassConflict extends LinkageCause {
    private final Component winner;
    private final Component fitting;

    ClassConflict(List<LinkageProblem> problems) {
        super(
                "losing-copy",
                problems,
                isProvided(problems.get(0)) ? problems.get(0).context.holder : problems.get(0).target.component);
        this.winner = requireNonNull(first.target.component);
        this.fitting = requireNonNull(first.context.holder);
    }

    static @Nullable String keyOf(LinkageProblem problem) {
        Component winner = problem.target.component;
        return winner != null && problem.context.holder != null && !problem.kind.lacksClass()
                ? winner.declaredAs().key()
                : null;
    }

    private static boolean isProvided(LinkageProblem problem) {
        return requireNonNull(problem.context.holder).hasScope(Scope.PROVIDED);
    }

    @Override
    void explain(Finding.Builder finding, Snapshot snapshot) {
        finding.line("Two artifacts have that class. The copy of " + Wording.withDependencyPath(winner)
                + " is loaded, and only that of " + fitting + " fits.");
        if (fitting.hasScope(Scope.PROVIDED)) {
            finding.fix(Fix.proposed(new Edit.SetScope(fitting, Scope.COMPILE)))
                    .byHand("build against the version that is loaded");
        } else if (winner.onCluster) {
            finding.byHand("remove " + winner + " from lib/, or rename it to come after " + fitting);
        } else if (winner.dependency != null
                && !winner.declaredAs().key().equals(fitting.declaredAs().key())) {
            finding.fix(Fix.sure(new Edit.DeclareFirst(fitting, winner)));
        } else if (winner.dependency != null) {
            finding.fix(Fix.proposed(Edit.removal(winner)));
        }
        if (!winner.onCluster) {
            finding.byHand("leave the class out of "
                    + (winner.dependency == null
                            ? "the job's own code"
                            : winner.coordinates.artifact + " in the packager's filters"));
        }
    }
}
