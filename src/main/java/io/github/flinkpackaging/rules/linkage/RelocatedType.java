package io.github.flinkpackaging.rules.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.rules.finding.Finding;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A relocation gives another name to a type that the job shares with the cluster. */
final class RelocatedType extends LinkageCause {
    /** Its internal name on the cluster. */
    private final String original;

    RelocatedType(List<LinkageProblem> problems) {
        super("relocated", problems, problems.get(0).caller.component);
        this.original = requireNonNull(first.context.renamedClass);
    }

    static @Nullable String keyOf(LinkageProblem problem) {
        String original = problem.context.renamedClass;
        return original == null ? null : Names.firstSegments(Names.packageOf(original), 3);
    }

    @Override
    void explain(Finding.Builder finding, Snapshot snapshot) {

        finding.at(snapshot.packaging().at)
                .line("The packager's relocation has renamed " + Names.dotted(original)
                        + ", which the job shares with the cluster.")
                .byHand("exclude " + Names.dotted(Names.packageOf(original))
                        + ".** from the relocation, or narrow its pattern"
                        + SourceLocation.at(snapshot.packaging().at));
    }
}
