package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.diagnosis.Diagnosis;
import io.github.flinkpackaging.diagnosis.UnreadableJar;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.function.Consumer;

final class JarUnreadable implements Rule {
    @Override
    public void judge(Diagnosis diagnosis, Consumer<Finding.Builder> findings) {
        for (UnreadableJar cause : diagnosis.causes(UnreadableJar.class)) {
            Finding.Builder finding = Finding.of(RuleId.JAR_UNREADABLE, Severity.ERROR, cause)
                    .line(cause.subject + " cannot be read: " + cause.reason + ".");
            if (cause.isEntry) {
                finding.line("What it holds was not checked.");
            } else if (cause.isJobs) {
                finding.flinkFails("Error while opening jar file").line("Nothing else was checked.");
            } else {
                finding.line("The class loader will skip it in silence, so its classes and factories will be missing.");
            }
            findings.accept(
                    Wording.evidence(finding, cause)
                            .byHand(
                                    cause.isJobs
                                            ? "build the jar again from a clean folder, and check what writes to it after the packager"
                                            : "download it again, with a command that fails on an HTTP error, such as curl --fail"));
        }
    }
}
