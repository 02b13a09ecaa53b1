package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.analysis.facts.LinkFault;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.diagnosis.Cause;
import io.github.flinkpackaging.diagnosis.Diagnosis;
import io.github.flinkpackaging.diagnosis.ThinJarAlone;
import io.github.flinkpackaging.diagnosis.linkage.AbsentFromLib;
import io.github.flinkpackaging.diagnosis.linkage.AbsentHadoop;
import io.github.flinkpackaging.diagnosis.linkage.BrokenLinks;
import io.github.flinkpackaging.diagnosis.linkage.Excluded;
import io.github.flinkpackaging.diagnosis.linkage.HiddenByLib;
import io.github.flinkpackaging.diagnosis.linkage.LeftOut;
import io.github.flinkpackaging.diagnosis.linkage.LosingCopy;
import io.github.flinkpackaging.diagnosis.linkage.OtherFlink;
import io.github.flinkpackaging.diagnosis.linkage.RenamedType;
import io.github.flinkpackaging.diagnosis.linkage.StopsFlink;
import io.github.flinkpackaging.diagnosis.linkage.TwoCopies;
import io.github.flinkpackaging.diagnosis.linkage.WrongVersion;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.function.Consumer;

final class Linkage implements Rule {
    @Override
    public void judge(Diagnosis diagnosis, Consumer<Finding.Builder> findings) {
        for (ThinJarAlone cause : diagnosis.causes(ThinJarAlone.class)) {
            findings.accept(LinkageAbsences.describe(cause));
        }
        for (BrokenLinks cause : diagnosis.causes(BrokenLinks.class)) {
            Finding.Builder finding = Finding.of(RuleId.LINKAGE, Severity.errorIf(cause.first.isFatal()), cause)
                    .about(cause.kind())
                    .at(cause.culprit == null ? null : cause.culprit.declaredAt());
            describe(finding, cause.first);
            explain(finding, cause, diagnosis.snapshot);
            Wording.fault(finding, cause.first, cause.faults());
            findings.accept(finding);
        }
    }

    /** Gives a finding on a version the fatal breaks of its cause, which come back if the user accepts it. */
    static Finding.Builder coverBreaks(Finding.Builder finding, Cause cause, Diagnosis diagnosis) {
        new Linkage().judge(diagnosis.afterAccepting(cause), finding::covering);
        return finding;
    }

    private static void describe(Finding.Builder finding, LinkFault fault) {
        String who = Names.dotted(fault.caller.className)
                + (fault.caller.component == null ? "" : " of " + fault.caller.component);
        String needed = fault.needed();
        switch (fault.kind) {
            case NEVER_CALLED:
                finding.line(who + " overrides " + fault.member + ".");
                break;
            case SKIPPED_PROVIDER:
                finding.line("The factory " + who + " cannot be loaded without its supertype " + needed + ".")
                        .line(
                                "Flink skips it in silence, and then fails with \"Could not find any factory\" for its identifier, or with NoClassDefFoundError for any filesystem table.");
                break;
            case MISSING_DRIVER:
                finding.line("The job needs the JDBC driver " + needed
                        + ". It starts without it, and fails when it connects.");
                break;
            case MISSING_BY_NAME:
            case MISSING_MENTIONED:
                finding.line(
                        (fault.caller.className.isEmpty() ? "The job" : who) + " loads " + needed + " by its name.");
                break;
            case UNIMPLEMENTED:
                finding.line(who + " does not implement " + needed + ".");
                break;
            case FINAL:
                finding.line(
                        who + (fault.member.isEmpty() ? " extends " : " overrides ") + needed + ", which is final.");
                break;
            case INACCESSIBLE:
                finding.line(who + " needs " + needed + ", which it may not access.");
                break;
            case LOADER_CONSTRAINT:
                finding.line(who + " shares the type " + Names.dotted(fault.target.className) + " with lib/, through "
                        + fault.member + ".");
                break;
            case NOT_AN_INSTANCE:
            case NOT_A_SUBTYPE:
                finding.line(who + " is loaded by its name, and must be a " + needed + ".");
                break;
            default:
                finding.line(who + " needs " + needed + ".");
                break;
        }
    }

    private static void explain(Finding.Builder finding, BrokenLinks cause, Snapshot snapshot) {
        if (cause instanceof StopsFlink) {
            LinkageLoaders.explain(finding, (StopsFlink) cause, snapshot);
        } else if (cause instanceof RenamedType) {
            LinkageLoaders.explain(finding, (RenamedType) cause, snapshot);
        } else if (cause instanceof TwoCopies) {
            LinkageLoaders.explain(finding, (TwoCopies) cause);
        } else if (cause instanceof HiddenByLib) {
            LinkageLoaders.explain(finding, (HiddenByLib) cause, snapshot);
        } else if (cause instanceof OtherFlink) {
            LinkageVersions.explain(finding, (OtherFlink) cause, snapshot);
        } else if (cause instanceof WrongVersion) {
            LinkageVersions.explain(finding, (WrongVersion) cause);
        } else if (cause instanceof LosingCopy) {
            LinkageVersions.explain(finding, (LosingCopy) cause);
        } else if (cause instanceof AbsentHadoop) {
            LinkageAbsences.explain(finding, (AbsentHadoop) cause, snapshot);
        } else if (cause instanceof AbsentFromLib) {
            LinkageAbsences.explain(finding, (AbsentFromLib) cause, snapshot);
        } else if (cause instanceof LeftOut) {
            LinkageAbsences.explain(finding, (LeftOut) cause, snapshot);
        } else if (cause instanceof Excluded) {
            LinkageAbsences.explain(finding, (Excluded) cause, snapshot);
        } else if (cause.first.target.component == null) {
            LinkageAbsences.explainUnknown(finding, cause.first, snapshot);
        } else {
            LinkageVersions.explainUnknown(finding, cause.first);
        }
    }
}
