package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.analysis.facts.JobFacts;
import io.github.flinkpackaging.diagnosis.Diagnosis;
import io.github.flinkpackaging.diagnosis.StaleSignature;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import io.github.flinkpackaging.rules.fix.PomSnippets;
import java.util.function.Consumer;

final class JarSignature implements Rule {
    @Override
    public void judge(Diagnosis diagnosis, Consumer<Finding.Builder> findings) {
        for (StaleSignature cause : diagnosis.causes(StaleSignature.class)) {
            JobFacts job = cause.job;
            findings.accept(Finding.of(RuleId.JAR_SIGNATURE, Severity.ERROR, cause)
                    .at(job.packaging.at)
                    .line(job.name
                            + " holds signature files that do not match it, as those of a signed dependency do once it is merged: "
                            + String.join(", ", job.signature.files))
                    .flinkFails("SecurityException: " + job.signature.rejection)
                    .fix(Fix.sure(new Edit.FilterOut(job.packaging, "*:*", PomSnippets.SIGNATURE_FILES))));
        }
    }
}
