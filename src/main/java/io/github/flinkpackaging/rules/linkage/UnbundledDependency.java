package io.github.flinkpackaging.rules.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.Omission;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.rules.cause.Wording;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A dependency has the class, and it did not get into the jar. */
final class UnbundledDependency extends LinkageCause {
    private final Component holder;
    private final Omission omission;

    /** What the pom declares, whose scope is the holder's. */
    private final Component declaration;

    UnbundledDependency(List<LinkageProblem> problems, Snapshot snapshot) {
        super("left-out", problems, problems.get(0).context.holder);
        this.holder = requireNonNull(first.context.holder);
        this.omission = new Omission(holder, first.target.className, snapshot.packaging());
        Component declared = declarationOf(holder, snapshot);
        // Flink's own modules are rightly provided, whatever they bring.
        this.declaration = declared.isPackaged() || snapshot.isStock(declared) ? holder : declared;
    }

    static @Nullable String keyOf(LinkageProblem problem, Packaging packaging) {
        Component holder = problem.context.holder;
        if (holder == null
                || !problem.kind.lacksClass()
                || (problem.context.requested != null && comesWithTestLibrary(holder))
                || (holder.dependency == null && holder.kind != Component.Kind.JOB)) {
            return null;
        }
        Omission.Reason reason = new Omission(holder, problem.target.className, packaging).reason;
        if (reason == Omission.Reason.MINIMIZED || reason == Omission.Reason.NO_PACKAGER) {
            return reason.name();
        }
        // A dependency's scope is also that of all that it brings.
        return reason == Omission.Reason.SCOPE ? holder.declaredAs().key() : holder.key();
    }

    /** That is chance, and no cause. A test scope that the pom declares is one: it overrules what libraries ask for. */
    private static boolean comesWithTestLibrary(Component holder) {
        return holder.hasScope(Scope.TEST) && !holder.via().isEmpty();
    }

    @Override
    void explain(Finding.Builder finding, Snapshot snapshot) {
        Packaging packaging = snapshot.packaging();
        String where = "It is in " + Wording.withDependencyPath(holder);
        switch (omission.reason) {
            case SCOPE:
                finding.line(where + ", which has scope "
                                + requireNonNull(holder.dependency).scope.label() + ". "
                                + LinkageWording.notFoundAnywhere(snapshot) + ".")
                        .fix(Fix.sure(new Edit.SetScope(declaration, Scope.COMPILE)));
                if (snapshot.cluster.isKnown) {
                    finding.byHand("add " + holder.coordinates.artifact + " to lib/");
                } else {
                    finding.fix(Fix.proposed(new Edit.DeclareOnCluster(declaration.key())));
                }
                break;
            case NO_PACKAGER:
                finding.line(where + ", and the build bundles no dependencies.").fix(Fix.sure(new Edit.AddShade()));
                break;
            case ARTIFACT_SET:
                finding.line(where + ", which the packager's artifact set leaves out. "
                                + LinkageWording.notFoundAnywhere(snapshot) + ".")
                        .fix(Fix.sure(new Edit.IncludeArtifact(packaging, holder)));
                break;
            case MINIMIZED:
                finding.line(where + ", and minimizeJar has removed it.")
                        .fix(Fix.sure(new Edit.StopMinimizing(packaging)));
                break;
            default:
                finding.line(where + ", and was not packaged. " + LinkageWording.notFoundAnywhere(snapshot) + ".")
                        .fix(
                                omission.filter == null
                                        ? Fix.byHand("let it through the packager's filters"
                                                + SourceLocation.at(packaging.at))
                                        : Fix.sure(new Edit.StopFiltering(packaging, omission.filter)));
                break;
        }
    }
}
