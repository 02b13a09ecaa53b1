package io.github.flinkpackaging.rules.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.rules.cause.Wording;
import io.github.flinkpackaging.rules.finding.Finding;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A thin jar beside a bundle of the same classes, in which their libraries are relocated. */
final class MixedBundle extends LinkageCause {
    private final Component bundle;

    MixedBundle(List<LinkageProblem> problems) {
        super("mixed", problems, problems.get(0).caller.component);
        this.bundle = requireNonNull(first.target.component);
    }

    static @Nullable String keyOf(LinkageProblem problem) {
        boolean isMixed = problem.context.relocatedByBundle != null
                && problem.target.component != null
                && problem.target.component != problem.caller.component;
        return isMixed ? problem.caller.component + " " + problem.target.component : null;
    }

    @Override
    void explain(Finding.Builder finding, Snapshot snapshot) {
        finding.line("It comes from " + Wording.withDependencyPath(bundle) + ". One of the two jars is built with "
                        + Names.dotted(requireNonNull(first.context.relocatedByBundle))
                        + " relocated, and the other is not, so their classes do not fit together in any version.")
                .byHand("keep only one of " + culprit + " and " + bundle
                        + "; the one that relocates holds all that it needs");
    }
}
