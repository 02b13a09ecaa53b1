package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.diagnosis.Cause;
import io.github.flinkpackaging.diagnosis.Diagnosis;
import io.github.flinkpackaging.diagnosis.linkage.BrokenLinks;
import io.github.flinkpackaging.findings.Finding;
import io.github.flinkpackaging.findings.RuleId;
import io.github.flinkpackaging.findings.Severity;
import io.github.flinkpackaging.snapshot.Component;
import java.util.function.Consumer;

final class Linkage implements Rule {
    @Override
    public void judge(Diagnosis diagnosis, Consumer<Finding.Builder> findings) {
        for (BrokenLinks cause : diagnosis.causes(BrokenLinks.class)) {
            Component culprit = BrokenLinks.culprit(cause.first);
            Finding.Builder finding = Finding.of(RuleId.LINKAGE, Severity.errorIf(cause.first.isFatal()), cause)
                    .at(culprit == null ? null : culprit.declaredAt());
            LinkageCause.explain(finding, cause.first, diagnosis.snapshot);
            Wording.fault(finding, cause.first, cause.faults());
            findings.accept(finding);
        }
    }

    /** Gives a finding on a version the fatal breaks of its cause, which come back if the user accepts it. */
    static Finding.Builder coverBreaks(Finding.Builder finding, Cause cause, Diagnosis diagnosis) {
        new Linkage().judge(diagnosis.afterAccepting(cause), finding::covering);
        return finding;
    }
}
