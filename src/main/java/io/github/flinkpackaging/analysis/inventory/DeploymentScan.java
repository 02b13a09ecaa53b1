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

        Path jar = request.job == null
                ? settings.baseFolder
                : request.job.file.toAbsolutePath().normalize();
        Path module = request.project != null ? settings.baseFolder : moduleOf(jar, settings.baseFolder);
        boolean searches = settings.searchesDeployment && request.job != null;
        if (!searches && settings.deploymentFiles.isEmpty() && settings.clusterImage == null) {
            return List.of(Deployment.NONE);
        }
        Map<Path, String> files = new LinkedHashMap<>();
        for (Path file :
                UserFiles.find("deploymentFiles", settings.deploymentFiles, UserFiles::isDeployment, settings)) {
            files.put(file, UserFiles.read("deploymentFiles", file, settings));
        }
        String version = request.project != null ? request.project.coordinates.version : versionOf(module);
        DeploymentReader reader = new DeploymentReader(jar, module, version, settings.images());
        return searches ? reader.search() : reader.read(files);
    }

    /** Maven leaves it beside the jar. */
    private static String versionOf(Path module) {
        String properties = String.valueOf(Checkout.textOf(module.resolve("target/maven-archiver/pom.properties")));
        return properties
                .lines()
                .filter(line -> line.startsWith("version="))
                .map(line -> line.substring("version=".length()))
                .findFirst()
                .orElse("");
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
