package io.github.flinkpackaging.adapter.maven;

import io.github.flinkpackaging.analysis.inventory.UserFiles;
import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.analysis.request.CheckSettings;
import io.github.flinkpackaging.check.InheritedSetting;
import io.github.flinkpackaging.flink.ObservedFailure;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.read.archive.oci.ImageStore;
import io.github.flinkpackaging.read.log.JobLog;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** The parameters that describe the cluster and the job, which all goals share. */
abstract class AbstractJobMojo extends AbstractMojo {
    /** Whether to skip the goal: <code>true</code> or <code>false</code>. */
    @Parameter(property = "flink-packaging.skip", defaultValue = "false")
    private @Nullable String skip;

    /** The jar that is deployed, where it is not the one that is found. For check-lib, one connector or format jar. */
    @Parameter(property = "flink-packaging.jar")
    private @Nullable String jar;

    /** The cluster's Flink, such as 1.20 or 1.20.1. By default, that of the resolved Flink dependencies. */
    @Parameter(property = "flink-packaging.flinkVersion")
    private @Nullable String flinkVersion;

    /** The cluster's real lib/ folder, or a Flink home. Several are separated by commas. By default, a stock lib/. */
    @Parameter(property = "flink-packaging.clusterLib")
    private @Nullable String clusterLib;

    /** The image that the job runs in: a saved archive, or a name that the local docker or podman has. It overrules the Dockerfile. */
    @Parameter(property = "flink-packaging.clusterImage")
    private @Nullable String clusterImage;

    /** The archive, Dockerfile or Flink home of each image that a deployment names, as NAME=PATH. */
    @Parameter(property = "flink-packaging.images")
    private @Nullable List<String> images;

    /** What the cluster adds to a stock lib/, with its transitive dependencies: group:artifact, * allowed. */
    @Parameter(property = "flink-packaging.clusterProvides")
    private @Nullable List<String> clusterProvides;

    /** The cluster's Java release, such as 11. */
    @Parameter(property = "flink-packaging.clusterJava")
    private @Nullable String clusterJava;

    /** Identifiers that SQL arriving at run time will need, such as kafka. */
    @Parameter(property = "flink-packaging.requiredFactories")
    private @Nullable List<String> requiredFactories;

    /** Files, folders or globs of SQL, or of Flink CDC pipeline YAML, that is deployed beside the jar. */
    @Parameter(property = "flink-packaging.sqlFiles")
    private @Nullable List<String> sqlFiles;

    /**
     * The Dockerfiles, Compose files and operator resources that deploy the job, or <code>none</code>. By default,
     * they are searched for in the module and above it.
     */
    @Parameter(property = "flink-packaging.deploymentFiles")
    private @Nullable List<String> deploymentFiles;

    /** The class that the job is submitted with, as by -c. It overrules the deployment's and the manifest's. */
    @Parameter(property = "flink-packaging.mainClass")
    private @Nullable String mainClass;

    /**
     * Flink's own settings, such as classloader.resolve-order, with an element for each. They overrule those of the
     * deployment. The user property flink-packaging.flinkConfiguration takes KEY=VALUE, separated by commas.
     */
    @Parameter
    private @Nullable Map<String, String> flinkConfiguration;

    /** Maven cannot make a map of a user property. */
    @Parameter(property = "flink-packaging.flinkConfiguration", readonly = true)
    private @Nullable List<String> flinkConfigurationProperty;

    @Parameter(defaultValue = "${settings.localRepository}", readonly = true)
    private @Nullable String localRepository;

    @Parameter(defaultValue = "${session}", readonly = true, required = true)
    MavenSession session;

    @Parameter(defaultValue = "${mojoExecution}", readonly = true)
    @Nullable
    MojoExecution execution;

    /** The log of a failure of the job, for the goals that take one. */
    @Nullable
    JobLog observedLog;

    abstract void run() throws MojoFailureException, IOException;

