package io.github.flinkpackaging.rules.connector;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.JobFacts;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.ClassLoading;
import io.github.flinkpackaging.flink.Connectors;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.rules.cause.Cause;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A connector's jar, or the job's classes, in a folder of the job jar where Flink does not look. */
public final class MisplacedContent extends Cause {
    /** Null where it is the job's own classes, under BOOT-INF. */
    private final @Nullable String nestedJar;

    private MisplacedContent(String subject, @Nullable String nestedJar) {
        super(subject);
        this.nestedJar = nestedJar;
    }

    public static List<Cause> in(Snapshot snapshot) {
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
    public boolean followsFrom(Cause graver) {
        return graver instanceof MissingConnector && ((MissingConnector) graver).connector.isPackaged();
    }

    private static boolean isExternalConnector(String fileName, Snapshot snapshot) {
        Coordinates artifact = new Coordinates(FlinkModule.GROUP, fileName.replaceFirst("(-\\d.*)?\\.jar$", ""), "");
        return Connectors.isConnector(artifact, false) && !snapshot.cluster.stock.holds(artifact);
    }

    @Override
    public Finding.Builder describe(Snapshot snapshot) {
        if (nestedJar != null) {
            return explainNested(finding(RuleId.CONNECTOR_NOT_BUNDLED, Severity.ERROR), nestedJar, snapshot);
        }
        return finding(RuleId.CONNECTOR_NOT_BUNDLED, Severity.WARNING)
                .at(snapshot.packaging().at)
                .line(snapshot.subject
                        + " keeps its classes under BOOT-INF, where Flink does not look, so they were not checked.")
                .byHand("if it is deployed as a Flink job, build it with maven-shade-plugin; if not, set skip");
    }

    static Finding.Builder explainNested(Finding.Builder finding, String nestedJar, Snapshot snapshot) {
        if (ClassLoading.isLoadedNestedJar(nestedJar)) {
            return finding.line(snapshot.subject + " has it as " + nestedJar
                            + ", but standalone-job extracts no jars from a job in usrlib/.")
                    .fix(Fix.proposed(new Edit.AddShade()))
                    .byHand("put the nested jars into usrlib/ beside the job");
        }
        finding.line(snapshot.subject + " has it as " + nestedJar
                + ", but Flink loads only the jars under lib/ of a job jar.");
        if (requireNonNull(snapshot.job).contents.springBootLayout) {
            return finding.byHand("build the job with maven-shade-plugin in place of Spring Boot's repackaging"
                    + SourceLocation.at(snapshot.packaging().at));
        }
        return finding.byHand("put the nested jars under lib/").fix(Fix.proposed(new Edit.AddShade()));
    }
}
