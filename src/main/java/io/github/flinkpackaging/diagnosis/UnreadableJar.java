package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.read.archive.ReadFailure;
import java.util.ArrayList;
import java.util.List;

/** A jar, or an entry of one, that the JDK cannot read. */
public final class UnreadableJar extends Cause {
    public final String reason;
    public final boolean isEntry;
    /** Whether it is the job's jar or in it, rather than the cluster's. */
    public final boolean isJobs;

    private UnreadableJar(ReadFailure damage, Snapshot snapshot) {
        super(damage.name());
        this.reason = damage.reason;
        this.isEntry = damage.entry != null;
        this.isJobs = damage.file.equals(snapshot.subject) && (snapshot.job != null || snapshot.components.isEmpty());
    }

    static List<Cause> in(Snapshot snapshot) {
        List<Cause> causes = new ArrayList<>();
        for (ReadFailure damage : snapshot.unreadable) {
            causes.add(new UnreadableJar(damage, snapshot));
        }
        return causes;
    }

    @Override
    protected boolean explains(FactoryClass factory) {
        return subject.equals(factory.origin.file);
    }
}
