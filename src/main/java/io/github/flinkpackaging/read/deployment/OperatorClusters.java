package io.github.flinkpackaging.read.deployment;

import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.NotAnalyzed;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.deployment.image.BaseImage;
import io.github.flinkpackaging.read.deployment.image.Checkout;
import io.github.flinkpackaging.read.deployment.image.Container;
import io.github.flinkpackaging.read.deployment.image.FlinkCommand;
import io.github.flinkpackaging.read.deployment.image.ImageFile;
import io.github.flinkpackaging.read.deployment.image.ImagePaths;
import io.github.flinkpackaging.read.deployment.shell.VariableExpansion;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Joins the operator's resources with each other and with the Dockerfiles that build their images. */
final class OperatorClusters {
    final List<OperatorResource> resources = new ArrayList<>();

    private final List<Container> images;
    private final JobIdentity job;
    private final Checkout checkout;

    /** @param images those that Dockerfiles build for the job */
    OperatorClusters(List<Container> images, JobIdentity job, Checkout checkout) {
        this.images = images;
        this.job = job;
        this.checkout = checkout;
    }

    boolean deploysJob(OperatorResource resource) {
        FlinkCommand launch = resource.launch();
        if (launch == null) {
            return false;
        }
        if (resource.template != null && (launch.jar == null || !VariableExpansion.isKnown(launch.jar))) {
            String values = resource.chartValues();
            if (values.contains(".jar") ? values.contains("/" + job.jarName) : resource.file.startsWith(job.module)) {
                return true;
            }
        }
        Container built = builtImage(resource, launch);
        boolean restsOnImage = built != null && launch.entryClass == null && !resource.file.startsWith(job.module);
        if (restsOnImage && (launch.jar == null || job.isOfOtherModuleByName(ImagePaths.name(launch.jar)))) {
            return false;
        }
        return job.isStartedBy(
                launch,
                new Pod(resource.spec, "jobManager", built != null ? built : resource.image(), checkout).main,
                resource.file);
    }

    ClusterSetup setup(OperatorResource resource) {
        ClusterSetup setup = new ClusterSetup(resource.file, job, checkout);
        OperatorResource cluster = resource.isSessionJob ? sessionOf(resource, setup) : resource;
        FlinkCommand launch = resource.launch();
        Container built = builtImage(cluster, resource.isSessionJob ? null : launch);
        for (String process : List.of("jobManager", "taskManager")) {
            Pod pod = new Pod(cluster.spec, process, built != null ? built : cluster.image(), checkout);
            setup.processes.put(process, pod.main);
            setup.deployment.risks.addAll(pod.fillersOfLib);
            if (cluster.template != null
                    && (cluster.template.conditional + cluster.chartValues()).contains("flink/lib")) {
                pod.main.mountUnknown(pod.main.home() + "/lib", checkout.locationOf(cluster.file));
            }
        }
        if (built == null && launch != null && launch.jar != null && !resource.isSessionJob) {
            addIfElsewhere(launch.jar, resource, setup);
        }
        setup.deployment.operatorFlink = cluster.flink();
        if (resource.template != null) {
            setup.notRead(NotAnalyzed.Kind.TEMPLATE, "", checkout.locationOf(resource.file));
        }
        setup.launch = launch;
        setup.settings.addAll(FlinkSettings.of(cluster.spec.get("flinkConfiguration")));
        setup.settings.addAll(FlinkSettings.of(resource.spec.get("flinkConfiguration")));
        return setup;
    }

    /** An image of one's own, in which the job is not where the resource looks, if a Dockerfile here builds it. */
    private void addIfElsewhere(String jar, OperatorResource resource, ClusterSetup setup) {
        Container pod = setup.jobManager();
        if (!pod.base.isCustom() || !jar.startsWith("/") || !pod.files.files().isEmpty()) {
            return;
        }
        for (Container image : images) {
            for (Map.Entry<String, ImageFile> file : image.files.files().entrySet()) {
                if (job.isJar(file.getValue(), resource.file) && ImagePaths.isExact(file.getKey())) {
                    SourceLocation uri = resource.spec.get("job", "jarURI").location();
                    setup.deployment.risks.add(new DeploymentRisk(
                            DeploymentRisk.Kind.JOB_ELSEWHERE,
                            jar,
                            uri,
                            file.getKey() + SourceLocation.at(file.getValue().location)));
                    return;
                }
            }
        }
    }

    /** The session cluster of that name which is nearest to the job's file or, where there is none, the job itself. */
    private OperatorResource sessionOf(OperatorResource sessionJob, ClusterSetup setup) {
        String name = sessionJob.spec.text("deploymentName");
        for (Path folder = sessionJob.file; folder != null; folder = folder.getParent()) {
            for (OperatorResource other : resources) {
                if (!other.isSessionJob && other.name.equals(name) && other.file.startsWith(folder)) {
                    setup.deployment.files.add(checkout.locationOf(other.file));
                    return other;
                }
            }
        }
        setup.notRead(NotAnalyzed.Kind.SESSION_CLUSTER, name, sessionJob.spec.location());
        return sessionJob;
    }

    /**
     * No file says which Dockerfile builds an image of one's own. It is taken to be one that puts a jar where the
     * resource looks for it, and of several, the nearest that has the resource's Flink.
     */
    private @Nullable Container builtImage(OperatorResource resource, @Nullable FlinkCommand launch) {
        BaseImage named = resource.image().base;
        if (named.isOfficial()) {
            return replacement(named, launch);
        }
        if (resource.isSessionJob) {
            return null;
        }
        Located<FlinkVersion> stated = resource.flink();
        Container best = null;
        for (Container image : images) {
            String jar = launch == null ? null : launch.jar;
            boolean fits = jar == null
                    || !VariableExpansion.isKnown(jar)
                    || image.files.at(jar) != null
                    || !job.isIn(image, resource.file);
            boolean agrees = stated != null && image.flink != null && stated.value.sameMinor(image.flink.value);
            if (fits && agrees) {
                return image;
            }
            best = best == null && fits ? image : best;
        }
        return best;
    }

    /** The official image holds no job, so a tool such as Kustomize replaces it with one that is built from it. */
    private @Nullable Container replacement(BaseImage official, @Nullable FlinkCommand launch) {
        for (Container image : images) {
            if (launch != null
                    && launch.jar != null
                    && image.files.at(launch.jar) != null
                    && image.base.isLike(official)) {
                return image;
            }
        }
        return null;
    }
}
