package io.github.flinkpackaging.rules.linkage;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkageContext;
import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.rules.cause.Wording;
import io.github.flinkpackaging.rules.finding.Finding;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A jar in lib/ needs a class that lib/ lacks. It cannot see the job jar, which may well have it. */
final class MissingFromLib extends LinkageCause {
    MissingFromLib(List<LinkageProblem> problems) {
        super(
                "absent-from-lib",
                problems,
                problems.get(0).context.holder != null
                        ? problems.get(0).context.holder
                        : problems.get(0).caller.component);
    }

    static @Nullable String keyOf(LinkageProblem problem) {
        Component caller = problem.caller.component;
        boolean isInLib = caller != null && caller.kind == Component.Kind.LIB_JAR;
        return isInLib && problem.kind.lacksClass() && problem.target.component == null ? String.valueOf(caller) : null;
    }

    @Override
    void explain(Finding.Builder finding, Snapshot snapshot) {
        LinkageContext context = first.context;
        boolean isInJob = context.holder != null && context.holder.inJar;
        finding.line("It is not in " + Wording.lib(snapshot)
                + (isInJob ? ", and a class in lib/ cannot see the job jar's copy." : "."));
        if (context.client != null && context.client.sqlArtifact != null) {
            finding.byHand("replace the thin jar with " + context.client.sqlArtifact + ", which holds its client");
        } else if (isInJob) {
            finding.byHand("take " + first.caller.component + " out of lib/, and bundle it with the job");
        }
        finding.byHand("add " + LinkageWording.library(first) + " to lib/"
                + (isInJob ? ", and leave it out of the job jar" : ""));
    }
}
