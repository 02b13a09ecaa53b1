package io.github.flinkpackaging.rules.jar;

import io.github.flinkpackaging.analysis.facts.JobFacts;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.rules.cause.Cause;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import io.github.flinkpackaging.rules.fix.PomSnippets;
import java.util.List;

/** Signature files that do not match the jar that holds them. */
public final class StaleSignature extends Cause {
    private final JobFacts job;

    private StaleSignature(JobFacts job) {
        super(job.signature.files.get(0));
        this.job = job;
    }

    public static List<Cause> in(Snapshot snapshot) {
        JobFacts job = snapshot.job;
        return job == null || job.signature.rejection == null ? List.of() : List.of(new StaleSignature(job));
    }

    @Override
    public Finding.Builder describe(Snapshot snapshot) {
        return finding(RuleId.JAR_SIGNATURE, Severity.ERROR)
                .at(job.packaging.at)
                .line(job.name
                        + " holds signature files that do not match it, as those of a signed dependency do once it is merged: "
                        + String.join(", ", job.signature.files))
                .flinkFails("SecurityException: " + job.signature.rejection)
                .fix(Fix.sure(new Edit.FilterOut(job.packaging, "*:*", PomSnippets.SIGNATURE_FILES)));
    }
}
