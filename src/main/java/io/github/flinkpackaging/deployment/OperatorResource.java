package io.github.flinkpackaging.deployment;

import io.github.flinkpackaging.deployment.image.Container;
import io.github.flinkpackaging.deployment.image.Content;
import io.github.flinkpackaging.deployment.image.ImagePaths;
import io.github.flinkpackaging.deployment.image.Launch;
import io.github.flinkpackaging.deployment.image.Launch.Role;
import io.github.flinkpackaging.deployment.image.Repository;
import io.github.flinkpackaging.deployment.shell.Variables;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.model.Stated;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A FlinkDeployment, FlinkSessionJob or FlinkBlueGreenDeployment of Flink's Kubernetes operator. */
final class OperatorResource {
    private static final List<String> KINDS = List.of("FlinkDeployment", "FlinkSessionJob", "FlinkBlueGreenDeployment");
    private static final Pattern VERSION = Pattern.compile("v(\\d)_(\\d+)");

    final Path file;
    final String name;
    final Yaml spec;
    final boolean isSessionJob;

    /** Absent where the file is plain YAML. */
    final @Nullable Template template;

    private OperatorResource(Path file, Yaml document, @Nullable Template template) {
        this.file = file;
        this.name = document.text("metadata", "name");
        this.spec = document.has("spec", "template", "spec")
                ? document.get("spec", "template", "spec")
                : document.get("spec");
        this.isSessionJob = document.text("kind").equals("FlinkSessionJob");
        this.template = template;
    }

    static boolean mayBeIn(String text) {
        for (String kind : KINDS) {
            if (text.contains(kind)) {
                return !text.contains("kind: CustomResourceDefinition")
                        || text.contains("apiVersion: flink.apache.org");
            }
        }
        return false;
    }

    static List<OperatorResource> allIn(Path file, String text, Repository repository) {
        Template template = Template.isTemplate(text) ? new Template(text) : null;
        String yaml = template == null ? text : template.certain;
        List<OperatorResource> resources = new ArrayList<>();
        for (Yaml document : Yaml.documents(yaml, repository.nameOf(file), "kind", "metadata", "spec", "items")) {
            for (Yaml resource : document.has("items") ? document.get("items").items : List.of(document)) {
                if (KINDS.contains(resource.text("kind")) && resource.has("spec")) {
                    resources.add(new OperatorResource(file, resource, template));
                }
            }
        }
        return resources;
    }

    /** Absent for a session cluster. */
    @Nullable
    Launch launch() {
        Yaml job = spec.get("job");
        if (job == Yaml.ABSENT) {
            return null;
        }
        Launch launch = new Launch(isSessionJob ? Role.SUBMISSION : Role.APPLICATION, job.place());
        launch.entryClass = job.text("entryClass").matches("|null|~") ? null : job.scalar("entryClass");
        if (launch.entryClass == null && template != null && template.conditional.contains("entryClass")) {
            launch.entryClass = new Stated<>(Variables.UNKNOWN, job.place());
        }
        if (job.has("jarURI")) {
            String uri = job.text("jarURI").strip().split("\\?(?!})", 2)[0];
            launch.jar = Objects.requireNonNullElse(ImagePaths.ofUri(uri), uri);
        }
        launch.arguments.addAll(job.get("args").texts());
        return launch;
    }

    Container image() {
        return new Container(Objects.requireNonNullElse(spec.scalar("image"), new Stated<>("", spec.place())));
    }

    @Nullable
    Stated<FlinkVersion> flink() {
        Matcher stated = VERSION.matcher(spec.text("flinkVersion"));
        FlinkVersion version = stated.matches() ? FlinkVersion.parse(stated.group(1) + "." + stated.group(2)) : null;
        return version == null
                ? null
                : new Stated<>(version, spec.get("flinkVersion").place());
    }

    /** The values of a template's chart, as text; empty for any other file. */
    String chartValues() {
        Path chart = Repository.folderOf(Repository.folderOf(file));
        return template == null ? "" : Objects.requireNonNullElse(Content.textOf(chart.resolve("values.yaml")), "");
    }
}
