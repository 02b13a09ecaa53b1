package io.github.flinkpackaging.read.deployment;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.flink.FlinkConfiguration;
import io.github.flinkpackaging.flink.FlinkConfiguration.Setting;
import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.deployment.image.Container;
import io.github.flinkpackaging.read.deployment.image.ImageFile;
import io.github.flinkpackaging.read.deployment.image.Images;
import io.github.flinkpackaging.read.yaml.YamlNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The JobManager's or the TaskManagers' pod of an operator resource, after its init containers have run. */
final class Pod {
    private static final String MAIN = "flink-main-container";

    /** Those that are understood, and then those that change nothing of what is loaded. */
    private static final Pattern POD_KEYS = Pattern.compile("containers|initContainers|volumes|securityContext"
            + "|nodeSelector|nodeName|affinity|tolerations|topologySpreadConstraints|serviceAccount(?:Name)?|automountServiceAccountToken|imagePullSecrets"
            + "|priority(?:ClassName)?|schedulerName|runtimeClassName|restartPolicy|terminationGracePeriodSeconds|activeDeadlineSeconds|dns\\w+|host\\w+"
            + "|subdomain|enableServiceLinks|shareProcessNamespace|readinessGates|preemptionPolicy|os");

    private static final Pattern CONTAINER_KEYS =
            Pattern.compile("name|image|env|envFrom|volumeMounts|securityContext|command|args|workingDir|lifecycle"
                    + "|imagePullPolicy|ports|resources|\\w+Probe|terminationMessage\\w+|restartPolicy|stdin|tty");

    final Container main;

    /** The init containers that fill a volume which ends up in lib/. */
    final List<DeploymentRisk> fillersOfLib = new ArrayList<>();

    /** Whether a ConfigMap or a Secret sets variables, which may enable plugins. */
    final boolean hasUnseenEnvironment;

    private final YamlNode spec;
    private final PodVolumes volumes;
    private final Images images;
    private final Map<String, List<DeploymentRisk>> fillers = new HashMap<>();

    /** @param process {@code jobManager} or {@code taskManager} */
    Pod(OperatorResource resource, String process, Container image, Images images) {
        this.spec = resource.podSpec(process);
        this.volumes = new PodVolumes(spec.get("volumes"));
        this.images = images;
        YamlNode template = mainContainer(spec);
        for (YamlNode init : spec.get("initContainers").items) {
            Located<String> name = init.scalar("image");
            runInit(
                    init,
                    new Container(
                            name == null || name.value.equals(resource.imageName().value)
                                    ? image
                                    : images.named(name)));
        }
        for (YamlNode sidecar : spec.get("containers").items) {
            for (YamlNode mount : sidecar == template ? List.<YamlNode>of() : sidecar.get("volumeMounts").items) {
                volumes.doubt(
                        mount.text("name"),
                        new Located<>(
                                "the container " + sidecar.text("name") + ", which shares a volume", mount.location()));
            }
        }
        main = new Container(image);
        hasUnseenEnvironment = template.has("envFrom");
        String prefix = "containerized." + (process.equals("jobManager") ? "master" : "taskmanager") + ".env.";
        for (Setting setting : resource.configuration().all()) {
            if (setting.key.startsWith(prefix)) {
                main.setEnvironment(
                        setting.key.substring(prefix.length()),
                        new Located<>(setting.value, requireNonNull(setting.location)));
            }
        }
        configure(template, main);
        for (YamlNode mount : template.get("volumeMounts").items) {
            if ((main.inHome(PodVolumes.pathOf(mount)) + "/").startsWith("lib/")) {
                fillersOfLib.addAll(fillers.getOrDefault(mount.text("name"), List.of()));
            }
        }
        mountAsOperator(resource, process, template);
        List<Located<String>> unknown = resource.unknownKeys();
        unknown.addAll(spec.keysBeside(POD_KEYS));
        unknown.addAll(template.keysBeside(CONTAINER_KEYS));
        unknown.addAll(template.get("lifecycle").keysBeside(Pattern.compile("preStop")));
        unknown.forEach(key -> main.doubt(main.home(), new Located<>("the key " + key.value, key.location)));
        main.entryPoint = new Located<>(List.of(Container.OFFICIAL_ENTRY_POINT), resource.spec.location());
        main.command = null;
        main.start(images.checkout);
    }

