package io.github.flinkpackaging.read.deployment;

import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.NotAnalyzed;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.deployment.image.Checkout;
import io.github.flinkpackaging.read.deployment.image.Container;
import io.github.flinkpackaging.read.deployment.image.Dockerfile;
import io.github.flinkpackaging.read.deployment.image.FlinkCommand;
import io.github.flinkpackaging.read.deployment.image.Images;
import io.github.flinkpackaging.read.deployment.image.UnreadableImageException;
import io.github.flinkpackaging.read.yaml.YamlNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the deployments of a job among Dockerfiles, Compose files and the operator's resources. */
public final class DeploymentReader {
    /** Outside comments. It comes with text that is pasted from a web page. */
    private static final Pattern NO_BREAK_SPACE = Pattern.compile("^[^#\n\u00A0]*+\u00A0", Pattern.MULTILINE);

    private static final List<String> FLINK_WORDS = List.of("flink", "Flink", "FLINK", "jobmanager", "standalone-job");

    private final Images images;
    private final Checkout checkout;
    private final DeploymentFileSearch search;
    private final JobIdentity job;
    private final BuiltImages built;
    private final OperatorClusters operator;
    private final UnreadFiles unread;
    private final boolean hasClusterImage;
    private final List<ClusterSetup> setups = new ArrayList<>();

    /** The files that the user names, which count whether or not they name the job. */
    private final Set<Path> named = new HashSet<>();

    private Kustomizations kustomizations;

    /** @param version the project's; empty where it is not known */
    public DeploymentReader(Path jar, Path module, String version, Images images) {
        this.images = images;
        this.checkout = images.checkout;
        this.search = new DeploymentFileSearch(module);
        this.job = new JobIdentity(jar, module, version, search.otherModules, checkout);
        this.unread = new UnreadFiles(job, checkout);
        this.built = new BuiltImages(search.top, job, images, unread);
        this.operator = new OperatorClusters(built.all, job, images);
        this.kustomizations = new Kustomizations(List.of(), checkout);
        Container cluster = images.cluster();
        this.hasClusterImage = cluster != null;
        if (cluster != null) {
            built.all.add(cluster);
        }
    }

    /** The deployments that the files in and above the module describe. */
    public List<Deployment> search() {
        kustomizations = new Kustomizations(search.files, checkout);
        search.files.forEach(this::readFound);
        List<Deployment> deployments = finish();
        // Outside a project, as among downloads, there is no reason to expect a deployment.
        if (search.stoppedAt != null && Checkout.isProject(search.top)) {
            SourceLocation folder = checkout.locationOf(search.stoppedAt);
            deployments.get(0).notRead(NotAnalyzed.Kind.REST_OF_SEARCH, folder.toString(), folder);
        }
        return deployments;
    }

    /** The deployments that some files describe. Throws {@link InvalidInputException} for one that is not valid. */
    public List<Deployment> read(Map<Path, String> files) {
        named.addAll(files.keySet());
        files.forEach((file, text) -> read(file, Checkout.plain(text)));
        return finish();
    }

    public static boolean isDeploymentFile(String name) {
        return YamlNode.isYaml(name) || Dockerfile.isDockerfile(name);
    }

    /** A file that nobody asked for must not fail the build. It gets a notice if it seems to be the job's. */
    private void readFound(Path file) {
        String text = Checkout.textOf(file);
        if (text == null) {
            return;
        }
        try {
            if (text.indexOf('\0') >= 0) {
                throw new InvalidInputException("it is not UTF-8 text (UTF-16, perhaps); save it as UTF-8");
            }
            // Most YAML in a repository has nothing to do with Flink, and then no parser is loaded.
            if (FLINK_WORDS.stream().anyMatch(text::contains) || (isDockerfile(file) && text.contains(".jar"))) {
                read(file, text);
                if (!hasClusterImage || !isDockerfile(file)) {
                    unread.noteRead(file, text);
                }
            }
        } catch (UnreadableImageException ofUsersImage) {
            throw ofUsersImage;
        } catch (InvalidInputException unreadable) {
            String plain = text.replace("\0", "");
            if (plain.contains(job.jarName)
                    || job.isNamedIn(plain)
                    || (file.startsWith(job.module) && plain.contains("jarURI"))) {
                unread.add(file, String.valueOf(unreadable.getMessage()));
            }
        }
    }

    private void read(Path file, String text) {
        if (text.indexOf('\u00A0') >= 0
                && text.contains(job.jarName)
                && NO_BREAK_SPACE.matcher(text).find()) {
            unread.addAlways(
                    file, "it has a no-break space, which separates no words, so it may not say what it seems to");
        }
        boolean isNamed = named.contains(file);
        boolean hasActions = text.contains("{{") || text.contains("{%");
        boolean isOtherFormat = UnreadFiles.isOtherFormat(String.valueOf(file.getFileName()));
        if ((isOtherFormat && (!isNamed || hasActions)) || (hasActions && UnreadFiles.chartOf(file) != null)) {
            unread.addTemplate(file, text, isNamed);
            return;
        }
        boolean isYaml = isOtherFormat || YamlNode.isYaml(file.toString());
        try {
            if (!isYaml) {
                readDockerfile(file, text);
            } else if (ComposeFile.isCompose(text)) {
                readCompose(file, text);
            } else {
                readResources(file, text);
            }
        } catch (UnreadableImageException ofUsersImage) {
            throw ofUsersImage;
        } catch (InvalidInputException unreadable) {
            if (isYaml && hasActions) {
                unread.addTemplate(file, text, isNamed);
            } else if (isYaml || !isNamed) {
                throw unreadable;
            } else {
                unread.add(file, String.valueOf(unreadable.getMessage()));
            }
        }
    }

