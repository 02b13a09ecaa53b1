package io.github.flinkpackaging.read.deployment;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.read.deployment.image.Checkout;
import io.github.flinkpackaging.read.deployment.image.Container;
import io.github.flinkpackaging.read.deployment.image.Dockerfile;
import io.github.flinkpackaging.read.deployment.image.FlinkCommand;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** The images that the repository's Dockerfiles build for a job. */
final class BuiltImages {
    /** What Maven fills in when it filters a Dockerfile. */
    private static final String FINAL_NAME =
            "[$@]\\{?project\\.(?:build\\.finalName|artifactId[}@]-[$@]\\{?project\\.version)[}@]";

    final List<Container> all = new ArrayList<>();

    private final Path top;
    private final JobIdentity job;
    private final Checkout checkout;

    /** No image is built from a folder above the top. */
    BuiltImages(Path top, JobIdentity job, Checkout checkout) {
        this.top = top;
        this.job = job;
        this.checkout = checkout;
    }

    void addIfOfJob(Path file, String text) {
        Set<Path> contexts = foldersAround(file);
        if (job.isOnlyModule()) {
            contexts.add(job.module);
        }
        for (Container image : withJob(file, text, contexts)) {
            if (image.holdsFlink() && !runsPlainJava(image)) {
                all.add(image);
                return;
            }
        }
    }

    /** Adds the image whatever it holds. Returns whether there is one. */
    boolean addNamed(Path file, String text) {
        Set<Path> contexts = foldersAround(file);
        contexts.add(job.module);
        List<Container> images = withJob(file, text, contexts);
        if (images.isEmpty()) {
            images = build(file, text, Checkout.folderOf(file));
        }
        return !images.isEmpty() && all.add(images.get(0));
    }

    /** The image as a cluster: once for each start of the job in its command, or once where there is none. */
    List<ClusterSetup> setupsOf(Container image) {
        Path file = requireNonNull(image.dockerfile);
        Container container = started(image);
        List<@Nullable FlinkCommand> launches = new ArrayList<>();
        for (FlinkCommand launch : container.launches) {
            if (launch.startsJob() && job.isStartedBy(launch, container, file)) {
                launches.add(launch);
            }
        }
        if (launches.isEmpty()) {
            launches.add(null);
        }
        List<ClusterSetup> setups = new ArrayList<>();
        for (FlinkCommand launch : launches) {
            ClusterSetup setup = new ClusterSetup(file, job, checkout);
            setup.processes.put("the image", container);
            setup.launch = launch;
            setups.add(setup);
        }
        return setups;
    }

    /** As a data generator does that shares the job's jar. */
    private boolean runsPlainJava(Container image) {
        Container container = started(image);
        return container.runsJava && container.launches.isEmpty();
    }

    private Container started(Container image) {
        Container container = new Container(image);
        container.start(checkout);
        return container;
    }

    /** Nothing says from which folder an image is built. It is taken to be the first that gives it the job's jar. */
    private List<Container> withJob(Path file, String text, Set<Path> contexts) {
        List<Container> images = new ArrayList<>();
        for (Path context : contexts) {
            for (Container image : build(file, text, context)) {
                if (job.isIn(image, file)) {
                    images.add(image);
                }
            }
            if (!images.isEmpty()) {
                break;
            }
        }
        return images;
    }

    private List<Container> build(Path file, String text, Path context) {
        boolean isFiltered = file.startsWith(job.module) && text.contains("project.");
        String filled = isFiltered
                ? text.replaceAll(FINAL_NAME, Matcher.quoteReplacement(job.jarName.replaceFirst("\\.jar$", "")))
                : text;
        return new Dockerfile(file, context, Map.of(), checkout).buildTargets(filled);
    }

    private Set<Path> foldersAround(Path file) {
        Set<Path> folders = new LinkedHashSet<>(List.of(Checkout.folderOf(file)));
        for (Path folder = file.getParent(); folder != null && folder.startsWith(top); folder = folder.getParent()) {
            folders.add(folder);
        }
        return folders;
    }
}
