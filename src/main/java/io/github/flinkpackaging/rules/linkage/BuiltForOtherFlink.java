package io.github.flinkpackaging.rules.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Cluster;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.RetiredCallback;
import io.github.flinkpackaging.flink.StockDistribution;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.rules.cause.Wording;
import io.github.flinkpackaging.rules.finding.Finding;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Code that was built against another Flink, or another of its shaded libraries. */
final class BuiltForOtherFlink extends LinkageCause {
    BuiltForOtherFlink(List<LinkageProblem> problems) {
        super("other-flink", problems, problems.get(0).caller.component);
    }

    static @Nullable String keyOf(LinkageProblem problem) {
        Component caller = problem.caller.component;
        if (caller == null || (problem.kind != BreakKind.NEVER_CALLED && !problem.targetsFlink())) {
            return null;
        }
        if (caller.dependency == null
                && !caller.onCluster
                && StockDistribution.isShadedByFlink(problem.target.className)) {
            // With no pom, the artifacts of one connector cannot be told apart.
            return Names.firstSegments(problem.target.className, 5);
        }
        return (caller.isConnector ? caller.declaredAs() : caller.coordinates).toString();
    }

    /** For an override that Flink no longer calls, what it calls instead. */
    private String replacement(Cluster cluster) {
        for (RetiredCallback callback : RetiredCallback.in(cluster.flink)) {
            if (callback.method.startsWith(first.member.substring(0, first.member.indexOf('(') + 1))) {
                return callback.replacementAsWritten();
            }
        }
        throw new IllegalStateException(first.member + " is not retired");
    }

    @Override
    void explain(Finding.Builder finding, Snapshot snapshot) {

        Component caller = requireNonNull(first.caller.component);
        String flink = Wording.flink(snapshot);
        boolean isJob = caller.kind == Component.Kind.JOB;
        String name = isJob ? "the job" : caller.coordinates.artifact;
        String rebuilt = isJob
                ? "build the job against " + flink
                : "use a version of " + name + " that is built for " + flink + SourceLocation.at(caller.versionAt());
        if (first.kind == BreakKind.NEVER_CALLED) {
            finding.line(flink + " never calls that method, so the function links and runs without its set-up.")
                    .byHand(isJob ? "override " + replacement(snapshot.cluster) + " instead" : rebuilt);
        } else if (StockDistribution.isShadedByFlink(first.target.className)) {
            finding.line(
                    "That is one of Flink's private shaded libraries, and " + flink + " has it under another name.");
            if (!LinkageWording.addKnownLibraries(finding, first)) {
                finding.byHand("bundle the flink-shaded artifact that it was built against");
            }
            finding.byHand(rebuilt);
        } else {
            finding.line(flink + " does not have it in that form: " + name + " was built against another Flink.")
                    .byHand(rebuilt);
        }
    }
}
