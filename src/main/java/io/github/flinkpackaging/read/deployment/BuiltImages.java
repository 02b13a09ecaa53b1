package io.github.flinkpackaging.read.deployment;

import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.deployment.image.Checkout;
import io.github.flinkpackaging.read.deployment.image.Container;
import io.github.flinkpackaging.read.deployment.image.Dockerfile;
import io.github.flinkpackaging.read.deployment.image.FlinkCommand;
import io.github.flinkpackaging.read.deployment.image.Images;
import io.github.flinkpackaging.read.deployment.image.Startup;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** The images that the repository's Dockerfiles build for a job. */
final class BuiltImages {
    /** What Maven fills in when it filters a Dockerfile. */
    private static final String FINAL_NAME =
            "[$@]\\{?project\\.(?:build\\.finalName|artifactId[}@]-[$@]\\{?project\\.version)[}@]";

    final List<Container> all = new ArrayList<>();

    /** The command of an image that starts the job's jar with plain {@code java}. */
    @Nullable
    SourceLocation plainJava;

    private final Path top;
    private final JobIdentity job;
    private final Images images;
    private final UnreadFiles unread;

    /** No image is built from a folder above the top. */
    BuiltImages(Path top, JobIdentity job, Images images, UnreadFiles unread) {
        this.top = top;
        this.job = job;
        this.images = images;
        this.unread = unread;
    }

    void addIfOfJob(Path file, String text) {
        Set<Path> contexts = foldersAround(file);
        if (job.isOnlyModule()) {
            contexts.add(job.module);
        }
        List<Container> withJob = withJob(file, text, contexts);
        for (Container image : withJob) {
            Startup startup = started(image).startup;
            if (startup.java != null && startup.launches.isEmpty()) {
                // In Flink's own image, it is a data generator that shares the job's jar.
                plainJava = image.holdsFlink() ? plainJava : startup.java.location;
            } else if (image.holdsFlink()) {
                all.add(image);
                return;
            } else if (image.base.isCustom() && image == withJob.get(0)) {
                unread.add(
                        file,
                        "it puts the job's jar into " + image.base.name.value
                                + ", which is not known to hold Flink. The parameter images can say what it holds");
            }
        }
        if (withJob.isEmpty()
                && contexts.stream()
                        .anyMatch(context ->
                                !BuildArguments.forJob(text, context, job).isEmpty())) {
            unread.addIfNoneOther(
                    file,
                    "its arguments name another job by default. clusterImage can name the image that is built for this one");
        }
    }

    /** Adds the image whatever it holds. Returns whether there is one. */
    boolean addNamed(Path file, String text) {
        Set<Path> contexts = foldersAround(file);
        contexts.add(job.module);
        List<Container> built = withJob(file, text, contexts);
        if (built.isEmpty()) {
            built = build(file, text, Checkout.folderOf(file));
        }
        return !built.isEmpty() && all.add(built.get(0));
    }

    /** The image as a cluster: once for each start of the job in its command, or once where there is none. */
    List<ClusterSetup> setupsOf(Container image) {
        Path file = Objects.requireNonNullElse(image.dockerfile, job.module);
        Container container = started(image);
        List<@Nullable FlinkCommand> launches = new ArrayList<>();
        for (FlinkCommand launch : container.startup.launches) {
            if (launch.startsJob() && job.isStartedBy(launch, container, file)) {
                launches.add(launch);
            }
        }
        if (launches.isEmpty()) {
            launches.add(null);
        }
        List<ClusterSetup> setups = new ArrayList<>();
        for (FlinkCommand launch : launches) {
            ClusterSetup setup = new ClusterSetup(file, job, images.checkout);
            setup.processes.put("the image", container);
            setup.launch = launch;
            setups.add(setup);
        }
        return setups;
    }

    private Container started(Container image) {
        Container container = new Container(image);
        container.start(images.checkout);
        return container;
    }

    /** Nothing says from which folder an image is built. It is taken to be the first that gives it the job's jar. */
    private List<Container> withJob(Path file, String text, Set<Path> contexts) {
        List<Container> built = new ArrayList<>();
        for (Path context : contexts) {
            for (Container image : build(file, text, context)) {
                if (job.isIn(image, file)) {
                    built.add(image);
                }
            }
            if (!built.isEmpty()) {
                break;
            }
        }
        return built;
    }

    private List<Container> build(Path file, String text, Path context) {
        boolean isFiltered = file.startsWith(job.module) && text.contains("project.");
        String filled = isFiltered
                ? text.replaceAll(FINAL_NAME, Matcher.quoteReplacement(job.jarName.replaceFirst("\\.jar$", "")))
                : text;
        return new Dockerfile(file, context, Map.of(), images)
                .assuming(BuildArguments.forJob(filled, context, job))
                .buildTargets(filled);
    }

    private Set<Path> foldersAround(Path file) {
        Set<Path> folders = new LinkedHashSet<>(List.of(Checkout.folderOf(file)));
        for (Path folder = file.getParent(); folder != null && folder.startsWith(top); folder = folder.getParent()) {
            folders.add(folder);
        }
        return folders;
    }
}
