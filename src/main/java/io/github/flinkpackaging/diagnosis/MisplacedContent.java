package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.analysis.facts.JobFacts;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.Connectors;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.model.Coordinates;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A connector's jar, or the job's classes, in a folder of the job jar where Flink does not look. */
public final class MisplacedContent extends Cause {
    /** Null where it is the job's own classes, under BOOT-INF. */
    public final @Nullable String nestedJar;

    private MisplacedContent(String subject, @Nullable String nestedJar) {
        super(subject);
        this.nestedJar = nestedJar;
    }

    static List<Cause> in(Snapshot snapshot) {
        List<Cause> causes = new ArrayList<>();
        JobFacts job = snapshot.job;
        if (job == null) {
            return causes;
        }
        for (String jar : job.contents.ignoredJars) {
            String name = jar.substring(jar.lastIndexOf('/') + 1);
            // With a pom, the dependency is the cause.
            if (snapshot.project == null && isExternalConnector(name, snapshot)) {
                causes.add(new MisplacedContent(name, jar));
            }
        }
        if (job.contents.springBootLayout && causes.isEmpty()) {
            causes.add(new MisplacedContent(job.name, null));
        }
        return causes;
    }

    @Override
    protected boolean followsFrom(Cause graver) {
        return graver instanceof AbsentConnector && ((AbsentConnector) graver).connector.isPackaged();
    }

    private static boolean isExternalConnector(String fileName, Snapshot snapshot) {
        Coordinates artifact = new Coordinates(FlinkModule.GROUP, fileName.replaceFirst("(-\\d.*)?\\.jar$", ""), "");
        return Connectors.isConnector(artifact, false) && !snapshot.cluster.stock.holds(artifact);
    }
}