    /** Removes what an earlier run left, which must not outlive one that is skipped or fails. */
    void clean() throws IOException {}

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        try {
            clean();
            if (isSkipped()) {
                getLog().info("Skipped, as skip is set.");
            } else {
                run();
            }
        } catch (InvalidInputException invalid) {
            throw new MojoFailureException(invalid.getMessage());
        } catch (IOException failure) {
            throw new MojoExecutionException("The reports could not be written: " + failure);
        }
    }

    final List<CheckRequest> withObserved(List<CheckRequest> requests) {
        List<ObservedFailure> failures = observedLog == null ? List.of() : observedLog.observed();
        return failures.isEmpty()
                ? requests
                : requests.stream().map(request -> request.observing(failures)).collect(Collectors.toList());
    }

    /** Not a File parameter, which Maven would resolve against a base directory that shade may have moved. */
    final @Nullable Path configuredJar(Path baseFolder) {
        return jar == null || jar.isBlank()
                ? null
                : baseFolder.resolve(jar.strip()).normalize();
    }

    final CheckSettings settings(Path baseFolder) {
        List<InheritedSetting> inherited = inheritedFiles(baseFolder);
        boolean hasImages = clusterImage != null || (images != null && !images.isEmpty());
        return CheckSettings.in(baseFolder)
                .buildRoot(MavenModule.rootOf(session))
                .flinkVersion(flinkVersion)
                .clusterLibs(clusterLib == null ? null : List.of(clusterLib.split(",", -1)))
                .clusterImage(clusterImage)
                .images(images)
                .imageStore(hasImages ? BuildImageStore.of(session) : new ImageStore())
                .unbuiltModules(unbuiltModules())
                .clusterProvides(clusterProvides)
                .clusterJava(clusterJava)
                .requiredFactories(requiredFactories)
                .sqlFiles(InheritedFiles.applying("sqlFiles", sqlFiles, inherited))
                .deploymentFiles(InheritedFiles.applying("deploymentFiles", deploymentFiles, inherited))
                .mainClass(mainClass)
                .flinkConfiguration(flinkSettings())
                .flinkConfiguration(flinkConfigurationProperty)
                .orElse(observedLog == null ? null : observedLog.flink, observedLog == null ? null : observedLog.java)
                .localRepository(localRepository == null ? null : Path.of(localRepository))
                .build();
    }

    /** While the modules are being built, only those that this one depends on are sure to be done. */
    private Set<Path> unbuiltModules() {
        if (execution == null
                || execution.getSource() != MojoExecution.Source.LIFECYCLE
                || session.getProjectDependencyGraph() == null) {
            return Set.of();
        }
        List<MavenProject> others = new ArrayList<>(session.getProjects());
        others.remove(session.getCurrentProject());
        others.removeAll(session.getProjectDependencyGraph().getUpstreamProjects(session.getCurrentProject(), true));
        return others.stream().map(MavenModule::folderOf).collect(Collectors.toSet());
    }

    private List<String> flinkSettings() {
        List<String> settings = new ArrayList<>();
        if (flinkConfiguration != null) {
            for (Map.Entry<String, String> setting : flinkConfiguration.entrySet()) {
                settings.add(setting.getKey() + "=" + Objects.toString(setting.getValue(), ""));
            }
        }
        return settings;
    }

    final List<InheritedSetting> inheritedFiles(Path baseFolder) {
        List<InheritedSetting> inherited = new ArrayList<>();
        if (execution != null && session.getCurrentProject() != null && (sqlFiles != null || deploymentFiles != null)) {
            InheritedFiles files = new InheritedFiles(
                    session.getCurrentProject(), execution.getExecutionId(), baseFolder, MavenModule.rootOf(session));
            inherited.addAll(files.among("sqlFiles", sqlFiles, UserFiles::isScript));
            inherited.addAll(files.among("deploymentFiles", deploymentFiles, UserFiles::isDeployment));
        }
        return inherited;
    }

    final boolean isSkipped() {
        return BooleanParameters.parse("skip", skip);
    }
}
