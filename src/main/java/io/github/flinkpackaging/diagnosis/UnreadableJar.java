package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.archive.Damage;
import io.github.flinkpackaging.snapshot.Factory;
import io.github.flinkpackaging.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.List;

/** A jar, or an entry of one, that the JDK cannot read. */
public final class UnreadableJar extends Cause {
    public final String reason;
    public final boolean isEntry;
    /** Whether it is the job's jar or in it, rather than the cluster's. */
    public final boolean isJobs;

    private UnreadableJar(Damage damage, Snapshot snapshot) {
        super(damage.name());
        this.reason = damage.reason;
        this.isEntry = damage.entry != null;
        this.isJobs = damage.file.equals(snapshot.subject) && (snapshot.job != null || snapshot.components.isEmpty());
    }

    static List<Cause> in(Snapshot snapshot) {
        List<Cause> causes = new ArrayList<>();
        for (Damage damage : snapshot.unreadable) {
            causes.add(new UnreadableJar(damage, snapshot));
        }
        return causes;
    }

    @Override
    protected boolean explains(Factory factory) {
        return subject.equals(factory.origin.file);
    }
}
