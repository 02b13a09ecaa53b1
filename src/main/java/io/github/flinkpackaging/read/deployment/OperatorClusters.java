package io.github.flinkpackaging.read.deployment;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.flink.FlinkConfiguration.Setting;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.NotAnalyzed;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.deployment.image.Container;
import io.github.flinkpackaging.read.deployment.image.FlinkCommand;
import io.github.flinkpackaging.read.deployment.image.ImagePaths;
import io.github.flinkpackaging.read.deployment.image.Images;
import io.github.flinkpackaging.read.deployment.shell.VariableExpansion;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Joins the operator's resources with each other and with the Dockerfiles that build their images. */
final class OperatorClusters {
    private static final FlinkVersion FIRST_TO_FETCH_JARS = requireNonNull(FlinkVersion.parse("1.19"));

    final List<OperatorResource> resources = new ArrayList<>();

    private final List<Container> built;
    private final JobIdentity job;
    private final Images images;

    /** @param built the images that Dockerfiles build for the job */
    OperatorClusters(List<Container> built, JobIdentity job, Images images) {
        this.built = built;
        this.job = job;
        this.images = images;
    }

    boolean deploysJob(OperatorResource resource) {
        FlinkCommand launch = resource.launch();
        if (launch == null) {
            return false;
        }
        Container image = imageOf(resource, launch);
        boolean restsOnImage =
                built.contains(image) && launch.entryClass == null && !resource.file.startsWith(job.module);
        if (restsOnImage && (launch.jar == null || job.isOfOtherModuleByName(ImagePaths.name(launch.jar)))) {
            return false;
        }
        return job.isStartedBy(launch, new Pod(resource, "jobManager", image, images).main, resource.file);
    }

    /** Whether the job's jar comes from an image that was built before this version of the project. */
    boolean pinsEarlierRelease(OperatorResource resource) {
        FlinkCommand launch = requireNonNull(resource.launch());
        Located<FlinkVersion> flink = resource.flink();
        Container named = images.named(resource.imageName());
        return named.base.isCustom()
                && named.sources.isEmpty()
                && images.cluster() == null
                && (launch.jar == null || launch.jar.startsWith("/"))
                && job.isEarlierRelease(resource.imageName().value, flink == null ? null : flink.value);
    }

    ClusterSetup setup(OperatorResource resource) {
        ClusterSetup setup = new ClusterSetup(resource.file, job, images.checkout);
        Deployment deployment = setup.deployment;
        deployment.files.add(images.checkout.locationOf(resource.file));
        OperatorResource cluster = resource.isSessionJob ? sessionOf(resource, deployment) : resource;
        FlinkCommand launch = resource.launch();
        Container image = imageOf(cluster, resource.isSessionJob ? null : launch);
        for (String process : List.of("jobManager", "taskManager")) {
            Pod pod = new Pod(cluster, process, image, images);
            setup.processes.put(process, pod.main);
            deployment.risks.addAll(pod.fillersOfLib);
            deployment.seesImages &= !pod.hasUnseenEnvironment;
        }
        deployment.operatorFlink = cluster.flink();
        setup.launch = launch;
        setup.settings.addAll(cluster.configuration().all());
        if (resource.isSessionJob) {
            addSettingsOfSessionJob(resource, cluster, setup);
        } else if (launch != null && launch.jar != null) {
            // The operator overwrites it with jarURI.
            setup.settings.removeIf(setting -> setting.key.equals("pipeline.jars"));
            addFaultOfJar(launch.jar, resource, setup);
        }
        return setup;
    }

