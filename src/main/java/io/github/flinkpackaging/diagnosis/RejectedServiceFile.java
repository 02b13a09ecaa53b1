package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.ServiceFacts;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.read.archive.ArchiveIndex;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A service file that ServiceLoader rejects. */
public final class RejectedServiceFile extends Cause {
    public final ServiceFacts.InvalidFile file;
    /** The artifact that ships the file; null where the module or its packager wrote it. */
    public final @Nullable Component shipper;

    public final boolean isFatal;

    private final ServiceReading reading;

    private RejectedServiceFile(ServiceFacts.InvalidFile file, @Nullable Component shipper, Snapshot snapshot) {
        super(shipper == null ? ArchiveIndex.SERVICES + file.service : shipper.key());
        this.file = file;
        this.shipper = shipper;
        this.reading = new ServiceReading(file.service, snapshot);
        this.isFatal = reading.failsOnABadLine();
    }

    static List<Cause> in(Snapshot snapshot) {
        List<Cause> causes = new ArrayList<>();
        for (ServiceFacts.InvalidFile file : snapshot.services.invalidFiles) {
            boolean isOwn = file.origin != null && file.origin.kind == Component.Kind.JOB;
            causes.add(new RejectedServiceFile(file, isOwn ? null : file.origin, snapshot));
        }
        return causes;
    }

    @Override
    protected Suppression.@Nullable Reason harmless() {
        return shipper != null && shipper.inJar && reading.isByNobody() ? Harmless.NEVER_LOADED : null;
    }
}
