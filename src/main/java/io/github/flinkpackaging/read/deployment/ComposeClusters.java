package io.github.flinkpackaging.read.deployment;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.flink.FlinkConfiguration;
import io.github.flinkpackaging.flink.FlinkConfiguration.Setting;
import io.github.flinkpackaging.read.deployment.image.Checkout;
import io.github.flinkpackaging.read.deployment.image.Container;
import io.github.flinkpackaging.read.deployment.image.FlinkCommand;
import io.github.flinkpackaging.read.deployment.image.FlinkCommand.Role;
import io.github.flinkpackaging.read.deployment.image.Images;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the Flink clusters among the services of a Compose file, and the jobs that each is given. */
final class ComposeClusters {
    private final Path file;
    private final JobIdentity job;
    private final Checkout checkout;
    private final Map<ComposeService, Container> containers = new LinkedHashMap<>();
    private final List<ComposeService> jobManagers = new ArrayList<>();

    ComposeClusters(Path file, String text, JobIdentity job, Images images) {
        this.file = file;
        this.job = job;
        this.checkout = images.checkout;
        List<ComposeService> services = ComposeFile.services(file, text, images);
        Container cluster = images.cluster();
        imagesOf(services).forEach((service, image) -> {
            boolean runsFlink =
                    image.holdsFlink() || service.name.toLowerCase(Locale.ROOT).matches(".*(?:job|task)[-_]?manager.*");
            containers.put(service, service.start(cluster != null && runsFlink ? cluster : image));
        });
        for (ComposeService service : services) {
            Role role = roleOf(service);
            if (role == Role.SESSION || role == Role.APPLICATION) {
                jobManagers.add(service);
            }
        }
    }

    /** A service may use the image that another builds. */
    private static Map<ComposeService, Container> imagesOf(List<ComposeService> services) {
        Map<ComposeService, Container> images = new HashMap<>();
        Map<String, Container> tagged = new HashMap<>();
        for (ComposeService service : services) {
            Container built = service.build();
            if (built != null) {
                images.put(service, built);
                tagged.put(service.imageName(), built);
            }
        }
        tagged.remove("");
        Map<ComposeService, Container> inOrder = new LinkedHashMap<>();
        for (ComposeService service : services) {
            Container built = images.getOrDefault(service, tagged.get(service.imageName()));
            inOrder.put(service, built != null ? built : service.pull());
        }
        return inOrder;
    }

    /** One for each start of the job, or for each cluster that holds its jar and is not seen to start it. */
    List<ClusterSetup> ofJob() {
        List<ClusterSetup> setups = new ArrayList<>();
        for (ComposeService jobManager : jobManagers) {
            int before = setups.size();
            boolean holdsJar = false;
            boolean startsAnother = false;
            for (ComposeService service : containers.keySet()) {
                Container container = containerOf(service);
                boolean belongs =
                        service == jobManager || (!jobManagers.contains(service) && talksTo(service, jobManager));
                if (!belongs) {
                    continue;
                }
                for (FlinkCommand launch : container.startup.launches) {
                    if (launch.startsJob() && job.isStartedBy(launch, container, file)) {
                        setups.add(setup(jobManager, launch, container));
                    }
                    startsAnother |= launch.role == Role.APPLICATION;
                }
                holdsJar |= (roleOf(service) != null || isIdleClient(container)) && job.isIn(container, file);
            }
            if (setups.size() == before && holdsJar && !startsAnother) {
                setups.add(setup(jobManager, null, containerOf(jobManager)));
            }
        }
        return setups;
    }

    /** Every cluster, for a file that the user names. */
    List<ClusterSetup> all() {
        List<ClusterSetup> setups = new ArrayList<>();
        for (ComposeService jobManager : jobManagers) {
            setups.add(setup(jobManager, null, containerOf(jobManager)));
        }
        return setups;
    }

    private ClusterSetup setup(ComposeService jobManager, @Nullable FlinkCommand launch, Container starter) {
        ClusterSetup setup = new ClusterSetup(file, job, checkout);
        setup.deployment.files.add(checkout.locationOf(file));
        setup.launch = launch;
        setup.client = starter == containerOf(jobManager) ? null : starter;
        setup.processes.put(jobManager.name, containerOf(jobManager));
        for (ComposeService service : containers.keySet()) {
            Container container = containerOf(service);
            if (roleOf(service) == Role.TASK_MANAGER && talksTo(service, jobManager)) {
                setup.processes.put(service.name, container);
            } else if (launch == null
                    && isIdleClient(container)
                    && job.isIn(container, file)
                    && service != jobManager) {
                setup.client = container;
            }
        }
        return setup;
    }

    /** A container of Flink's that is there to submit from, by hand or in a way that is not understood. */
    private static boolean isIdleClient(Container container) {
        return container.base.mayHoldFlink() && container.startup.java == null;
    }

    /** With one JobManager, all do. With several, a service must name it. */
    private boolean talksTo(ComposeService service, ComposeService jobManager) {
        Container container = containerOf(service);
        List<Setting> settings = FlinkSettings.of(container, checkout).settings;
        String host = container.variables.get("JOB_MANAGER_RPC_ADDRESS");
        for (FlinkCommand launch : container.startup.launches) {
            settings.addAll(launch.settings);
        }
        Setting address = new FlinkConfiguration(settings).get("rest.address", "jobmanager.rpc.address");
        return jobManagers.size() == 1
                || (host != null && jobManager.isCalled(host))
                || (address != null && jobManager.isCalled(address.value));
    }

    /** By its command or, where that starts nothing that is known, by its name. */
    private @Nullable Role roleOf(ComposeService service) {
        Container container = containerOf(service);
        Set<Role> roles = EnumSet.noneOf(Role.class);
        for (FlinkCommand launch : container.startup.launches) {
            roles.add(launch.role);
        }
        String name = service.name.toLowerCase(Locale.ROOT).replaceAll("[-_]", "");
        boolean isUnclear =
                roles.isEmpty() ? container.base.mayHoldFlink() || name.contains("flink") : roles.size() > 1;
        if (isUnclear && name.contains("taskmanager")) {
            return Role.TASK_MANAGER;
        }
        if (isUnclear && name.contains("jobmanager")) {
            return Role.SESSION;
        }
        return roles.isEmpty() ? null : roles.iterator().next();
    }

    private Container containerOf(ComposeService service) {
        return requireNonNull(containers.get(service));
    }
}
