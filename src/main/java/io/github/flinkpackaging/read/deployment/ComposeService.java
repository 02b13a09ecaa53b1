package io.github.flinkpackaging.read.deployment;

import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.deployment.image.Checkout;
import io.github.flinkpackaging.read.deployment.image.Container;
import io.github.flinkpackaging.read.deployment.image.Dockerfile;
import io.github.flinkpackaging.read.deployment.image.ImageFile;
import io.github.flinkpackaging.read.deployment.image.ImagePaths;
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
import org.jspecify.annotations.Nullable;

/** A service of a Compose file, with those that it extends or overrides. */
final class ComposeService {
    final String name;

    /** The earliest first. */
    private final List<YamlNode> layers;

    private final Path folder;
    private final VariableExpansion variables;
    private final Checkout checkout;

    ComposeService(String name, List<YamlNode> layers, Path folder, VariableExpansion variables, Checkout checkout) {
        this.name = name;
        this.layers = layers;
        this.folder = folder;
        this.variables = variables;
        this.checkout = checkout;
    }

    SourceLocation location() {
        return layers.get(layers.size() - 1).location();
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
        YamlNode build = last("build");
        Path context = local(build.has("context") ? text(build.get("context")) : text(build));
        String fileName = build.has("dockerfile") ? text(build.get("dockerfile")) : "Dockerfile";
        Path file = build == YamlNode.ABSENT || context == null ? null : Checkout.resolve(context, fileName);
        if (context == null || file == null) {
            return null;
        }
        YamlNode inline = build.get("dockerfile_inline");
        String text = ImageFile.textOf(file);
        if (inline != YamlNode.ABSENT) {
            file = checkout.fileOf(inline.location());
            text = "\n".repeat(inline.location().line - 1) + text(inline);
        }
        Map<String, String> arguments = new HashMap<>();
        for (Map.Entry<String, Located<String>> argument :
                assignments(build.get("args")).entrySet()) {
            arguments.put(argument.getKey(), argument.getValue().value);
        }
        String target = build.has("target") ? text(build.get("target")) : null;
        return text == null ? null : new Dockerfile(file, context, arguments, checkout).build(text, target);
    }

    Container pull() {
        return new Container(new Located<>(
                imageName().isEmpty() ? "of " + name : imageName(),
                last("image") == YamlNode.ABSENT ? location() : last("image").location()));
    }

    /** Starts a container of an image as the service says. */
    Container start(Container image, SharedVolumes volumes) {
        Container container = new Container(image);
        Map<String, String> shared = new LinkedHashMap<>();
        for (YamlNode layer : layers) {
            YamlNode files = layer.get("env_file");
            for (YamlNode file : files.items.isEmpty() ? List.of(files) : files.items) {
                Path path = file == YamlNode.ABSENT ? null : local(text(file.has("path") ? file.get("path") : file));
                for (Map.Entry<String, String> variable :
                        ComposeFile.environmentIn(path).entrySet()) {
                    container.setEnvironment(variable.getKey(), new Located<>(variable.getValue(), file.location()));
                }
            }
            for (Map.Entry<String, Located<String>> variable :
                    assignments(layer.get("environment")).entrySet()) {
                container.setEnvironment(variable.getKey(), variable.getValue());
            }
            for (YamlNode volume : layer.get("volumes").items) {
                mount(volume, container, volumes, shared);
            }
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
        container.start(checkout);
        for (Map.Entry<String, String> mount : shared.entrySet()) {
            volumes.save(mount.getValue(), "", container, mount.getKey());
        }
        return container;
    }

    private void mount(YamlNode volume, Container container, SharedVolumes volumes, Map<String, String> shared) {
        String[] parts = volume.entries.isEmpty()
                ? text(volume).split(":", 3)
                : new String[] {text(volume.get("source")), text(volume.get("target"))};
        if (parts.length < 2 || parts[0].isEmpty()) {
            return;
        }
        SourceLocation location = volume.location();
        String path = ImagePaths.resolve("", parts[1]);
        Path source = local(parts[0]);
        if (parts[0].matches("\\w[\\w.-]*") && !volume.text("type").equals("bind")) {
            shared.put(path, parts[0]);
            if (!volumes.mount(parts[0], "", container, path, location)) {
                container.mountUnknown(path, location);
            }
        } else if (source != null && (Files.exists(source) || ImagePaths.looksLikeFile(path))) {
            container.files.put(path, ImageFile.of(ImageFile.Kind.REMOVED, "", location));
            container.files.put(path, ImageFile.local(source, location));
        } else {
            container.mountUnknown(path, location);
        }
    }

    /** Absent for a path that is not in the repository. */
    private @Nullable Path local(String path) {
        boolean isElsewhere = !VariableExpansion.isKnown(path) || path.matches("[/~].*|.*://.*");
        return isElsewhere ? null : Checkout.resolve(folder, path);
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
        for (Map.Entry<String, YamlNode> entry : written.entries.entrySet()) {
            assignments.put(
                    entry.getKey(),
                    new Located<>(text(entry.getValue()), entry.getValue().location()));
        }
        for (YamlNode item : written.items) {
            String[] parts = text(item).split("=", 2);
            String value = parts.length > 1 ? parts[1] : variables.get(parts[0]);
            if (value != null) {
                assignments.put(parts[0], new Located<>(value, item.location()));
            }
        }
        return assignments;
    }

    private YamlNode last(String key) {
        YamlNode value = YamlNode.ABSENT;
        for (YamlNode layer : layers) {
            value = layer.has(key) ? layer.get(key) : value;
        }
        return value;
    }

    private String text(YamlNode value) {
        return variables.fill(value.text());
    }
}
