package io.github.flinkpackaging.inventory;

import io.github.flinkpackaging.deployment.Deployment;
import io.github.flinkpackaging.deployment.Deployments;
import io.github.flinkpackaging.deployment.image.Checkout;
import io.github.flinkpackaging.request.Request;
import io.github.flinkpackaging.request.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the deployments of a request. Each is judged by itself. */
public final class DeploymentScan {
    /** As in build/libs/job.jar. */
    private static final int DEEPEST_OUTPUT = 3;

    private DeploymentScan() {}

    /** The request once for each of its deployments, or as it is where it has none. */
    public static List<Request> requests(Request request) {
        List<Request> requests = new ArrayList<>();
        for (Deployment deployment : deployments(request)) {
            requests.add(request.deployedAs(deployment));
        }
        return requests;
    }

    /** The request as its first deployment has it, for a goal that gives one answer. */
    public static Request first(Request request) {
        return request.deployedAs(deployments(request).get(0));
    }

    private static List<Deployment> deployments(Request request) {
        if (request.deployment != Deployment.NONE) {
            return List.of(request.deployment);
        }
        Settings settings = request.settings;
        Checkout checkout = new Checkout(settings.baseFolder);
        Path jar = request.job == null
                ? settings.baseFolder
                : request.job.file.toAbsolutePath().normalize();
        Path module = request.project != null ? settings.baseFolder : moduleOf(jar, settings.baseFolder);
        if (!settings.deploymentFiles.isEmpty()) {
            Map<Path, String> files = new LinkedHashMap<>();
            for (Path file :
                    UserFiles.find("deploymentFiles", settings.deploymentFiles, UserFiles::isDeployment, settings)) {
                files.put(file, UserFiles.read("deploymentFiles", file, settings));
            }
            return Deployments.read(files, jar, module, checkout);
        }
        boolean searches = settings.searchesDeployment && request.job != null;
        return searches ? Deployments.search(jar, module, checkout) : List.of(Deployment.NONE);
    }

    /** With no pom at hand, the module is the one whose output holds the jar, or else the folder around it. */
    private static Path moduleOf(Path jar, Path workingFolder) {
        Path folder = jar;
        for (int up = 0; up < DEEPEST_OUTPUT; up++) {
            boolean isOutput = folder.endsWith("target") || folder.endsWith("build");
            folder = Checkout.folderOf(folder);
            if (isOutput || Checkout.isModule(folder)) {
                return folder;
            }
        }
        return jar.startsWith(workingFolder) ? workingFolder : Checkout.folderOf(jar);
    }
}
