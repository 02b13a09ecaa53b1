package io.github.flinkpackaging.analysis.facts;

import io.github.flinkpackaging.flink.ClassLoading;
import io.github.flinkpackaging.flink.FlinkConfiguration;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.deployment.DeployedFile;
import io.github.flinkpackaging.read.deployment.Deployment;
import io.github.flinkpackaging.read.deployment.DeploymentFault;
import io.github.flinkpackaging.read.deployment.DeploymentRisk;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How the job is deployed and loaded, as far as the repository and the settings say. */
public final class DeploymentFacts {
    /** The files that describe it; empty where no file deploys the job. */
    public final List<SourceLocation> files;
    /** The jars that it adds to a stock Flink, in any process. */
    public final List<DeployedFile> jars;
    /** SQL scripts and Flink CDC pipelines. */
    public final List<DeployedFile> scripts;
    /** Globs of the jars that it takes out of a stock lib/. */
    public final List<String> removedFromLib;
    /** Whether the job is started with plain {@code java}, and so has to bring its own Flink. */
    public final boolean runsWithoutCluster;

    /** Whether a jar of a stock lib/ may be absent, so that nothing is sure to collide with it. */
    public final boolean mayLackStockJars;

    public final List<DeploymentFault> faults;

    public final List<DeploymentRisk> risks;

    /** The deployment's settings, with those of a Flink home and of the user. */
    public final FlinkConfiguration configuration;

    public final ClassLoading classLoading;

    /** Where the job is given arguments. */
    public final @Nullable SourceLocation argumentsAt;

    /** Whether jars are added of which not even the names are known, so that anything may be in them. */
    public final boolean addsUnknownJars;

    /** Whether parameters say what the cluster's image holds. */
    public final boolean isDescribedByUser;

    public DeploymentFacts(
            Deployment deployment,
            FlinkConfiguration configuration,
            List<DeploymentFault> faults,
            boolean addsUnknownJars,
            boolean isDescribedByUser) {
        this.files = List.copyOf(deployment.files);
        this.jars = List.copyOf(deployment.jars());
        this.removedFromLib = List.copyOf(deployment.removedFromLib);
        this.runsWithoutCluster = deployment.runsWithoutCluster;
        this.mayLackStockJars = deployment.mayLackStockJars || deployment.hasUnseenLib || deployment.runsWithoutCluster;
        this.faults = List.copyOf(faults);
        this.scripts = List.copyOf(deployment.scripts);
        this.risks = List.copyOf(deployment.risks);
        this.configuration = configuration;
        this.argumentsAt = deployment.argumentsAt;
        this.classLoading =
                deployment.jobInLib ? ClassLoading.withJobInLib(configuration) : new ClassLoading(configuration);
        this.addsUnknownJars = addsUnknownJars;
        this.isDescribedByUser = isDescribedByUser;
    }

    public boolean addsToLib() {
        for (DeployedFile jar : jars) {
            if (jar.location == DeployedFile.Location.LIB) {
                return true;
            }
        }
        return false;
    }

    /** Whether an added jar goes into lib/, and not onto the job's class path. */
    public boolean putsIntoLib(Component added) {
        return jars.stream().anyMatch(jar -> jar.location == DeployedFile.Location.LIB && jar.name.equals(added.file));
    }

    /** Such as {@code job.yaml and Dockerfile}; empty where no file deploys the job. */
    public String fileNames() {
        return files.stream().map(SourceLocation::toString).collect(Collectors.joining(" and "));
    }
}
