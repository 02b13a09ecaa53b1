package io.github.flinkpackaging.analysis.inventory;

import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.flink.FlinkConfiguration;
import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.deployment.DeployedFile;
import io.github.flinkpackaging.read.deployment.image.Checkout;
import io.github.flinkpackaging.read.deployment.image.ImagePaths;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the jars that Flink puts on a job's class path beside its own: usrlib/, pipeline.jars and ADD JAR. */
final class ExtraJobJars {
    /** The settings that list jars, or folders of them. */
    private static final List<String> KEYS = List.of(
            "pipeline.jars",
            "pipeline.classpaths",
            "user.artifacts.artifact-list",
            "yarn.ship-files",
            "yarn.provided.lib.dirs",
            "yarn.provided.usrlib.dir");

    private final CheckRequest request;
    private final Map<String, AddedJar> byName = new LinkedHashMap<>();

    /** @param usrlib the jars in a Flink home's usrlib/ */
    ExtraJobJars(CheckRequest request, List<Path> usrlib, FlinkConfiguration configuration) {
        this.request = request;
        for (DeployedFile jar : request.deployment.jars()) {
            if (jar.location == DeployedFile.Location.WITH_JOB) {
                add(AddedJar.of(jar, request));
            }
        }
        for (Path jar : usrlib) {
            add(AddedJar.of(String.valueOf(jar.getFileName()), jar, "", null, request));
        }
        for (String key : KEYS) {
            FlinkConfiguration.Setting setting = configuration.get(key);
            if (setting != null) {
                for (String uri : setting.items()) {
                    addUri(uri, setting.location);
                }
            }
        }
        for (Located<String> uri : request.addedJars) {
            addUri(uri.value, uri.location);
        }
    }

    List<AddedJar> jars() {
        return new ArrayList<>(byName.values());
    }

    /** A path is one in the deployment's containers, or else on this machine. */
    private void addUri(String uri, @Nullable SourceLocation location) {
        String path = ImagePaths.ofUri(uri);
        boolean isOtherFile = ImagePaths.looksLikeFile(uri) && !uri.endsWith(".jar");
        if (isOtherFile || (path != null && addDeployed(ImagePaths.resolve("", path)))) {
            return;
        }
        Path local =
                path == null || request.settings.isUpload ? null : Checkout.resolve(request.settings.baseFolder, path);
        if (local != null && Files.isDirectory(local)) {
            for (String name : Checkout.namesIn(local)) {
                if (name.endsWith(".jar")) {
                    add(AddedJar.of(name, local.resolve(name), "", location, request));
                }
            }
        } else {
            add(AddedJar.of(uri.endsWith(".jar") ? ImagePaths.name(uri) : "*", local, uri, location, request));
        }
    }

    /** Returns whether the deployment has a jar at a path. */
    private boolean addDeployed(String path) {
        for (DeployedFile jar : request.deployment.jars()) {
            if (jar.path.endsWith(path)) {
                if (jar.location != DeployedFile.Location.LIB) {
                    add(AddedJar.of(jar, request));
                }
                return true;
            }
        }
        return request.deployment.jobPaths.contains(path);
    }

    private void add(AddedJar jar) {
        if (request.job != null && !jar.name.equals(String.valueOf(request.job.file.getFileName()))) {
            byName.putIfAbsent(jar.name, jar);
        }
    }
}
