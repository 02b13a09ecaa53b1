package io.github.flinkpackaging.rules.version;

import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.analysis.facts.VersionSource;
import io.github.flinkpackaging.rules.cause.Cause;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.List;

/** A parameter or a deployment names another Java than the most trusted of them does. */
public final class JavaVersionConflict extends Cause {
    private final VersionSource<Integer> stated;

    private JavaVersionConflict(VersionSource<Integer> stated) {
        super("java");
        this.stated = stated;
    }

    public static List<Cause> in(Snapshot snapshot) {
        List<Cause> causes = new ArrayList<>();
        for (VersionSource<Integer> stated : snapshot.cluster.javaVersions) {
            if (!stated.version.equals(snapshot.cluster.javaVersions.get(0).version)) {
                causes.add(new JavaVersionConflict(stated));
            }
        }
        return causes;
    }

    @Override
    public Finding.Builder describe(Snapshot snapshot) {
        VersionSource<Integer> java = snapshot.cluster.javaVersions.get(0);
        return finding(RuleId.JAVA_VERSION, Severity.ERROR)
                .at(stated.location)
                .at(java.location)
                .line("The cluster runs Java " + java.version + ", according to " + java.origin() + ", but "
                        + stated.origin() + " says " + stated.version + ".")
                .byHand("make the two agree, or remove clusterJava");
    }
}
