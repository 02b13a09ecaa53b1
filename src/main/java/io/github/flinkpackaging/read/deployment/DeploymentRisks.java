package io.github.flinkpackaging.read.deployment;

import io.github.flinkpackaging.read.deployment.DeployedFile.Location;
import io.github.flinkpackaging.read.deployment.image.Container;
import io.github.flinkpackaging.read.deployment.image.FlinkCommand;
import io.github.flinkpackaging.read.deployment.image.ImagePaths;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Holds a setup's jars against the way in which its job is started. */
final class DeploymentRisks {
    private final ClusterSetup setup;
    private final List<DeployedFile> jars;
    private final List<DeploymentRisk> found = new ArrayList<>();

    private DeploymentRisks(ClusterSetup setup) {
        this.setup = setup;
        this.jars = setup.deployment.jarsByProcess.values().iterator().next();
    }

    static List<DeploymentRisk> of(ClusterSetup setup) {
        DeploymentRisks risks = new DeploymentRisks(setup);
        FlinkCommand launch = setup.launch;
        if (launch == null) {
            risks.addUnloaded();
        } else if (launch.goesToSession() && setup.client != null) {
            risks.addLackedBy(setup.client, launch);
        } else if (launch.role == FlinkCommand.Role.APPLICATION && launch.jar == null) {
            risks.addTaskManagersWithoutJob(launch);
        }
        return risks.found;
    }

    private void addUnloaded() {
        boolean isSession = false;
        for (FlinkCommand start : setup.jobManager().startup.launches) {
            isSession |= start.role == FlinkCommand.Role.SESSION;
        }
        for (DeployedFile jar : jars) {
            if (isSession && jar.location == Location.WITH_JOB && jar.path.contains("/usrlib/")) {
                found.add(
                        new DeploymentRisk(DeploymentRisk.Kind.USRLIB_OF_SESSION, jar.name, jar.content.location, ""));
            }
        }
    }

    private void addLackedBy(Container client, FlinkCommand launch) {
        Set<String> has = new HashSet<>();
        for (DeployedFile jar : setup.jarsOf(client)) {
            if (!ImagePaths.isExact(jar.name)) {
                return;
            }
            has.add(withoutVersion(jar));
        }
        for (DeployedFile jar : jars) {
            if (client.isSeen() && jar.location == Location.LIB && !has.contains(withoutVersion(jar))) {
                found.add(new DeploymentRisk(
                        DeploymentRisk.Kind.NOT_ON_CLIENT, jar.name, jar.content.location, launch.location.toString()));
            }
        }
    }

    /** Flink sends the TaskManagers only the path of a jar in usrlib/. */
    private void addTaskManagersWithoutJob(FlinkCommand launch) {
        for (Map.Entry<String, Container> process : setup.processes.entrySet()) {
            Container container = process.getValue();
            if (hasUsrlib(setup.jobManager()) && container.isSeen() && !hasUsrlib(container)) {
                found.add(new DeploymentRisk(
                        DeploymentRisk.Kind.JOB_NOT_ON_TASK_MANAGER, process.getKey(), launch.location, ""));
            }
        }
    }

    private static boolean hasUsrlib(Container container) {
        return container.files.isFolder(container.home() + "/usrlib");
    }

    private static String withoutVersion(DeployedFile jar) {
        return jar.name.replaceFirst("-\\d.*", "");
    }
}