    /** The TaskManagers keep the cluster's order of loading, so the job's own holds only in part. */
    private static void addSettingsOfSessionJob(
            OperatorResource resource, OperatorResource cluster, ClusterSetup setup) {
        for (Setting setting : resource.configuration().all()) {
            Setting ofCluster = cluster.configuration().get(setting.key);
            if (!setting.key.startsWith("classloader.")) {
                setup.settings.add(setting);
            } else if (ofCluster == null || !ofCluster.value.equals(setting.value)) {
                setup.deployment.notRead(
                        NotAnalyzed.Kind.SETTING,
                        setting.key + ", which a session job does not pass on to the TaskManagers",
                        requireNonNull(setting.location));
            }
        }
    }

    private void addFaultOfJar(String jar, OperatorResource resource, ClusterSetup setup) {
        SourceLocation uri = resource.spec.get("job", "jarURI").location();
        Located<FlinkVersion> flink = resource.flink();
        if (jar.matches("\\w+://.*")
                && flink != null
                && flink.value.isOlderMinorThan(FIRST_TO_FETCH_JARS)
                && !resource.spec.text("mode").equals("standalone")) {
            setup.deployment.fault(
                    DeploymentFault.Kind.REMOTE_JAR, jar.substring(0, jar.indexOf(':')), uri, flink.value.toString());
        }
        Container pod = setup.jobManager();
        boolean mayBeBuiltHere = pod.base.isCustom() ? pod.sources.isEmpty() : !pod.sources.isEmpty();
        if (!mayBeBuiltHere
                || !jar.startsWith("/")
                || !pod.files.find(jar).isEmpty()
                || pod.hidden.containsKey(jar)
                || pod.files.at(ImagePaths.parent(jar) + "/*") != null) {
            return;
        }
        for (Container image : built) {
            image.listing().forEach((path, content) -> {
                if (job.isJar(content, resource.file) && ImagePaths.isExact(path) && !path.endsWith("/usrlib")) {
                    setup.deployment.risks.add(new DeploymentRisk(
                            DeploymentRisk.Kind.JOB_ELSEWHERE, jar, uri, path + SourceLocation.at(content.location)));
                }
            });
        }
    }

    /** The session cluster of that name which is nearest to the job's file or, where there is none, the job itself. */
    private OperatorResource sessionOf(OperatorResource sessionJob, Deployment deployment) {
        String name = sessionJob.spec.text("deploymentName");
        for (Path folder = sessionJob.file; folder != null; folder = folder.getParent()) {
            for (OperatorResource other : resources) {
                if (!other.isSessionJob && other.name.equals(name) && other.file.startsWith(folder)) {
                    deployment.files.add(images.checkout.locationOf(other.file));
                    return other;
                }
            }
        }
        if (images.cluster() == null) {
            deployment.notRead(NotAnalyzed.Kind.SESSION_CLUSTER, name, sessionJob.spec.location());
            deployment.hasUnseenLib = true;
        }
        return sessionJob;
    }

    /**
     * Unless the user says so, nothing tells which Dockerfile builds an image of one's own. It is taken to be one that puts a jar
     * where the resource looks for it, and of several, the nearest that has the resource's Flink.
     */
    private Container imageOf(OperatorResource resource, @Nullable FlinkCommand launch) {
        Container named = Objects.requireNonNullElseGet(images.cluster(), () -> images.named(resource.imageName()));
        if (!named.sources.isEmpty() || resource.isSessionJob) {
            return named;
        }
        String jar = launch == null ? null : launch.jar;
        Located<FlinkVersion> stated = resource.flink();
        Container best = null;
        for (Container image : built) {
            boolean holdsJar = jar != null && image.files.at(jar) != null;
            // The official image holds no job, so a tool replaces it with one that is built from it.
            boolean fits = named.base.isOfficial()
                    ? holdsJar && image.base.isLike(named.base)
                    : jar == null || !VariableExpansion.isKnown(jar) || holdsJar || !job.isIn(image, resource.file);
            Located<FlinkVersion> flink = image.flink();
            if (fits && stated != null && flink != null && stated.value.sameMinor(flink.value)) {
                return image;
            }
            best = best == null && fits ? image : best;
        }
        return best == null ? named : best;
    }
}
