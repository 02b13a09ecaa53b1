package io.github.flinkpackaging.read.deployment;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.flink.FlinkConfiguration.Setting;
import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.read.deployment.image.Checkout;
import io.github.flinkpackaging.read.deployment.image.Container;
import io.github.flinkpackaging.read.deployment.image.ImagePaths;
import io.github.flinkpackaging.read.yaml.YamlNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The JobManager's or the TaskManagers' pod of an operator resource, after its init containers have run. */
final class Pod {
    private static final String MAIN = "flink-main-container";

    final Container main;

    /** The init containers that fill a volume which ends up in lib/. */
    final List<DeploymentRisk> fillersOfLib = new ArrayList<>();

    /** The common template and then the process's own. */
    private final List<YamlNode> templates;

    private final SharedVolumes volumes = new SharedVolumes();
    private final Map<String, List<DeploymentRisk>> fillers = new HashMap<>();

    /** @param process {@code jobManager} or {@code taskManager} */
    Pod(YamlNode spec, String process, Container image, Checkout checkout) {
        templates = List.of(spec.get("podTemplate", "spec"), spec.get(process, "podTemplate", "spec"));
        for (YamlNode init : all("initContainers")) {
            Located<String> name = Objects.requireNonNullElse(init.scalar("image"), image.base.name);
            runInit(init, name.value.equals(spec.text("image")) ? new Container(image) : new Container(name), checkout);
        }
        main = new Container(image);
        String prefix = "containerized." + (process.equals("jobManager") ? "master" : "taskmanager") + ".env.";
        for (Setting setting : FlinkSettings.of(spec.get("flinkConfiguration"))) {
            if (setting.key.startsWith(prefix)) {
                main.setEnvironment(
                        setting.key.substring(prefix.length()),
                        new Located<>(setting.value, requireNonNull(setting.location)));
            }
        }
        for (YamlNode container : all("containers")) {
            if (container.text("name").equals(MAIN)) {
                setEnvironment(container, main);
                for (YamlNode mount : container.get("volumeMounts").items) {
                    mountInMain(mount);
                }
            }
        }
        // The operator gives the command.
        main.entryPoint = null;
        main.command = null;
        main.start(checkout);
    }

    private void runInit(YamlNode init, Container container, Checkout checkout) {
        setEnvironment(init, container);
        for (YamlNode mount : init.get("volumeMounts").items) {
            volumes.mount(mount.text("name"), mount.text("subPath"), container, pathOf(mount), mount.location());
            container.sharedFolders.add(pathOf(mount));
        }
        if (init.has("workingDir")) {
            container.workFolder = container.resolve(init.text("workingDir"));
        }
        container.entryPoint = words(init.get("command"), container);
        container.command = words(init.get("args"), container);
        container.start(checkout);
        for (YamlNode mount : init.get("volumeMounts").items) {
            boolean runsImagesCommand = container.entryPoint == null && container.command == null;
            if (volumes.save(mount.text("name"), mount.text("subPath"), container, pathOf(mount))
                    || runsImagesCommand) {
                fillers.putIfAbsent(mount.text("name"), new ArrayList<>());
                requireNonNull(fillers.get(mount.text("name")))
                        .add(new DeploymentRisk(
                                DeploymentRisk.Kind.FILLED_AT_START, init.text("name"), init.location(), ""));
            }
        }
    }

    private void mountInMain(YamlNode mount) {
        String path = pathOf(mount);
        String name = mount.text("name");
        if (!volumes.mount(name, mount.text("subPath"), main, path, mount.location())) {
            main.mountUnknown(path, mount.location());
        }
        if ((main.inHome(path) + "/").startsWith("lib/")) {
            fillersOfLib.addAll(fillers.getOrDefault(name, List.of()));
        }
    }

    private static void setEnvironment(YamlNode template, Container container) {
        for (YamlNode variable : template.get("env").items) {
            String value = variable.has("value") ? variable.text("value") : "${" + variable.text("name") + "}";
            container.setEnvironment(variable.text("name"), new Located<>(value, variable.location()));
        }
    }

    /** Kubernetes fills in {@code $(NAME)} itself. */
    private static @Nullable Located<List<String>> words(YamlNode list, Container container) {
        if (list.items.isEmpty()) {
            return null;
        }
        List<String> words = new ArrayList<>();
        for (String written : list.texts()) {
            String word = written;
            for (String name : container.environment.keySet()) {
                word = word.replace("$(" + name + ")", container.variables.word("$" + name));
            }
            words.add(word);
        }
        return new Located<>(words, list.items.get(list.items.size() - 1).location());
    }

    private static String pathOf(YamlNode mount) {
        return ImagePaths.resolve("", mount.text("mountPath"));
    }

    private List<YamlNode> all(String key) {
        List<YamlNode> all = new ArrayList<>();
        for (YamlNode template : templates) {
            all.addAll(template.get(key).items);
        }
        return all;
    }
}
