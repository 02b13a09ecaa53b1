package io.github.flinkpackaging.rules.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.rules.cause.Wording;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A library is both in the job and in lib/, and code of one loader meets the classes of the other. */
final class LoaderConflict extends LinkageCause {
    private final @Nullable Component inLib;

    LoaderConflict(List<LinkageProblem> faults) {
        super(faults, inJob(faults.get(0)));
        if (first.target.onCluster) {
            this.inLib = first.target.component;
        } else {
            this.inLib = first.kind.needsTwoCopies() ? first.evidence.holder : first.caller.component;
        }
    }

    @Override
    String kind() {
        return "two-loaders";
    }

    static @Nullable String keyOf(LinkageProblem fault) {
        Component inJob = inJob(fault);
        if (inJob == null || !(fault.kind.needsTwoCopies() || splitsPackage(fault))) {
            return null;
        }
        return inJob.declaredAs().key();
    }

    private static boolean splitsPackage(LinkageProblem fault) {
        return fault.kind == BreakKind.INACCESSIBLE
                && fault.caller.onCluster != fault.target.onCluster
                && Names.packageOf(fault.caller.className).equals(Names.packageOf(fault.target.className));
    }

    private static @Nullable Component inJob(LinkageProblem fault) {
        if (!fault.target.onCluster) {
            return fault.target.component;
        }
        return fault.kind.needsTwoCopies() ? fault.evidence.holder : fault.caller.component;
    }

    @Override
    void explain(Finding.Builder finding, Snapshot snapshot) {
        Component inJob = requireNonNull(culprit);
        String bundled = inJob.kind == Component.Kind.JOB ? "the job jar" : Wording.arrival(inJob);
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
