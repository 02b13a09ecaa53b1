package io.github.flinkpackaging.read.deployment;

import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.deployment.image.BuildContext;
import io.github.flinkpackaging.read.deployment.image.Checkout;
import io.github.flinkpackaging.read.deployment.image.Container;
import io.github.flinkpackaging.read.deployment.image.Dockerfile;
import io.github.flinkpackaging.read.deployment.image.FileTransfers;
import io.github.flinkpackaging.read.deployment.image.ImageFile;
import io.github.flinkpackaging.read.deployment.image.ImagePaths;
import io.github.flinkpackaging.read.deployment.image.Images;
import io.github.flinkpackaging.read.deployment.shell.ShellToken;
import io.github.flinkpackaging.read.deployment.shell.VariableExpansion;
import io.github.flinkpackaging.read.yaml.YamlNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A service of a Compose file, with those that it extends or overrides. */
final class ComposeService {
    /** Those that are understood, and then those that change nothing of what is loaded. */
    private static final Pattern KEYS = Pattern.compile(
            "image|build|command|entrypoint|environment|env_file|volumes|tmpfs|configs|secrets|working_dir|user|extends"
                    + "|hostname|container_name|domainname|ports|expose|depends_on|links|networks|network_mode|extra_hosts|dns\\w*|restart|healthcheck|labels|annotations|logging"
                    + "|deploy|scale|profiles|platform|pull_policy|ulimits|sysctls|mem\\w+|cpu\\w+|shm_size|oom_\\w+|pids_limit|tty|stdin_open|attach|init|privileged|read_only"
                    + "|cap_\\w+|security_opt|group_add|stop_\\w+|pre_stop|pid|ipc|devices|gpus|runtime|develop|x-.*");

    private static final Pattern BUILD_KEYS = Pattern.compile(
            "context|dockerfile|dockerfile_inline|args|target|cache_\\w+|no_cache|pull|labels|tags|network|extra_hosts"
                    + "|platforms|ssh|secrets|shm_size|ulimits|x-.*");

    final String name;

    /** The earliest first. */
    private final List<YamlNode> layers;

    private final VariableExpansion variables;
    private final Images images;

    ComposeService(String name, List<YamlNode> layers, VariableExpansion variables, Images images) {
        this.name = name;
        this.layers = layers;
        this.variables = variables;
        this.images = images;
    }

    String imageName() {
        return text(last("image"));
    }

    boolean isCalled(String host) {
        return host.equals(name) || host.equals(text(last("hostname"))) || host.equals(text(last("container_name")));
    }

    /** The image that it builds; absent where it builds none, or its Dockerfile is not here. */
    @Nullable
    Container build() {
        YamlNode build = YamlNode.ABSENT;
        YamlNode folder = YamlNode.ABSENT;
        Map<String, String> arguments = new HashMap<>();
        for (YamlNode layer : values("build")) {
            build = layer.entries.isEmpty() ? build : build.mergedWith(layer, 1);
            folder = layer.entries.isEmpty() ? layer : folder.mergedWith(layer.get("context"), 1);
            assignments(layer.get("args")).forEach((key, value) -> arguments.put(key, value.value));
        }
        YamlNode anchor = folder == YamlNode.ABSENT ? build : folder;
        Path context = anchor == YamlNode.ABSENT ? null : local(text(folder), anchor);
        Path file = context == null
                ? null
                : Checkout.resolve(context, build.has("dockerfile") ? text(build.get("dockerfile")) : "Dockerfile");
        if (context == null || file == null) {
            return null;
        }
        YamlNode inline = build.get("dockerfile_inline");
        String text = Checkout.textOf(file);
        if (inline != YamlNode.ABSENT) {
            file = images.checkout.fileOf(inline.location());
            text = "\n".repeat(inline.location().line - 1) + text(inline);
        }
        String target = build.has("target") ? text(build.get("target")) : null;
        Container image = text == null ? null : new Dockerfile(file, context, arguments, images).build(text, target);
        if (image != null) {
            doubtFor(build.keysBeside(BUILD_KEYS), image);
        }
        return image;
    }

    Container pull() {
        YamlNode image = last("image") == YamlNode.ABSENT ? layers.get(layers.size() - 1) : last("image");
        return images.named(new Located<>(imageName().isEmpty() ? "of " + name : imageName(), image.location()));
    }

    /** Starts a container of an image as the service says. */
    Container start(Container image) {
        Container container = new Container(image);
        for (YamlNode file : items("env_file")) {
            Path path = local(text(file.has("path") ? file.get("path") : file), file);
            ComposeFile.environmentIn(path)
                    .forEach((key, value) -> container.setEnvironment(key, new Located<>(value, file.location())));
        }
        values("environment").forEach(layer -> assignments(layer).forEach(container::setEnvironment));
        mountAll(container);
        layers.forEach(layer -> doubtFor(layer.keysBeside(KEYS), container));
        if (last("user") != YamlNode.ABSENT) {
            container.user = Container.userNamed(text(last("user")));
        }
        if (last("working_dir") != YamlNode.ABSENT) {
            container.workFolder = container.resolve(text(last("working_dir")));
        }
        if (last("entrypoint") != YamlNode.ABSENT) {
            container.entryPoint = command(last("entrypoint"));
            container.command = null;
        }
        if (last("command") != YamlNode.ABSENT) {
            container.command = command(last("command"));
        }
        container.start(images.checkout);
        return container;
    }

