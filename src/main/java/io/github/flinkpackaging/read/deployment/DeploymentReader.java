package io.github.flinkpackaging.read.deployment;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.NotAnalyzed;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.deployment.image.Checkout;
import io.github.flinkpackaging.read.deployment.image.Container;
import io.github.flinkpackaging.read.deployment.image.Dockerfile;
import io.github.flinkpackaging.read.deployment.image.FlinkCommand;
import io.github.flinkpackaging.read.deployment.image.ImageFile;
import io.github.flinkpackaging.read.yaml.YamlNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Finds the deployments of a job among Dockerfiles, Compose files and the operator's resources. */
public final class DeploymentReader {
    /** Outside comments. It comes with text that is pasted from a web page. */
    private static final Pattern NO_BREAK_SPACE = Pattern.compile("^[^#\n\u00A0]*+\u00A0", Pattern.MULTILINE);

    private final Checkout checkout;
    private final DeploymentFileSearch search;
    private final JobIdentity job;

    /** The files that the user names, which count whether or not they name the job. */
    private final Map<Path, String> named;

    private final BuiltImages images;
    private final OperatorClusters operator;
    private final List<ClusterSetup> setups = new ArrayList<>();
    private final UnusedDeploymentFiles unusedFiles;

    private final Deployment unreadFiles = new Deployment();

    private DeploymentReader(Path jar, Path module, Map<Path, String> named, Checkout checkout) {
        this.checkout = checkout;
        this.search = new DeploymentFileSearch(module);
        this.job = new JobIdentity(jar, module, search.otherModules);
        this.named = named;
        this.unusedFiles = new UnusedDeploymentFiles(job);
        this.images = new BuiltImages(search.top, job, checkout);
        this.operator = new OperatorClusters(images.all, job, checkout);
    }

    /** The deployments of a module's jar that the files in and above the module describe. */
    public static List<Deployment> search(Path jar, Path module, Checkout checkout) {
        DeploymentReader deployments = new DeploymentReader(jar, module, Map.of(), checkout);
        for (Path file : deployments.search.files) {
            deployments.readFound(file);
        }
        Path stoppedAt = deployments.search.stoppedAt;
        // Outside a project, as among downloads, there is no reason to expect a deployment.
        if (stoppedAt != null && Checkout.isProject(deployments.search.top)) {
            SourceLocation folder = checkout.locationOf(stoppedAt);
            deployments.unreadFiles.notAnalyzed.add(
                    NotAnalyzed.at(folder, NotAnalyzed.Kind.REST_OF_SEARCH, folder.toString()));
        }
        return deployments.finish();
    }

    /** The deployments that some files describe. Throws {@link InvalidInputException} for one that is not valid. */
    public static List<Deployment> read(Map<Path, String> files, Path jar, Path module, Checkout checkout) {
        DeploymentReader deployments = new DeploymentReader(jar, module, files, checkout);
        for (Map.Entry<Path, String> file : files.entrySet()) {
            deployments.read(file.getKey(), ImageFile.plain(file.getValue()));
        }
        return deployments.finish();
    }

    public static boolean isDeploymentFile(String name) {
        return YamlNode.isYaml(name) || Dockerfile.isDockerfile(name);
    }

    /** A file that nobody asked for must not fail the build. It gets a notice if it seems to be the job's. */
    private void readFound(Path file) {
        String text = ImageFile.textOf(file);
        if (text == null) {
            return;
        }
        try {
            if (text.indexOf('\0') >= 0) {
                throw new InvalidInputException("it is not UTF-8 text (UTF-16, perhaps); save it as UTF-8");
            }
            if (mentionsFlink(text)) {
                read(file, text);
                unusedFiles.note(file, text);
            }
        } catch (InvalidInputException unreadable) {
            if (text.replace("\0", "").contains(job.jarName)) {
                notRead(file, String.valueOf(unreadable.getMessage()));
            }
        }
    }

    /** Most YAML in a repository does not, and then no parser is loaded. */
    private static boolean mentionsFlink(String text) {
        return text.contains("flink")
                || text.contains("Flink")
                || text.contains("FLINK")
                || text.contains("jobmanager");
    }

