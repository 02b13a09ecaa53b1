package io.github.flinkpackaging.read.deployment;

import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.read.deployment.image.Checkout;
import io.github.flinkpackaging.read.deployment.image.Container;
import io.github.flinkpackaging.read.deployment.image.FlinkCommand;
import io.github.flinkpackaging.read.deployment.image.FlinkCommand.Role;
import io.github.flinkpackaging.read.deployment.image.ImageFile;
import io.github.flinkpackaging.read.deployment.image.ImagePaths;
import io.github.flinkpackaging.read.deployment.shell.VariableExpansion;
import io.github.flinkpackaging.read.yaml.YamlNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A FlinkDeployment, FlinkSessionJob or FlinkBlueGreenDeployment of Flink's Kubernetes operator. */
final class OperatorResource {
    private static final String KINDS = "Flink(?:Deployment|SessionJob|BlueGreenDeployment)";
    private static final Pattern KIND = Pattern.compile("kind[\"']?\\s*:\\s*[\"']?" + KINDS);
    private static final Pattern VERSION = Pattern.compile("v(\\d)_(\\d+)");

    final Path file;
    final String name;
    final YamlNode spec;
    final boolean isSessionJob;

    /** Absent where the file is plain YAML. */
    final @Nullable HelmTemplate template;

    private OperatorResource(Path file, YamlNode document, @Nullable HelmTemplate template) {
        this.file = file;
        this.name = document.text("metadata", "name");
        this.spec = document.has("spec", "template", "spec")
                ? document.get("spec", "template", "spec")
                : document.get("spec");
        this.isSessionJob = document.text("kind").equals("FlinkSessionJob");
        this.template = template;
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
        HelmTemplate template = HelmTemplate.isTemplate(text) ? new HelmTemplate(text) : null;
        String yaml = template == null ? text : template.certain;
        for (YamlNode document : YamlNode.documents(yaml, checkout.locationOf(file))) {
            for (YamlNode resource : document.has("items") ? document.get("items").items : List.of(document)) {
                if (resource.text("kind").matches(KINDS) && resource.has("spec")) {
                    resources.add(new OperatorResource(file, resource, template));
                }
            }
        }
    }

    /** Absent for a session cluster, and for a patch that says nothing of what runs. */
    @Nullable
    FlinkCommand launch() {
        YamlNode job = spec.get("job");
        if (job == YamlNode.ABSENT || (!job.has("jarURI") && !job.has("entryClass") && template == null)) {
            return null;
        }
        FlinkCommand launch = new FlinkCommand(isSessionJob ? Role.SUBMISSION : Role.APPLICATION, job.location());
        launch.entryClass = job.text("entryClass").matches("|null|~") ? null : job.scalar("entryClass");
        if (launch.entryClass == null && template != null && template.conditional.contains("entryClass")) {
            launch.entryClass = new Located<>(VariableExpansion.UNKNOWN, job.location());
        }
        if (job.has("jarURI")) {
            String uri = job.text("jarURI").strip().split("\\?(?!})", 2)[0];
            launch.jar = Objects.requireNonNullElse(ImagePaths.ofUri(uri), uri);
        }
        launch.arguments.addAll(job.get("args").texts());
        return launch;
    }

    Container image() {
        return new Container(Objects.requireNonNullElse(spec.scalar("image"), new Located<>("", spec.location())));
    }

    @Nullable
    Located<FlinkVersion> flink() {
        Matcher stated = VERSION.matcher(spec.text("flinkVersion"));
        FlinkVersion version = stated.matches() ? FlinkVersion.parse(stated.group(1) + "." + stated.group(2)) : null;
        return version == null
                ? null
                : new Located<>(version, spec.get("flinkVersion").location());
    }

    /** The values of a template's chart, as text; empty for any other file. */
    String chartValues() {
        Path chart = Checkout.folderOf(Checkout.folderOf(file));
        return template == null ? "" : Objects.requireNonNullElse(ImageFile.textOf(chart.resolve("values.yaml")), "");
    }
}
