package io.github.flinkpackaging.read.deployment;

import io.github.flinkpackaging.flink.FlinkConfiguration;
import io.github.flinkpackaging.flink.FlinkConfiguration.Setting;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.deployment.image.Checkout;
import io.github.flinkpackaging.read.deployment.image.Container;
import io.github.flinkpackaging.read.deployment.image.ImageFile;
import io.github.flinkpackaging.read.deployment.image.ImagePaths;
import io.github.flinkpackaging.read.yaml.YamlNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Reads Flink's own settings from the places where users keep them. */
public final class FlinkSettings {
    /** In the order in which Flink looks for them. */
    private static final List<String> FILES = List.of("flink-conf.yaml", "config.yaml");

    /** Keys have no more parts, and aliases must not multiply them without end. */
    private static final int DEEPEST_KEY = 8;

    private static final int MOST_SETTINGS = 10_000;

    private FlinkSettings() {}

    /** What a Flink home's conf/ says. */
    public static FlinkConfiguration ofHome(Path home, Checkout checkout) {
        for (String name : FILES) {
            Path file = home.resolve("conf").resolve(name);
            String text = ImageFile.textOf(file);
            if (text != null) {
                return new FlinkConfiguration(
                        ofFile(name, text, checkout.locationOf(file).atLine(1)));
            }
        }
        return FlinkConfiguration.EMPTY;
    }

    /** A container's conf/, and then the FLINK_PROPERTIES of its environment. */
    static List<Setting> of(Container container, Checkout checkout) {
        List<Setting> settings = new ArrayList<>();
        String folder =
                Objects.requireNonNullElse(container.variables.get("FLINK_CONF_DIR"), container.home() + "/conf");
        for (String name : FILES) {
            ImageFile piece = settings.isEmpty() ? container.files.at(ImagePaths.resolve(folder, name)) : null;
            for (; piece != null; piece = piece.before) {
                SourceLocation start = piece.file == null
                        ? piece.location
                        : checkout.locationOf(piece.file).atLine(1);
                settings.addAll(0, ofFile(name, Objects.requireNonNullElse(piece.read(), ""), start));
            }
        }
        String properties = container.variables.get("FLINK_PROPERTIES");
        SourceLocation location = container.environment.get("FLINK_PROPERTIES");
        if (properties != null && location != null) {
            settings.addAll(ofLines(properties.replace("\\n", "\n"), location));
        }
        return settings;
    }

    /** A mapping whose keys are written in one piece or nested. */
    static List<Setting> of(YamlNode mapping) {
        List<Setting> settings = new ArrayList<>();
        flatten(mapping, List.of(), settings);
        return settings;
    }

    private static List<Setting> ofFile(String name, String text, SourceLocation start) {
        if (name.equals("flink-conf.yaml")) {
            return ofLines(text, start);
        }
        try {
            List<YamlNode> documents =
                    YamlNode.documents("\n".repeat(Math.max(0, start.line - 1)) + text, start.atLine(0));
            return documents.isEmpty() ? List.of() : of(documents.get(0));
        } catch (InvalidInputException noYaml) {
            // Scripts append lines that are YAML only once they are filled in.
            return ofLines(text, start);
        }
    }

    /** The older format, which only looks like YAML. */
    private static List<Setting> ofLines(String text, SourceLocation start) {
        List<Setting> settings = new ArrayList<>();
        int number = start.line;
        for (String line : text.split("\n", -1)) {
            String[] parts = line.split("#", 2)[0].split(":", 2);
            if (parts.length == 2) {
                String value = parts[1].strip().replaceAll("^([\"'])(.*)\\1$", "$2");
                settings.add(new Setting(parts[0], value, start.atLine(number)));
            }
            number++;
        }
        return settings;
    }

    private static void flatten(YamlNode value, List<String> key, List<Setting> settings) {
        if (value.entries.isEmpty()) {
            String text = value.items.isEmpty() ? value.text() : String.join(";", value.texts());
            settings.add(new Setting(String.join(".", key), text, value.location()));
        }
        for (Map.Entry<String, YamlNode> entry : value.entries.entrySet()) {
            if (settings.size() < MOST_SETTINGS) {
                List<String> longer = new ArrayList<>(key);
                longer.add(entry.getKey());
                flatten(longer.size() > DEEPEST_KEY ? YamlNode.ABSENT : entry.getValue(), longer, settings);
            }
        }
    }
}
