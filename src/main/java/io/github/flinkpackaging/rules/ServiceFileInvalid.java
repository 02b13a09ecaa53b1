package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.analysis.facts.ServiceFacts;
import io.github.flinkpackaging.diagnosis.Diagnosis;
import io.github.flinkpackaging.diagnosis.RejectedServiceFile;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.archive.ArchiveIndex;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.List;
import java.util.function.Consumer;

final class ServiceFileInvalid implements Rule {
    private static final int MAX_QUOTE = 200;

    @Override
    public void judge(Diagnosis diagnosis, Consumer<Finding.Builder> findings) {
        for (RejectedServiceFile cause : diagnosis.causes(RejectedServiceFile.class)) {
            ServiceFacts.InvalidFile file = cause.file;
            String entry = ArchiveIndex.SERVICES + file.service;
            String text = file.rejection.text;
            String error = "ServiceConfigurationError: " + file.rejection.error();
            boolean fatal = cause.isFatal;
            Finding.Builder finding = Finding.of(RuleId.SERVICE_FILE_INVALID, Severity.errorIf(fatal), cause)
                    .line("Line " + file.rejection.line + " of " + entry + " in " + file.jar + " "
                            + file.rejection.cause() + ":")
                    .items(List.of(text.length() > MAX_QUOTE ? text.substring(0, MAX_QUOTE) + "..." : text));
            if (fatal) {
                finding.line("ServiceLoader rejects the whole file, and with it the discovery of every provider.")
                        .flinkFails(error);
            } else {
                finding.line("Whatever loads this service will fail with: " + error);
            }
            if (cause.shipper == null) {
                finding.at(file.origin == null ? null : SourceLocation.inFile(entry, file.rejection.line))
                        .byHand(
                                "write one class name on each line, with # for comments, and save the file as UTF-8 without a byte order mark");
            } else {
                finding.about(file.service)
                        .at(cause.shipper.declaredAt())
                        .byHand("the file comes with " + cause.shipper + "; mend it there")
                        .byHand("leave it out of the jar and register its providers in this module");
            }
            findings.accept(finding);
        }
    }
}
