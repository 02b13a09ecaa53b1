package io.github.flinkpackaging.read.deployment;

import io.github.flinkpackaging.read.deployment.image.Checkout;
import io.github.flinkpackaging.read.deployment.image.Images;
import io.github.flinkpackaging.read.deployment.shell.VariableExpansion;
import io.github.flinkpackaging.read.yaml.YamlNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The services of a Compose file, together with the file that it overrides. */
final class ComposeFile {
    private static final List<String> BASE_NAMES =
            List.of("compose.yaml", "compose.yml", "docker-compose.yaml", "docker-compose.yml");
    private static final Pattern SERVICES = Pattern.compile("^[\"']?services[\"']?\\s*:", Pattern.MULTILINE);
    private static final int LONGEST_EXTENSION = 8;

    private final Path folder;
    private final Checkout checkout;
    private final Map<String, List<YamlNode>> layers = new LinkedHashMap<>();

    private ComposeFile(Path folder, Checkout checkout) {
        this.folder = folder;
        this.checkout = checkout;
    }

    static boolean isCompose(String text) {
        return text.contains("services") && SERVICES.matcher(text).find();
    }

    /** The file that Compose reads in a folder when it is given none. */
    static @Nullable Path baseIn(Path folder) {
        for (String name : BASE_NAMES) {
            if (Files.exists(folder.resolve(name))) {
                return folder.resolve(name);
            }
        }
        return null;
    }

    /** With those of the files that it includes, whose paths start at their own folders. */
    static List<ComposeService> services(Path file, String text, Images images) {
        List<ComposeService> all = ownServices(file, text, images);
        if (!text.contains("include")) {
            return all;
        }
        for (YamlNode document : YamlNode.documents(text, images.checkout.locationOf(file))) {
            for (YamlNode include : document.get("include").items) {
                Path other = Checkout.resolve(Checkout.folderOf(file), include.text() + include.text("path"));
                String otherText = other == null ? null : Checkout.textOf(other);
                if (other != null && otherText != null) {
                    all.addAll(ownServices(other, otherText, images));
                }
            }
        }
        return all;
    }

    private static List<ComposeService> ownServices(Path file, String text, Images images) {
        ComposeFile compose = new ComposeFile(Checkout.folderOf(file), images.checkout);
        YamlNode services = compose.servicesIn(file, text);
        Path base = baseIn(compose.folder);
        if (file.equals(base)) {
            compose.add(services);
            String name = String.valueOf(file.getFileName()).replaceFirst("\\.ya?ml", ".override");
            compose.add(compose.servicesIn(file.resolveSibling(name + ".yaml")));
            compose.add(compose.servicesIn(file.resolveSibling(name + ".yml")));
        } else {
            if (base != null && isPartial(services)) {
                compose.add(compose.servicesIn(base));
            }
            compose.add(services);
        }
        VariableExpansion variables = compose.variables();
        List<ComposeService> all = new ArrayList<>();
        for (Map.Entry<String, List<YamlNode>> service : compose.layers.entrySet()) {
            all.add(new ComposeService(service.getKey(), service.getValue(), variables, images));
        }
        return all;
    }

    /** Whether a service has no image or depends on one that is not there, so that the file is only ever used on top of another. */
    private static boolean isPartial(YamlNode services) {
        for (YamlNode service : services.entries.values()) {
            List<String> needed = service.get("depends_on").texts();
            needed.addAll(service.get("depends_on").entries.keySet());
            boolean hasImage = service.has("image") || service.has("build") || service.has("extends");
            if (!hasImage || !services.entries.keySet().containsAll(needed)) {
                return true;
            }
        }
        return false;
    }

    private void add(YamlNode services) {
        for (Map.Entry<String, YamlNode> service : services.entries.entrySet()) {
            List<YamlNode> chain = new ArrayList<>();
            YamlNode scope = services;
            YamlNode layer = service.getValue();
            while (layer != YamlNode.ABSENT && chain.size() < LONGEST_EXTENSION) {
                chain.add(0, layer);
                YamlNode extended = layer.get("extends");
                Path file = extended.has("file") ? Checkout.resolve(folder, extended.text("file")) : null;
                scope = file == null ? scope : servicesIn(file);
                layer = scope.get(extended.has("service") ? extended.text("service") : extended.text());
            }
            chain.addAll(0, layers.getOrDefault(service.getKey(), List.of()));
            layers.put(service.getKey(), chain);
        }
    }

    private YamlNode servicesIn(Path file) {
        return servicesIn(file, Objects.requireNonNullElse(Checkout.textOf(file), ""));
    }

    private YamlNode servicesIn(Path file, String text) {
        List<YamlNode> documents = YamlNode.documents(text, checkout.locationOf(file));
        return documents.isEmpty() ? YamlNode.ABSENT : documents.get(0).get("services");
    }

    /** The assignments of a file such as .env. */
    static Map<String, String> environmentIn(@Nullable Path file) {
        Map<String, String> environment = new LinkedHashMap<>();
        VariableExpansion earlier = new VariableExpansion();
        String text = file == null ? null : Checkout.textOf(file);
        for (String line : Objects.requireNonNullElse(text, "").split("\n", -1)) {
            String[] parts =
                    line.replaceFirst("^export ", "").replaceFirst("\\s#.*", "").split("[=:]", 2);
            if (parts.length == 2 && !parts[0].strip().startsWith("#")) {
                environment.put(parts[0].strip(), earlier.word(parts[1].strip()));
                earlier.set(parts[0].strip(), earlier.word(parts[1].strip()));
            }
        }
        return environment;
    }

    /** Those of the .env beside the file. The environment of this build says nothing of where it is deployed. */
    private VariableExpansion variables() {
        VariableExpansion variables = new VariableExpansion();
        variables.set("PWD", ".");
        for (Map.Entry<String, String> variable :
                environmentIn(folder.resolve(".env")).entrySet()) {
            variables.set(variable.getKey(), variable.getValue());
        }
        return variables;
    }
}
