package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.snapshot.Factory;
import io.github.flinkpackaging.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A jar, or an entry of one, that the JDK cannot read. */
public final class UnreadableJar extends Cause {
    public final String reason;
    public final boolean isEntry;
    /** Whether it is the job's jar or in it, rather than the cluster's. */
    public final boolean isJobs;

    private UnreadableJar(String name, String reason, Snapshot snapshot) {
        super(name);
        this.reason = reason;
        this.isEntry = name.contains("!/");
        this.isJobs = name.startsWith(snapshot.subject) && (snapshot.job != null || snapshot.components.isEmpty());
    }

    static List<Cause> in(Snapshot snapshot) {
        List<Cause> causes = new ArrayList<>();
        for (Map.Entry<String, String> damage : snapshot.unreadable.entrySet()) {
            causes.add(new UnreadableJar(damage.getKey(), damage.getValue(), snapshot));
        }
        return causes;
    }

    @Override
    protected boolean explains(Factory factory) {
        return subject.equals(factory.origin.file);
    }
}
