package io.github.flinkpackaging.read.deployment;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.flink.FlinkConfiguration;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.read.deployment.image.Checkout;
import io.github.flinkpackaging.read.deployment.image.FlinkCommand;
import io.github.flinkpackaging.read.deployment.image.FlinkCommand.Role;
import io.github.flinkpackaging.read.deployment.image.ImagePaths;
import io.github.flinkpackaging.read.yaml.YamlNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A FlinkDeployment, FlinkSessionJob or FlinkBlueGreenDeployment of Flink's Kubernetes operator. */
final class OperatorResource {
    private static final String KINDS = "Flink(?:Deployment|SessionJob|BlueGreenDeployment)";
    private static final Pattern KIND = Pattern.compile("kind[\"']?\\s*:\\s*[\"']?" + KINDS);
    private static final Pattern VERSION = Pattern.compile("v(\\d)_(\\d+)");

    private static final int DEEPEST_POD_KEY = 6;

    /** Those that are understood, and then those that change nothing of what is loaded. */
    private static final Pattern SPEC_KEYS = Pattern.compile(
            "image|flinkVersion|flinkConfiguration|job|podTemplate|jobManager|taskManager|mode|deploymentName"
                    + "|imagePullPolicy|serviceAccount|ingress|logConfiguration|restartNonce");

    private static final Pattern JOB_KEYS = Pattern.compile(
            "jarURI|entryClass|args|parallelism|state|upgradeMode|\\w*Nonce|initialSavepointPath|allowNonRestoredState|flinkStateSnapshotReference");

    final Path file;
    final String name;
    final YamlNode spec;
    final boolean isSessionJob;

    private OperatorResource(Path file, YamlNode document) {
        this.file = file;
        this.name = document.text("metadata", "name");
        this.spec = document.has("spec", "template", "spec")
                ? document.get("spec", "template", "spec")
                : document.get("spec");
        this.isSessionJob = document.text("kind").equals("FlinkSessionJob");
    }

    /** Only the documents that name a kind are parsed: the others may be many, and may be templates of their own. */
    static List<OperatorResource> allIn(Path file, String text, Checkout checkout) {
        List<OperatorResource> resources = new ArrayList<>();
        Matcher kind = KIND.matcher(text);
        int end = 0;
        while (text.indexOf("Flink", end) >= 0 && kind.find(end)) {
            int start = text.lastIndexOf("\n---", kind.start()) + 1;
            int next = text.indexOf("\n---", kind.end());
            end = next < 0 ? text.length() : next;
            String document = text.substring(start, end);
            if (!document.contains("kind: CustomResourceDefinition")) {
                int linesBefore = (int) text.substring(0, start).lines().count();
                read(file, "\n".repeat(linesBefore) + document, checkout, resources);
            }
        }
        return resources;
    }

    private static void read(Path file, String text, Checkout checkout, List<OperatorResource> resources) {

        for (YamlNode document : YamlNode.documents(text, checkout.locationOf(file))) {
            for (YamlNode resource : document.has("items") ? document.get("items").items : List.of(document)) {
                if (resource.text("kind").matches(KINDS) && resource.has("spec")) {
                    resources.add(new OperatorResource(file, resource));
                }
            }
        }
    }

    /** Absent for a session cluster, and for a patch that says nothing of what runs. */
    @Nullable
    FlinkCommand launch() {
        YamlNode job = spec.get("job");
        if (job == YamlNode.ABSENT || (!job.has("jarURI") && !job.has("entryClass"))) {
            return null;
        }
        FlinkCommand launch = new FlinkCommand(isSessionJob ? Role.SUBMISSION : Role.APPLICATION, job.location());
        launch.entryClass = job.text("entryClass").matches("|null|~") ? null : job.scalar("entryClass");

        if (job.has("jarURI")) {
            String uri = job.text("jarURI").strip().split("\\?(?!})", 2)[0];
            launch.jar = Objects.requireNonNullElse(ImagePaths.ofUri(uri), uri);
        }
        launch.arguments.addAll(job.get("args").texts());
        job.keysBeside(JOB_KEYS).forEach(key -> launch.unknownOption = "the key " + key.value);
        return launch;
    }

    /** Empty where the operator chooses the image. */
    Located<String> imageName() {
        FlinkConfiguration.Setting setting =
                configuration().get("kubernetes.container.image.ref", "kubernetes.container.image");
        Located<String> name = spec.scalar("image");
        if (name == null && setting != null) {
            return new Located<>(setting.value, requireNonNull(setting.location));
        }
        name = name != null ? name : Pod.mainContainer(podSpec("jobManager")).scalar("image");
        return Objects.requireNonNullElse(name, new Located<>("", spec.location()));
    }

    FlinkConfiguration configuration() {
        return new FlinkConfiguration(FlinkSettings.of(spec.get("flinkConfiguration")));
    }

    /** The operator merges the process's own template into the common one, and their lists by position. */
    YamlNode podSpec(String process) {
        return spec.get("podTemplate", "spec").mergedWith(spec.get(process, "podTemplate", "spec"), DEEPEST_POD_KEY);
    }

    /** The keys that are not understood, and a setting that changes how pods are made. */
    List<Located<String>> unknownKeys() {
        List<Located<String>> keys = spec.keysBeside(SPEC_KEYS);
        for (FlinkConfiguration.Setting setting : configuration().all()) {
            if (setting.key.matches("kubernetes\\.(?:.*merge-arrays-by-name|entry\\.path|pod-template-file.*)")) {
                keys.add(new Located<>(setting.key, requireNonNull(setting.location)));
            }
        }
        return keys;
    }

    /** Whether a tool has yet to fill in what it runs. */
    boolean isTemplate() {
        return Stream.of(
                        spec.get("image"),
                        spec.get("flinkVersion"),
                        spec.get("job", "jarURI"),
                        spec.get("job", "entryClass"))
                .anyMatch(value -> !value.entries.isEmpty() || value.text().contains("{{"));
    }

    @Nullable
    Located<FlinkVersion> flink() {
        Matcher stated = VERSION.matcher(spec.text("flinkVersion"));
        FlinkVersion version = stated.matches() ? FlinkVersion.parse(stated.group(1) + "." + stated.group(2)) : null;
        return version == null
                ? null
                : new Located<>(version, spec.get("flinkVersion").location());
    }
}
