package io.github.flinkpackaging.read.deployment;

import io.github.flinkpackaging.model.NotAnalyzed;
import io.github.flinkpackaging.read.deployment.DeploymentFault.Kind;
import io.github.flinkpackaging.read.deployment.image.Container;
import io.github.flinkpackaging.read.deployment.image.FlinkCommand;
import io.github.flinkpackaging.read.deployment.image.ImageFile;
import io.github.flinkpackaging.read.deployment.image.ImagePaths;
import io.github.flinkpackaging.read.deployment.shell.VariableExpansion;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.Predicate;

/** Finds what is certain to keep Flink from a jar in one container. */
final class ContainerFaults {
    private final Container container;
    private final SortedMap<String, ImageFile> listing;
    private final ClusterSetup setup;
    private final Deployment deployment;

    private ContainerFaults(Container container, ClusterSetup setup) {
        this.container = container;
        this.listing = container.listing();
        this.setup = setup;
        this.deployment = setup.deployment;
    }

    static void add(Container container, ClusterSetup setup) {
        ContainerFaults faults = new ContainerFaults(container, setup);
        faults.addUnreadable();
        faults.addHidden();
        faults.addUsrlib();
    }

    private void addUnreadable() {
        listing.forEach((path, content) -> {
            boolean isLoaded = (container.isLoadedFrom(path) && path.endsWith(".jar"))
                    || (setup.isJob(path, content) && !isSpare(path));
            if (!isLoaded
                    || !content.isPrivate()
                    || content.doubt() != null
                    || container.user.equals(ImageFile.ROOT)
                    || container.user.equals(content.owner())) {
                return;
            }
            if (content.owner().equals(ImageFile.ROOT)
                    && !container.user.isEmpty()
                    && VariableExpansion.isKnown(container.user)) {
                deployment.fault(Kind.UNREADABLE_JAR, ImagePaths.name(path), content.location, container.user);
            } else {
                deployment.notRead(
                        NotAnalyzed.Kind.STEP_ON_CLUSTER,
                        "whether the user that Flink runs as may read " + ImagePaths.name(path),
                        content.location);
            }
        });
    }

    /** Whether the job is started from another copy of its jar. */
    private boolean isSpare(String path) {
        FlinkCommand launch = setup.launch;
        String started = launch == null ? null : launch.jar;
        return started != null ? !started.equals(path) : hasJob(container::isLoadedFrom);
    }

    private void addHidden() {
        FlinkCommand launch = setup.launch;
        container.hidden.forEach((path, hidden) -> {
            String folder = ImagePaths.parent(path);
            boolean mayBeReplaced = listing.entrySet().stream()
                    .anyMatch(file -> file.getValue().doubt() != null
                            && ImagePaths.isWithin(path, ImagePaths.parent(file.getKey())));
            if (mayBeReplaced || listing.containsKey(path)) {
                return;
            }
            if (hidden.value.name.startsWith("flink-dist")
                    && container.inHome(folder).equals("lib")
                    && container.files.find(folder + "/flink-dist*").stream().allMatch(each -> each.endsWith("/*"))) {
                deployment.fault(Kind.HIDDEN_LIB, folder, hidden.location, "");
            }
            boolean isNeeded = launch != null
                    && (launch.jar != null
                            ? launch.jar.equals(path)
                            : !hasJob(container::isLoadedFrom) && !listing.containsKey(folder + "/*"));
            if (isNeeded && setup.isJob(path, hidden.value) && container == setup.starter()) {
                deployment.fault(Kind.HIDDEN_JOB, path, hidden.location, "");
            }
        });
    }

    private void addUsrlib() {
        String usrlib = container.home() + "/usrlib";
        FlinkCommand launch = setup.launch;
        ImageFile file = listing.get(usrlib);
        if (file != null
                && file.doubt() == null
                && file.name.endsWith(".jar")
                && (launch == null || !usrlib.equals(launch.jar))) {
            deployment.fault(Kind.USRLIB_IS_FILE, usrlib, file.location, "");
        }
        boolean looksForMain = launch != null
                && launch.role == FlinkCommand.Role.APPLICATION
                && launch.jar == null
                && launch.entryClass == null
                && launch.unknownOption == null;
        List<Map.Entry<String, ImageFile>> mains = new ArrayList<>();
        for (Map.Entry<String, ImageFile> jar : listing.entrySet()) {
            Path content = jar.getValue().file;
            if (looksForMain
                    && jar.getKey().startsWith(usrlib + "/")
                    && jar.getValue().doubt() == null
                    && content != null
                    && !JobIdentity.mainClassOf(content).isEmpty()) {
                mains.add(setup.isJob(jar.getKey(), jar.getValue()) ? 0 : mains.size(), jar);
            }
        }
        if (mains.size() > 1) {
            deployment.fault(
                    Kind.SECOND_MAIN_JAR,
                    ImagePaths.name(mains.get(1).getKey()),
                    mains.get(1).getValue().location,
                    "");
        }
    }

    private boolean hasJob(Predicate<String> where) {
        return listing.entrySet().stream()
                .anyMatch(file -> where.test(file.getKey()) && setup.isJob(file.getKey(), file.getValue()));
    }
}
