package io.github.flinkpackaging.rules.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.rules.cause.Cause;
import io.github.flinkpackaging.rules.cause.Wording;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A library is both in the job and in lib/, and code of one loader meets the classes of the other. */
final class LoaderConflict extends LinkageCause {
    private final @Nullable Component inLib;

    LoaderConflict(List<LinkageProblem> problems) {
        super("two-loaders", problems, inJob(problems.get(0)));
        if (first.target.onCluster) {
            this.inLib = first.target.component;
        } else {
            this.inLib = first.kind.needsTwoCopies() ? first.context.holder : first.caller.component;
        }
    }

    static @Nullable String keyOf(LinkageProblem problem) {
        Component inJob = inJob(problem);
        if (inJob == null || !(problem.kind.needsTwoCopies() || splitsPackage(problem))) {
            return null;
        }
        return inJob.declaredAs().key();
    }

    private static boolean splitsPackage(LinkageProblem problem) {
        return problem.kind == BreakKind.INACCESSIBLE
                && problem.caller.onCluster != problem.target.onCluster
                && Names.sharePackage(problem.caller.className, problem.target.className);
    }

    private static @Nullable Component inJob(LinkageProblem problem) {
        if (!problem.target.onCluster) {
            return problem.target.component;
        }
        return problem.kind.needsTwoCopies() ? problem.context.holder : problem.caller.component;
    }

    @Override
    public boolean followsFrom(Cause graver) {
        return graver instanceof HiddenByLib && ((HiddenByLib) graver).bringsAlong(requireNonNull(culprit));
    }

    @Override
    void explain(Finding.Builder finding, Snapshot snapshot) {
        Component inJob = requireNonNull(culprit);
        String bundled = inJob.kind == Component.Kind.JOB ? "the job jar" : Wording.withDependencyPath(inJob);
        if (first.kind == BreakKind.INACCESSIBLE) {
            finding.line("Their package is split between " + bundled + " and " + inLib
                    + ". To the JVM, each loader's part is a package of its own.");
        } else {
            finding.line("That type is both in " + bundled + " and in " + inLib
                    + ". To the JVM, the two copies are different classes.");
        }
        if (inJob.dependency != null) {
            finding.fix(Fix.sure(new Edit.SetScope(inJob, Scope.PROVIDED)));
        } else {
            finding.byHand("leave " + (first.kind == BreakKind.INACCESSIBLE ? "that package" : "that library")
                    + " out of the job jar");
        }
        if (inLib != null
                && inLib.kind == Component.Kind.LIB_JAR
                && !inLib.coordinates.artifact.startsWith("flink-dist")) {
            finding.byHand("take " + inLib + " out of lib/, with the jars that use it there, and bundle them");
        }
    }
}