    private static void doubtFor(List<Located<String>> keys, Container container) {
        keys.forEach(key -> container.doubt(container.home(), new Located<>("the key " + key.value, key.location)));
    }

    /** The outer ones come first, and of two with one target the later counts. */
    private void mountAll(Container container) {
        SortedMap<String, Runnable> mounts = new TreeMap<>();
        for (YamlNode volume : items("volumes")) {
            String[] parts = volume.entries.isEmpty()
                    ? text(volume).replaceFirst("^\\w:(?=\\\\)", "~").split(":(?![^{]*})", 3)
                    : new String[] {text(volume.get("source")), text(volume.get("target"))};
            String path = ImagePaths.resolve("", parts[Math.min(1, parts.length - 1)]);
            if (volume.text("type").equals("tmpfs")) {
                mounts.put(path, () -> container.clearForMount(path, volume.location()));
            } else if (parts.length > 1 && !parts[0].isEmpty()) {
                mounts.put(path, () -> mount(parts[0], path, volume, container));
            }
        }
        for (YamlNode folder : items("tmpfs")) {
            String path = ImagePaths.resolve("", text(folder).split(":", 2)[0]);
            mounts.put(path, () -> container.clearForMount(path, folder.location()));
        }
        for (YamlNode file : Stream.concat(items("configs").stream(), items("secrets").stream())
                .collect(Collectors.toList())) {
            String path = ImagePaths.resolve("/run", text(file.get("target")));
            mounts.put(
                    path,
                    () -> container.doubt(
                            path, new Located<>("a config or a secret that is mounted", file.location())));
        }
        mounts.values().forEach(Runnable::run);
    }

    /** A named volume starts with what the image has there, and keeps what any container or earlier run has left. */
    private void mount(String source, String path, YamlNode volume, Container container) {
        SourceLocation location = volume.location();
        boolean isNamed = source.matches("\\w[\\w.-]*") && !volume.text("type").equals("bind");
        Path local = isNamed ? null : local(source, volume);
        if (!isNamed) {
            container.clearForMount(path, location);
        }
        if (local != null && (Files.exists(local) || ImagePaths.looksLikeFile(path))) {
            new FileTransfers(container, location)
                    .put(path, ImageFile.local(local, BuildContext.whole(local, images.checkout), location));
        } else if (ImagePaths.looksLikeFile(path)) {
            container.files.put(path, ImageFile.of(ImageFile.Kind.NAMED, ImagePaths.name(path), location));
        } else {
            container.doubt(path, new Located<>("a volume that is not in the repository", location));
        }
    }

    /** From the folder of the file that has it; absent for a path that is not in the repository. */
    private @Nullable Path local(String path, YamlNode written) {
        boolean isElsewhere = !VariableExpansion.isKnown(path) || path.matches("[/~].*|.*(?:://|\\\\).*");
        return isElsewhere
                ? null
                : Checkout.resolve(Checkout.folderOf(images.checkout.fileOf(written.location())), path);
    }

    private Located<List<String>> command(YamlNode command) {
        List<String> words = new ArrayList<>();
        for (YamlNode item : command.items) {
            words.add(text(item));
        }
        for (String word : ShellToken.words(text(command))) {
            words.add(VariableExpansion.unquoted(word));
        }
        YamlNode script = command.items.isEmpty() ? command : command.items.get(command.items.size() - 1);
        return new Located<>(words, script.location());
    }

    /** A mapping, or a list of {@code NAME=value}. A name alone takes its value from whoever runs Compose. */
    private Map<String, Located<String>> assignments(YamlNode written) {
        Map<String, Located<String>> assignments = new LinkedHashMap<>();
        written.entries.forEach((key, value) -> assignments.put(key, new Located<>(text(value), value.location())));
        for (YamlNode item : written.items) {
            String[] parts = text(item).split("=", 2);
            String value = parts.length > 1 ? parts[1] : variables.get(parts[0]);
            if (value != null) {
                assignments.put(parts[0], new Located<>(value, item.location()));
            }
        }
        return assignments;
    }

    /** What each layer has for a key, from the last that overrides or resets it. */
    private List<YamlNode> values(String key) {
        List<YamlNode> values = new ArrayList<>();
        for (YamlNode layer : layers) {
            YamlNode value = layer.get(key);
            if (value.hasTag("!override") || value.hasTag("!reset")) {
                values.clear();
            }
            if (value != YamlNode.ABSENT && !value.hasTag("!reset") && !value.isEmptyValue()) {
                values.add(value);
            }
        }
        return values;
    }

    /** A single text counts as a list of one. */
    private List<YamlNode> items(String key) {
        List<YamlNode> items = new ArrayList<>();
        values(key).forEach(value -> items.addAll(value.text().isEmpty() ? value.items : List.of(value)));
        return items;
    }

    private YamlNode last(String key) {
        List<YamlNode> values = values(key);
        return values.isEmpty() ? YamlNode.ABSENT : values.get(values.size() - 1);
    }

    private String text(YamlNode value) {
        return variables.fill(value.text());
    }
}
