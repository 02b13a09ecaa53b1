package io.github.flinkpackaging.rules.service;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.ServiceFacts;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.archive.ArchiveIndex;
import io.github.flinkpackaging.rules.cause.Cause;
import io.github.flinkpackaging.rules.cause.SuppressionReason;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A service file that ServiceLoader rejects. */
public final class RejectedServiceFile extends Cause {
    private static final int MAX_QUOTE = 200;

    public final ServiceFacts.InvalidFile file;
    /** The artifact that ships the file; null where the module or its packager wrote it. */
    private final @Nullable Component shipper;

    private final boolean isFatal;

    private final ServiceLoading loading;

    private RejectedServiceFile(ServiceFacts.InvalidFile file, @Nullable Component shipper, Snapshot snapshot) {
        super(shipper == null ? ArchiveIndex.SERVICES + file.service : shipper.key());
        this.file = file;
        this.shipper = shipper;
        this.loading = new ServiceLoading(file.service, snapshot);
        this.isFatal = loading.failsOnABadLine();
    }

    public static List<Cause> in(Snapshot snapshot) {
        List<Cause> causes = new ArrayList<>();
        for (ServiceFacts.InvalidFile file : snapshot.services.invalidFiles) {
            boolean isOwn = file.origin != null && file.origin.kind == Component.Kind.JOB;
            causes.add(new RejectedServiceFile(file, isOwn ? null : file.origin, snapshot));
        }
        return causes;
    }

    @Override
    public @Nullable SuppressionReason harmless() {
        return shipper != null && shipper.inJar && loading.isByNobody() ? SuppressionReason.NEVER_LOADED : null;
    }

    @Override
    public Finding.Builder describe(Snapshot snapshot) {
        String entry = ArchiveIndex.SERVICES + file.service;
        String text = file.rejection.text;
        String error = "ServiceConfigurationError: " + file.rejection.error();

        Finding.Builder finding = finding(RuleId.SERVICE_FILE_INVALID, Severity.errorIf(isFatal))
                .line("Line " + file.rejection.line + " of " + entry + " in " + file.jar + " " + file.rejection.cause()
                        + ":")
                .items(List.of(text.length() > MAX_QUOTE ? text.substring(0, MAX_QUOTE) + "..." : text));
        if (isFatal) {
            finding.line("ServiceLoader rejects the whole file, and with it the discovery of every provider.")
                    .flinkFails(error);
        } else {
            finding.line("Whatever loads this service will fail with: " + error);
        }
        if (shipper == null) {
            finding.at(file.origin == null ? null : SourceLocation.inFile(entry, file.rejection.line))
                    .byHand(
                            "write one class name on each line, with # for comments, and save the file as UTF-8 without a byte order mark");
        } else {
            finding.about(file.service)
                    .at(shipper.declaredAt())
                    .byHand("the file comes with " + shipper + "; fix it there")
                    .byHand("leave it out of the jar and register its providers in this module");
        }
        return finding;
    }
}
