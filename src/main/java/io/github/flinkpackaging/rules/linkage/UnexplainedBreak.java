package io.github.flinkpackaging.rules.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.rules.cause.Cause;
import io.github.flinkpackaging.rules.cause.Wording;
import io.github.flinkpackaging.rules.finding.Finding;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A class that nobody has, or one of another version, with no pom to say which is wanted. */
final class UnexplainedBreak extends LinkageCause {
    UnexplainedBreak(List<LinkageProblem> problems) {
        super("unexplained", problems, culprit(problems.get(0)));
    }

    static String keyOf(LinkageProblem problem) {
        Component culprit = culprit(problem);
        if (culprit != null && culprit != problem.caller.component) {
            return culprit.key();
        }
        return problem.context.library != null
                ? problem.context.library
                : Names.firstSegments(Names.packageOf(problem.target.className), 3);
    }

    private static @Nullable Component culprit(LinkageProblem problem) {
        return problem.target.component == null || problem.kind == BreakKind.UNIMPLEMENTED
                ? problem.caller.component
                : problem.target.component;
    }

    /** A library in a version that nobody asks for may need what nobody brings. */
    @Override
    public boolean followsFrom(Cause graver) {
        return graver instanceof WrongVersion
                && ((WrongVersion) graver).first.isFatal()
                && ((WrongVersion) graver).culprit == culprit;
    }

    @Override
    void explain(Finding.Builder finding, Snapshot snapshot) {
        if (first.target.component == null) {
            explainAbsence(finding, snapshot);
        } else {
            explainVersion(finding);
        }
    }

    /** For a class that no dependency has or asks for. */
    private void explainAbsence(Finding.Builder finding, Snapshot snapshot) {
        finding.line(LinkageWording.notFoundAnywhere(snapshot) + ".");
        if (snapshot.job == null || !LinkageWording.addKnownLibraries(finding, first)) {
            finding.byHand(
                    snapshot.project == null
                            ? "bundle " + LinkageWording.library(first) + ", or add it to lib/"
                            : "add " + LinkageWording.library(first) + " as a dependency");
        }
        if (snapshot.project != null && !snapshot.cluster.isKnown) {
            finding.byHand("if the cluster has it, list it in clusterProvides");
        }
    }

    /** For a library that is there, where no pom says which version its caller needs. */
    private void explainVersion(Finding.Builder finding) {
        Component loaded = requireNonNull(first.target.component);
        Component caller = first.caller.component;
        if (caller == null || loaded.kind == Component.Kind.JOB || loaded == caller) {
            finding.line("The copy that is loaded is of another version than the caller was built against.")
                    .byHand("bundle the version of that library which the caller was built against");
            return;
        }
        String name = caller.kind == Component.Kind.JOB ? "the caller" : caller.coordinates.artifact;
        finding.line("It should come from " + Wording.withDependencyPath(loaded) + ", which is another version than "
                        + name + " was built against.")
                .byHand("use the version of " + loaded.key() + " that " + name + " needs"
                        + SourceLocation.at(loaded.versionAt()));
    }
}