    private static boolean isDockerfile(Path file) {
        return Dockerfile.isDockerfile(String.valueOf(file.getFileName()));
    }

    private void readDockerfile(Path file, String text) {
        if (hasClusterImage) {
            return;
        }
        if (!named.contains(file)) {
            built.addIfOfJob(file, text);
        } else if (!built.addNamed(file, text)) {
            unread.add(file, "it has no FROM line");
        }
    }

    private void readCompose(Path file, String text) {
        ComposeClusters compose = new ComposeClusters(file, text, job, images);
        List<ClusterSetup> found = compose.ofJob();
        if (found.isEmpty() && named.contains(file)) {
            found = compose.all();
            if (found.isEmpty()) {
                unread.add(file, "none of its services is a JobManager");
            }
        }
        setups.addAll(found);
    }

    private void readResources(Path file, String text) {
        List<OperatorResource> resources = OperatorResource.allIn(file, text, checkout);
        boolean seemsOne = text.contains("apiVersion: flink.apache.org") && text.contains(job.jarName);
        Map<Path, String> overlays = resources.isEmpty() ? Map.of() : kustomizations.changing(file);
        if (resources.isEmpty() && (seemsOne || named.contains(file))) {
            // Only to refuse a file that is no YAML at all.
            YamlNode.documents(text, checkout.locationOf(file));
            unread.add(
                    file,
                    "it is no Compose file, and its kind is not FlinkDeployment, FlinkSessionJob or FlinkBlueGreenDeployment");
        } else if (resources.stream().anyMatch(OperatorResource::isTemplate)) {
            unread.addTemplate(file, text, named.contains(file));
        } else if (overlays.isEmpty()) {
            operator.resources.addAll(resources);
        }
        overlays.forEach(unread::addOverlay);
    }

    private List<Deployment> finish() {
        addResources();
        addUnusedImages();
        List<Deployment> deployments = new ArrayList<>();
        Located<String> entryClass = null;
        for (ClusterSetup setup : setups) {
            deployments.add(setup.finish());
            entryClass = entryClass == null ? setup.deployment.entryClass : entryClass;
        }
        for (ClusterSetup setup : setups) {
            // A file that does not say how the job starts leaves that to those that do.
            if (setup.launch == null) {
                setup.deployment.entryClass = entryClass;
            }
        }
        if (deployments.isEmpty()) {
            deployments.add(withoutCluster());
        }
        unread.applyTo(deployments, setups);
        return deployments;
    }

    private Deployment withoutCluster() {
        Deployment deployment = new Deployment();
        if (built.plainJava != null) {
            deployment.runsWithoutCluster = true;
            deployment.notRead(NotAnalyzed.Kind.PLAIN_JAVA, "", built.plainJava);
        }
        return deployment;
    }

    /** The user may name resources that deploy another job, or no job. Their cluster counts only if no resource deploys this job. */
    private void addResources() {
        List<OperatorResource> others = new ArrayList<>();
        for (OperatorResource resource : operator.resources) {
            boolean isNamed = named.contains(resource.file);
            withinLimits(resource.file, () -> {
                if (!operator.deploysJob(resource)) {
                    others.addAll(isNamed ? List.of(resource) : List.of());
                    if (job.isNamedIn(resource.spec.text("job", "jarURI"))
                            && !job.isOfOtherModule(resource.spec.text("job", "entryClass"))) {
                        unread.add(
                                resource.file,
                                "its jarURI names a jar that is called like " + job.jarName
                                        + ". If that is this job, name the file in deploymentFiles");
                    }
                } else if (!isNamed && operator.pinsEarlierRelease(resource)) {
                    unread.add(
                            resource.file,
                            "it runs " + resource.imageName().value
                                    + ", an earlier release. If the tag is replaced on deployment, name the file in deploymentFiles");
                } else {
                    setups.add(operator.setup(resource));
                }
            });
        }
        boolean hasOwn = others.size() < operator.resources.size();
        for (OperatorResource resource : others) {
            ClusterSetup setup = operator.setup(resource);
            FlinkCommand launch = setup.launch;
            boolean counts = launch == null ? !isUsed(checkout.locationOf(resource.file)) : !hasOwn;
            if (counts) {
                boolean mayBeOwn = others.size() == 1
                        && launch != null
                        && launch.entryClass != null
                        && !job.isOfOtherModule(launch.entryClass.value);
                setup.launch = mayBeOwn ? launch : null;
                setups.add(setup);
            }
        }
    }

    /** An image that no Compose file or resource runs is a deployment by itself. */
    private void addUnusedImages() {
        for (Container image : built.all) {
            if (!isUsed(image.sources.get(0))) {
                withinLimits(
                        Objects.requireNonNullElse(image.dockerfile, job.module),
                        () -> setups.addAll(built.setupsOf(image)));
            }
        }
    }

    private void withinLimits(Path file, Runnable reading) {
        try {
            reading.run();
        } catch (UnreadableImageException ofUsersImage) {
            throw ofUsersImage;
        } catch (InvalidInputException pastLimit) {
            unread.add(file, String.valueOf(pastLimit.getMessage()));
        }
    }

    private boolean isUsed(SourceLocation file) {
        return setups.stream().anyMatch(setup -> setup.uses(file));
    }
}
