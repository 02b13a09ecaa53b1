package io.github.flinkpackaging.read.deployment;

import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.read.deployment.image.Container;
import io.github.flinkpackaging.read.deployment.image.FileTree;
import io.github.flinkpackaging.read.deployment.image.ImageFile;
import io.github.flinkpackaging.read.deployment.image.ImagePaths;
import io.github.flinkpackaging.read.yaml.YamlNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** The volumes of a pod, which one container fills and another reads. */
final class PodVolumes {
    /** They hold a few small files, and no jar. */
    private static final Pattern WITHOUT_JARS = Pattern.compile("name|emptyDir|configMap|secret|projected|downwardAPI");

    private final Map<String, FileTree> volumes = new HashMap<>();

    PodVolumes(YamlNode declared) {
        for (YamlNode volume : declared.items) {
            for (Located<String> kind : volume.keysBeside(WITHOUT_JARS)) {
                doubt(volume.text("name"), new Located<>("a volume of the kind " + kind.value, kind.location));
            }
        }
    }

    void doubt(String name, Located<String> step) {
        named(name).put("", ImageFile.folder(step.location));
        named(name).doubt("", step);
    }

    /** Mounts all of a container's volumes, the outer ones first. Each hides what the image has there. */
    void mount(YamlNode mounts, Container container) {
        List<YamlNode> ordered = new ArrayList<>(mounts.items);
        ordered.sort(Comparator.comparing(PodVolumes::pathOf));
        for (YamlNode mount : ordered) {
            String path = pathOf(mount);
            String from = subPathOf(mount);
            FileTree volume = named(mount.text("name"));
            ImageFile unseen = volume.at("/*");
            container.clearForMount(path, mount.location());
            if (volume.at(from) != null) {
                volume.within(from)
                        .forEach((each, content) -> container.files.put(path + each.substring(from.length()), content));
            } else if (ImagePaths.looksLikeFile(path) && !from.isEmpty()) {
                container.files.put(path, ImageFile.of(ImageFile.Kind.NAMED, ImagePaths.name(path), mount.location()));
            } else {
                container.files.put(path, ImageFile.folder(mount.location()));
                if (unseen != null) {
                    container.files.put(path + "/*", unseen);
                }
            }
        }
    }

    /** Keeps what a container has left at a mount. Returns whether it has added anything. */
    boolean save(YamlNode mount, Container container) {
        FileTree volume = named(mount.text("name"));
        String path = pathOf(mount);
        String to = subPathOf(mount);
        Set<String> before = volume.within(to).keySet();
        volume.remove(to);
        container
                .files
                .within(path)
                .forEach((each, content) -> volume.put(to + each.substring(path.length()), content));
        return volume.within(to).entrySet().stream()
                .anyMatch(file -> !file.getValue().isFolder() && !before.contains(file.getKey()));
    }

    static String pathOf(YamlNode mount) {
        return ImagePaths.resolve("", mount.text("mountPath"));
    }

    private static String subPathOf(YamlNode mount) {
        return ImagePaths.resolve("", mount.text("subPath") + mount.text("subPathExpr"));
    }

    private FileTree named(String name) {
        return volumes.computeIfAbsent(name, first -> new FileTree());
    }
}