    private void read(Path file, String text) {
        boolean isYaml = YamlNode.isYaml(file.toString());
        if (text.indexOf('\u00A0') >= 0
                && text.contains(job.jarName)
                && NO_BREAK_SPACE.matcher(text).find()) {
            notRead(file, "it has a no-break space, which separates no words, so it may not say what it seems to");
        }
        try {
            if (!isYaml) {
                readDockerfile(file, text);
            } else if (ComposeFile.isCompose(text)) {
                readCompose(file, text);
            } else {
                readResources(file, text);
            }
        } catch (InvalidInputException unreadable) {
            if (!named.containsKey(file) || (isYaml && !HelmTemplate.isTemplate(text))) {
                throw unreadable;
            }
            notRead(
                    file,
                    isYaml
                            ? "it is a template, which is YAML only once rendered"
                            : String.valueOf(unreadable.getMessage()));
        }
    }

    private void readDockerfile(Path file, String text) {
        if (!named.containsKey(file)) {
            images.addIfOfJob(file, text);
        } else if (!images.addNamed(file, text)) {
            notRead(file, "it has no FROM line");
        }
    }

    private void readCompose(Path file, String text) {
        ComposeClusters compose = new ComposeClusters(file, text, job, checkout);
        List<ClusterSetup> found = compose.ofJob();
        if (found.isEmpty() && named.containsKey(file)) {
            found = compose.all();
            if (found.isEmpty()) {
                notRead(file, "none of its services is a JobManager");
            }
        }
        setups.addAll(found);
    }

    private void readResources(Path file, String text) {
        List<OperatorResource> resources = OperatorResource.allIn(file, text, checkout);
        boolean seemsOne = text.contains("apiVersion: flink.apache.org") && text.contains(job.jarName);
        if (resources.isEmpty() && (seemsOne || named.containsKey(file))) {
            // Only to refuse a file that is no YAML at all.
            YamlNode.documents(text, checkout.locationOf(file));
            notRead(
                    file,
                    "it is no Compose file, and its kind is not FlinkDeployment, FlinkSessionJob or FlinkBlueGreenDeployment");
        }
        operator.resources.addAll(resources);
    }

    private void notRead(Path file, String reason) {
        unreadFiles.notAnalyzed.add(NotAnalyzed.at(checkout.locationOf(file), NotAnalyzed.Kind.FILE, reason));
    }

    private List<Deployment> finish() {
        addResources();
        addUnusedImages();
        for (Map.Entry<Path, String> miss : unusedFiles.reasons.entrySet()) {
            if (!isUsed(miss.getKey())) {
                notRead(miss.getKey(), miss.getValue());
            }
        }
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
            return List.of(unreadFiles);
        }
        deployments.get(0).notAnalyzed.addAll(unreadFiles.notAnalyzed);
        return deployments;
    }

    /** The user may name resources that deploy another job, or no job. Their cluster counts only if no resource deploys this job. */
    private void addResources() {
        List<OperatorResource> others = new ArrayList<>();
        for (OperatorResource resource : operator.resources) {
            try {
                if (operator.deploysJob(resource)) {
                    setups.add(operator.setup(resource));
                } else if (named.containsKey(resource.file)) {
                    others.add(resource);
                }
            } catch (InvalidInputException pastLimit) {
                notRead(resource.file, String.valueOf(pastLimit.getMessage()));
            }
        }
        boolean hasOwn = others.size() < operator.resources.size();
        for (OperatorResource resource : others) {
            ClusterSetup setup = operator.setup(resource);
            FlinkCommand launch = setup.launch;
            boolean counts = launch == null ? !isUsed(resource.file) : !hasOwn;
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
        for (Container image : images.all) {
            Path file = requireNonNull(image.dockerfile);
            if (isUsed(file)) {
                continue;
            }
            try {
                setups.addAll(images.setupsOf(image));
            } catch (InvalidInputException pastLimit) {
                notRead(file, String.valueOf(pastLimit.getMessage()));
            }
        }
    }

    private boolean isUsed(Path file) {
        for (ClusterSetup setup : setups) {
            if (setup.uses(file)) {
                return true;
            }
        }
        return false;
    }
}
