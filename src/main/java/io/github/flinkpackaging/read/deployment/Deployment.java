package io.github.flinkpackaging.read.deployment;

import io.github.flinkpackaging.flink.FlinkConfiguration;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.NotAnalyzed;
import io.github.flinkpackaging.model.SourceLocation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One way in which the repository deploys a job: what its files say of the cluster and of the job's start. */
public final class Deployment {
    public static final Deployment NONE = new Deployment();

    /** The files that were used. */
    public final Set<SourceLocation> files = new LinkedHashSet<>();

    /** What the images say. */
    public final List<Located<FlinkVersion>> flink = new ArrayList<>();

    /** The flinkVersion of an operator's resource, which is written as {@code v1_20}. */
    public @Nullable Located<FlinkVersion> operatorFlink;

    public @Nullable Located<Integer> java;

    /** The jars that are added to a stock Flink, without the job's own. The JobManager's come first. */
    public final Map<String, List<DeployedFile>> jarsByProcess = new LinkedHashMap<>();

    /** Globs of the jars that are taken out of a stock lib/. */
    public final List<String> removedFromLib = new ArrayList<>();

    /** Whether a step that is not understood may take out others. */
    public boolean mayLackStockJars;

    /** SQL scripts and Flink CDC pipelines. */
    public final List<DeployedFile> scripts = new ArrayList<>();

    /** Empty where a class is named, but by something that cannot be read. */
    public @Nullable Located<String> entryClass;

    /** Where the job is given arguments. */
    public @Nullable SourceLocation argumentsAt;

    public FlinkConfiguration configuration = FlinkConfiguration.EMPTY;

    /** The paths of the job's own jar in the containers. */
    public final Set<String> jobPaths = new HashSet<>();

    /** Whether the job is seen to have a cluster of its own, in which each process loads usrlib/. */
    public boolean isApplication;

    /** Whether standalone-job takes the job's jar from the class path, and so extracts no jar that is nested in it. */
    public boolean skipsNestedJars;

    /** Whether the job jar itself is put into lib/. */
    public boolean jobInLib;

    /** Whether HADOOP_CLASSPATH is set. */
    public boolean providesHadoop;

    /** Whether all that the images add to Flink was seen, so that a plugin that was not is absent. */
    public boolean seesImages;

    /** Whether the cluster is one of the user's own that no file here describes, so that it may have any connector. */
    public boolean hasUnseenLib;

    /** The image or mount that gives all of lib/ as real files, so that its jars are not additions to a stock Flink. */
    public @Nullable SourceLocation wholeLib;

    /** Whether the job is started with plain {@code java}, and so has to bring its own Flink. */
    public boolean runsWithoutCluster;

    public final List<DeploymentFault> faults = new ArrayList<>();

    public final List<DeploymentRisk> risks = new ArrayList<>();

    public final List<NotAnalyzed> notAnalyzed = new ArrayList<>();

    Deployment() {}

    void notRead(NotAnalyzed.Kind kind, String detail, SourceLocation location) {
        notAnalyzed.add(NotAnalyzed.at(location, kind, detail));
    }

    void fault(DeploymentFault.Kind kind, String subject, SourceLocation location, String detail) {
        faults.add(new DeploymentFault(kind, subject, location, detail));
    }

    /** The jars of all processes. */
    public List<DeployedFile> jars() {
        List<DeployedFile> jars = new ArrayList<>();
        for (List<DeployedFile> ofProcess : jarsByProcess.values()) {
            jars.addAll(ofProcess);
        }
        return jars;
    }
}
