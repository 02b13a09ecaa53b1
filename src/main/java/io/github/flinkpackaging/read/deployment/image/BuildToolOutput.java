package io.github.flinkpackaging.read.deployment.image;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.model.SourceLocation;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What Maven, Gradle or sbt leaves behind when it runs in an image. */
final class BuildToolOutput {
    private BuildToolOutput() {}

    /** A build in the image makes what the build on this machine has made. */
    static void run(List<String> arguments, Container container, SourceLocation location) {
        for (Map.Entry<String, ImageFile> module :
                container.files.buildFolders().entrySet()) {
            Path buildFile = requireNonNull(module.getValue().file);
            String output = module.getValue().name.contains("gradle") ? "build" : "target";
            container.files.put(
                    module.getKey() + "/" + output, ImageFile.local(buildFile.resolveSibling(output), location));
        }
        String folder = property("outputDirectory", arguments);
        String artifact = property("artifact", arguments);
        String[] parts = artifact == null ? new String[0] : artifact.split(":", -1);
        if (folder != null && parts.length >= 3) {
            String classifier = parts.length > 4 ? "-" + parts[4] : "";
            String name = parts[1] + "-" + parts[2] + classifier + ".jar";
            container.download(
                    String.join("/", parts[0].replace('.', '/'), parts[1], parts[2], name), folder + "/", location);
        } else if (folder != null) {
            container.files.put(container.resolve(folder) + "/*", ImageFile.unknown(location));
        }
    }

    private static @Nullable String property(String name, List<String> arguments) {
        for (String argument : arguments) {
            if (argument.startsWith("-D" + name + "=")) {
                return argument.substring(argument.indexOf('=') + 1);
            }
        }
        return null;
    }
}
