package io.github.flinkpackaging.read.deployment;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.deployment.image.Container;
import io.github.flinkpackaging.read.deployment.image.FileTree;
import io.github.flinkpackaging.read.deployment.image.ImageFile;
import io.github.flinkpackaging.read.deployment.image.ImagePaths;
import java.util.HashMap;
import java.util.Map;

/** The volumes of a pod or of a Compose file, which one container fills and another reads. */
final class SharedVolumes {
    private final Map<String, FileTree> volumes = new HashMap<>();

    FileTree named(String name) {
        volumes.putIfAbsent(name, new FileTree());
        return requireNonNull(volumes.get(name));
    }

    /** Puts what is at a path of a volume into a container. Returns whether anything is known to be there. */
    boolean mount(String name, String subPath, Container container, String path, SourceLocation location) {
        FileTree volume = named(name);
        String from = ImagePaths.resolve("", subPath);
        container.files.put(path, ImageFile.of(ImageFile.Kind.EMPTY_FOLDER, "", location));
        for (Map.Entry<String, ImageFile> file : volume.files().entrySet()) {
            if (ImagePaths.isWithin(file.getKey(), from)) {
                container.files.put(path + file.getKey().substring(from.length()), file.getValue());
            }
        }
        return volume.at(from) != null;
    }

    /** Keeps what a container has left at the path of a volume. Returns whether it has added anything. */
    boolean save(String name, String subPath, Container container, String path) {
        int before = named(name).files().size();
        for (Map.Entry<String, ImageFile> file : container.files.files().entrySet()) {
            if (ImagePaths.isWithin(file.getKey(), path) && file.getValue().kind != ImageFile.Kind.VOLUME) {
                named(name)
                        .put(ImagePaths.resolve("", subPath) + file.getKey().substring(path.length()), file.getValue());
            }
        }
        return named(name).files().size() > before;
    }
}
