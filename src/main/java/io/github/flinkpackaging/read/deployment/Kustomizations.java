package io.github.flinkpackaging.read.deployment;

import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.read.deployment.image.Checkout;
import io.github.flinkpackaging.read.yaml.YamlNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Tells which resources Kustomize changes before they are deployed. What it makes of them is not worked out. */
final class Kustomizations {
    private static final Pattern HARMLESS = Pattern.compile(
            "apiVersion|kind|metadata|resources|bases|namespace|name(?:Prefix|Suffix)|labels|common(?:Labels|Annotations)"
                    + "|(?:configMap|secret)Generator|generatorOptions|sortOptions|buildMetadata");
    private static final List<String> NAMES = List.of("kustomization.yaml", "kustomization.yml");
    private static final List<String> LISTS =
            List.of("resources", "bases", "components", "patches", "patchesStrategicMerge", "patchesJson6902");

    /** The files that each overlay is made of, by its kustomization. */
    private final Map<Path, Set<Path>> overlays = new LinkedHashMap<>();

    private final Checkout checkout;

    Kustomizations(List<Path> files, Checkout checkout) {
        this.checkout = checkout;
        for (Path file : files) {
            if (NAMES.contains(String.valueOf(file.getFileName()))
                    && !parse(file).keysBeside(HARMLESS).isEmpty()) {
                Set<Path> parts = new LinkedHashSet<>();
                collect(file, parts);
                overlays.put(file, parts);
            }
        }
    }

    /** The kustomizations that may change a file, each with the text of all that it is made of. */
    Map<Path, String> changing(Path file) {
        Map<Path, String> found = new LinkedHashMap<>();
        overlays.forEach((kustomization, parts) -> {
            if (parts.contains(file)) {
                found.put(kustomization, parts.stream().map(Checkout::textOf).collect(Collectors.joining("\n")));
            }
        });
        return found;
    }

    private void collect(Path kustomization, Set<Path> parts) {
        if (!Files.isRegularFile(kustomization) || !parts.add(kustomization)) {
            return;
        }
        YamlNode content = parse(kustomization);
        for (String list : LISTS) {
            for (YamlNode item : content.get(list).items) {
                Path part = Checkout.resolve(Checkout.folderOf(kustomization), item.text() + item.text("path"));
                if (part != null && Files.isRegularFile(part)) {
                    parts.add(part);
                } else if (part != null) {
                    NAMES.forEach(name -> collect(part.resolve(name), parts));
                }
            }
        }
    }

    private YamlNode parse(Path file) {
        try {
            List<YamlNode> documents = YamlNode.documents(
                    Objects.requireNonNullElse(Checkout.textOf(file), ""), checkout.locationOf(file));
            return documents.isEmpty() ? YamlNode.ABSENT : documents.get(0);
        } catch (InvalidInputException unreadable) {
            // Kustomize cannot deploy it either.
            return YamlNode.ABSENT;
        }
    }
}
