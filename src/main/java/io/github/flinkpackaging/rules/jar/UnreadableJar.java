package io.github.flinkpackaging.rules.jar;

import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.read.archive.ReadFailure;
import io.github.flinkpackaging.rules.cause.Cause;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.List;

/** A jar, or an entry of one, that the JDK cannot read. */
public final class UnreadableJar extends Cause {
    private final String reason;
    private final boolean isEntry;
    /** Whether it is the job's jar or in it, rather than the cluster's. */
    private final boolean isJobs;

    private UnreadableJar(ReadFailure failure, Snapshot snapshot) {
        super(failure.name());
        this.reason = failure.reason;
        this.isEntry = failure.entry != null;
        this.isJobs = failure.file.equals(snapshot.subject) && (snapshot.job != null || snapshot.components.isEmpty());
    }

    public static List<Cause> in(Snapshot snapshot) {
        List<Cause> causes = new ArrayList<>();
        for (ReadFailure failure : snapshot.unreadable) {
            causes.add(new UnreadableJar(failure, snapshot));
        }
        return causes;
    }

    @Override
    protected boolean explains(FactoryClass factory) {
        return subject.equals(factory.origin.file);
    }

    @Override
    public Finding.Builder describe(Snapshot snapshot) {
        Finding.Builder finding =
                finding(RuleId.JAR_UNREADABLE, Severity.ERROR).line(subject + " cannot be read: " + reason + ".");
        if (isEntry) {
            finding.line("What it holds was not checked.");
        } else if (isJobs) {
            finding.flinkFails("Error while opening jar file").line("Nothing else was checked.");
        } else {
            finding.line("The class loader will skip it in silence, so its classes and factories will be missing.");
        }
        return withEvidence(finding)
                .byHand(
                        isJobs
                                ? "build the jar again from a clean folder, and check what writes to it after the packager"
                                : "download it again, with a command that fails on an HTTP error, such as curl --fail");
    }
}
