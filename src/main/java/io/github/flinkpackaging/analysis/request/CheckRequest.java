package io.github.flinkpackaging.analysis.request;

import io.github.flinkpackaging.flink.ObservedFailure;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.build.ArtifactRepository;
import io.github.flinkpackaging.model.build.BuildTool;
import io.github.flinkpackaging.model.build.JobJar;
import io.github.flinkpackaging.model.build.Project;
import io.github.flinkpackaging.model.build.ResolvedOnlyRepository;
import io.github.flinkpackaging.read.deployment.Deployment;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thing to check: a job on its cluster, or a cluster's lib/ by itself. */
public final class CheckRequest {
    public final CheckSettings settings;
    public final @Nullable JobJar job;

    /** Absent where there is no pom. */
    public final @Nullable Project project;

    /** Where the poms of the project's libraries are read; null where they cannot be had. */
    public final @Nullable ArtifactRepository repository;
    /** A connector or format jar that is checked as if it were added to lib/. */
    public final @Nullable Path connectorJar;

    public final BuildTool buildTool;

    /** The one of the job's deployments that is judged. */
    public final Deployment deployment;

    /** The jars that the job's SQL adds, which only a first scan finds. */
    public final List<Located<String>> addedJars;

    /** Whether the check may read what the local Maven repository happens to hold, beyond the build's dependencies. */
    public final boolean readsLocalRepository;

    /** The failures that the job has really had. What they show is certain, whatever the walk makes of it. */
    public final List<ObservedFailure> observed;

    private CheckRequest(
            CheckSettings settings,
            @Nullable JobJar job,
            @Nullable Project project,
            @Nullable ArtifactRepository repository,
            @Nullable Path connectorJar,
            BuildTool buildTool,
            Deployment deployment,
            List<Located<String>> addedJars,
            boolean readsLocalRepository,
            List<ObservedFailure> observed) {
        this.observed = List.copyOf(observed);
        this.readsLocalRepository = readsLocalRepository;
        this.addedJars = addedJars;
        this.deployment = deployment;
        this.buildTool = buildTool;
        this.settings = settings;
        this.job = job;
        this.project = project;
        this.repository = repository;
        this.connectorJar = connectorJar;
    }

    public static CheckRequest forJob(
            CheckSettings settings, JobJar job, @Nullable Project project, @Nullable ArtifactRepository repository) {
        return new CheckRequest(
                settings, job, project, repository, null, BuildTool.MAVEN, Deployment.NONE, List.of(), true, List.of());
    }

    public CheckRequest builtWith(BuildTool tool) {
        return new CheckRequest(
                settings,
                job,
                project,
                repository,
                connectorJar,
                tool,
                deployment,
                addedJars,
                readsLocalRepository,
                observed);
    }

    public CheckRequest deployedAs(Deployment other) {
        return new CheckRequest(
                settings,
                job,
                project,
                repository,
                connectorJar,
                buildTool,
                other,
                addedJars,
                readsLocalRepository,
                observed);
    }

    public CheckRequest adding(List<Located<String>> jars) {
        return new CheckRequest(
                settings,
                job,
                project,
                repository,
                connectorJar,
                buildTool,
                deployment,
                jars,
                readsLocalRepository,
                observed);
    }

    public CheckRequest observing(List<ObservedFailure> failures) {
        return new CheckRequest(
                settings,
                job,
                project,
                repository,
                connectorJar,
                buildTool,
                deployment,
                addedJars,
                readsLocalRepository,
                failures);
    }

    /** The request as every machine can answer it. */
    public CheckRequest withoutLocalRepository() {
        ArtifactRepository resolved = project == null || repository == null
                ? null
                : new ResolvedOnlyRepository(repository, project.dependencies);
        return new CheckRequest(
                settings, job, project, resolved, connectorJar, buildTool, deployment, addedJars, false, observed);
    }

    /** A cluster with no job, of which the settings say all that is known. */
    public static CheckRequest forImage(CheckSettings settings) {
        return new CheckRequest(
                settings, null, null, null, null, BuildTool.MAVEN, Deployment.NONE, List.of(), true, List.of());
    }

    public static CheckRequest forLib(CheckSettings settings, @Nullable Path connectorJar) {
        if (connectorJar == null && settings.clusterLibs.isEmpty() && settings.clusterImage == null) {
            throw new InvalidInputException(
                    "check-lib needs clusterLib (one or more lib/ folders), clusterImage or jar (one connector or format jar).");
        }
        return new CheckRequest(
                settings, null, null, null, connectorJar, BuildTool.MAVEN, Deployment.NONE, List.of(), true, List.of());
    }
}
