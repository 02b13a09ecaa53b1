package io.github.flinkpackaging.analysis.inventory;

import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.analysis.request.CheckSettings;
import io.github.flinkpackaging.read.deployment.Deployment;
import io.github.flinkpackaging.read.deployment.DeploymentReader;
import io.github.flinkpackaging.read.deployment.image.Checkout;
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
    public static List<CheckRequest> requests(CheckRequest request) {
        List<CheckRequest> requests = new ArrayList<>();
        for (Deployment deployment : deployments(request)) {
            requests.add(request.deployedAs(deployment));
        }
        return requests;
    }

    /** The request as its first deployment has it, for a goal that gives one answer. */
    public static CheckRequest first(CheckRequest request) {
        return request.deployedAs(deployments(request).get(0));
    }

    private static List<Deployment> deployments(CheckRequest request) {
        if (request.deployment != Deployment.NONE) {
            return List.of(request.deployment);
        }
        CheckSettings settings = request.settings;
        Checkout checkout = settings.checkout();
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
            return DeploymentReader.read(files, jar, module, checkout);
        }
        boolean searches = settings.searchesDeployment && request.job != null;
        return searches ? DeploymentReader.search(jar, module, checkout) : List.of(Deployment.NONE);
    }

    /** With no pom available, the module is the one whose output holds the jar, or else the folder around it. */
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
