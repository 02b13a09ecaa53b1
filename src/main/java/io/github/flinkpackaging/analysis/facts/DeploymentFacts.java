package io.github.flinkpackaging.analysis.facts;

import io.github.flinkpackaging.flink.ClassLoading;
import io.github.flinkpackaging.flink.FlinkConfiguration;
import io.github.flinkpackaging.read.deployment.DeployedFile;
import io.github.flinkpackaging.read.deployment.Deployment;

/** How the job is deployed and loaded, as far as the repository and the settings say. */
public final class DeploymentFacts {
    public final Deployment deployment;

    /** The deployment's settings, with those of a Flink home and of the user. */
    public final FlinkConfiguration configuration;

    public final ClassLoading classLoading;

    /** Whether jars are added of which not even the names are known, so that anything may be in them. */
    public final boolean addsUnknownJars;

    /** Whether parameters say what the cluster's image holds. */
    public final boolean isDescribedByUser;

    public DeploymentFacts(
            Deployment deployment,
            FlinkConfiguration configuration,
            boolean addsUnknownJars,
            boolean isDescribedByUser) {
        this.deployment = deployment;
        this.configuration = configuration;
        this.classLoading =
                deployment.jobInLib ? ClassLoading.withJobInLib(configuration) : new ClassLoading(configuration);
        this.addsUnknownJars = addsUnknownJars;
        this.isDescribedByUser = isDescribedByUser;
    }

    public boolean addsToLib() {
        for (DeployedFile jar : deployment.jars()) {
            if (jar.location == DeployedFile.Location.LIB) {
                return true;
            }
        }
        return false;
    }

    /** Whether an added jar goes into lib/, and not onto the job's class path. */
    public boolean putsIntoLib(Component added) {
        return deployment.jars().stream()
                .anyMatch(jar -> jar.location == DeployedFile.Location.LIB && jar.name.equals(added.file));
    }

    /** Such as {@code job.yaml and Dockerfile}; empty where no file deploys the job. */
    public String files() {
        return String.join(" and ", deployment.files);
    }
}