    static YamlNode mainContainer(YamlNode podSpec) {
        return podSpec.get("containers").items.stream()
                .filter(container -> container.text("name").equals(MAIN))
                .findFirst()
                .orElse(YamlNode.ABSENT);
    }

    /** Its own settings hide the image's and cannot be written to. In standalone mode, an empty folder hides usrlib/. */
    private void mountAsOperator(OperatorResource resource, String process, YamlNode template) {
        SourceLocation location = resource.spec.location();
        String conf = FlinkSettings.folderOf(main);
        main.files.remove(conf);
        for (String name : FlinkConfiguration.fileNames(null)) {
            main.files.put(conf + "/" + name, ImageFile.of(ImageFile.Kind.STOCK, name, location));
        }
        main.variables.set("FLINK_PROPERTIES", null);
        String usrlib = Container.OFFICIAL_HOME + "/usrlib";
        boolean mountsOwn = template.get("volumeMounts").items.stream()
                .anyMatch(mount -> PodVolumes.pathOf(mount).startsWith(usrlib));
        if (resource.spec.text("mode").equals("standalone")
                && resource.spec.has("job", "jarURI")
                && process.equals("jobManager")
                && !mountsOwn) {
            main.clearForMount(usrlib, resource.spec.get("mode").location());
            main.files.put(usrlib, ImageFile.folder(location));
        }
    }

    private void runInit(YamlNode init, Container container) {
        configure(init, container);
        init.get("volumeMounts").items.forEach(mount -> container.sharedFolders.add(PodVolumes.pathOf(mount)));
        if (init.has("workingDir")) {
            container.workFolder = container.resolve(init.text("workingDir"));
        }
        boolean runsOwnCommand = !init.has("command") && !container.base.isSeen();
        if (init.has("command")) {
            container.entryPoint = words(init.get("command"), container);
            container.command = null;
        }
        container.command = init.has("args") ? words(init.get("args"), container) : container.command;
        container.start(images.checkout);
        for (YamlNode mount : init.get("volumeMounts").items) {
            if (runsOwnCommand || !init.keysBeside(CONTAINER_KEYS).isEmpty()) {
                container.doubt(
                        PodVolumes.pathOf(mount),
                        new Located<>("the init container " + init.text("name"), init.location()));
            }
            if (volumes.save(mount, container)) {
                fillers.computeIfAbsent(mount.text("name"), first -> new ArrayList<>())
                        .add(new DeploymentRisk(
                                DeploymentRisk.Kind.FILLED_AT_START, init.text("name"), init.location(), ""));
            }
        }
    }

    private void configure(YamlNode template, Container container) {
        for (YamlNode variable : template.get("env").items) {
            String value = variable.has("valueFrom") ? "${" + variable.text("name") + "}" : variable.text("value");
            container.setEnvironment(variable.text("name"), new Located<>(value, variable.location()));
        }
        for (YamlNode context : List.of(spec.get("securityContext"), template.get("securityContext"))) {
            container.user = context.has("runAsUser") ? Container.userNamed(context.text("runAsUser")) : container.user;
        }
        volumes.mount(template.get("volumeMounts"), container);
    }

    /** Kubernetes fills in {@code $(NAME)} itself. */
    private static Located<List<String>> words(YamlNode list, Container container) {
        List<String> words = new ArrayList<>();
        for (String written : list.texts()) {
            String word = written;
            for (String name : container.environment.keySet()) {
                word = word.replace("$(" + name + ")", container.variables.word("$" + name));
            }
            words.add(word);
        }
        return new Located<>(words, (list.items.isEmpty() ? list : list.items.get(list.items.size() - 1)).location());
    }
}
