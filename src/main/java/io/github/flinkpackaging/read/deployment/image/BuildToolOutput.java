package io.github.flinkpackaging.read.deployment.image;

import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.SourceLocation;
import java.nio.file.Path;
import java.util.List;

/** What Maven, Gradle or sbt leaves behind when it runs in an image. */
final class BuildToolOutput {
    private BuildToolOutput() {}

    /** A build in the image makes what the build on this machine has made. */
    static void run(
            String program, List<String> arguments, Container container, Checkout checkout, SourceLocation location) {
        Located<String> step = new Located<>("the command " + program, location);
        container.files.update("", ImageFile::built);
        container.files.within("").forEach((path, content) -> {
            if (content.file != null && Checkout.isBuildFile(content.name)) {
                Path module = Checkout.folderOf(content.file);
                String output = content.name.contains("gradle") ? "build" : "target";
                if (!checkout.isUnbuilt(module)) {
                    container.files.put(
                            ImagePaths.parent(path) + "/" + output,
                            ImageFile.local(module.resolve(output), BuildContext.whole(module, checkout), location));
                }
                if (String.valueOf(content.read()).matches("(?is).*(?:/opt/flink|FLINK_HOME).*")) {
                    container.doubt(container.home(), step);
                }
            }
        });
        String folder = property("outputDirectory", arguments);
        String[] parts = property("artifact", arguments).split(":", -1);
        if (!folder.isEmpty() && parts.length >= 3) {
            String name = parts[1] + "-" + parts[2] + (parts.length > 4 ? "-" + parts[4] : "") + ".jar";
            String address = String.join("/", parts[0].replace('.', '/'), parts[1], parts[2], name);
            new FileTransfers(container, location)
                    .write(container.resolve(folder + "/" + name), ImageFile.download(address, location));
        } else if (!folder.isEmpty() || !property("dest", arguments).isEmpty()) {
            container.doubt(container.resolve(folder + property("dest", arguments)), step);
        }
    }

    private static String property(String name, List<String> arguments) {
        for (String argument : arguments) {
            if (argument.startsWith("-D" + name + "=")) {
                return argument.substring(argument.indexOf('=') + 1);
            }
        }
        return "";
    }
}
