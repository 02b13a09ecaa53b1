package io.github.flinkpackaging.read.deployment;

import io.github.flinkpackaging.flink.FlinkConfiguration;
import io.github.flinkpackaging.flink.FlinkConfiguration.Setting;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.NotAnalyzed;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.deployment.image.Checkout;
import io.github.flinkpackaging.read.deployment.image.Container;
import io.github.flinkpackaging.read.deployment.image.ImageFile;
import io.github.flinkpackaging.read.deployment.shell.VariableExpansion;
import io.github.flinkpackaging.read.yaml.YamlNode;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads Flink's own settings from the places where users keep them. */
public final class FlinkSettings {
    /** Keys have no more parts, and aliases must not multiply them without end. */
    private static final int DEEPEST_KEY = 8;

    private static final int MOST_SETTINGS = 10_000;

    public final List<Setting> settings = new ArrayList<>();
    public final List<DeploymentFault> faults = new ArrayList<>();
    final List<NotAnalyzed> notAnalyzed = new ArrayList<>();

    /** The first thing in a YAML file that Flink rejects. */
    private @Nullable Located<String> flaw;

    private FlinkSettings() {}

    /** What a Flink home's conf/ says. */
    public static FlinkSettings ofHome(Path home, @Nullable FlinkVersion flink, Checkout checkout) {
        FlinkSettings read = new FlinkSettings();
        for (String name : FlinkConfiguration.fileNames(flink)) {
            Path file = home.resolve("conf").resolve(name);
            String text = Checkout.textOf(file);
            if (text != null) {
                read.addFile(name, text, checkout.locationOf(file).atLine(1), true);
                break;
            }
        }
        return read;
    }

    /** A container's conf/, and then the FLINK_PROPERTIES that the official entry point adds. */
    static FlinkSettings of(Container container, Checkout checkout) {
        FlinkSettings read = new FlinkSettings();
        read.addFolder(container, checkout);
        Located<String> properties = container.variable("FLINK_PROPERTIES");
        if (properties != null && container.startup.usesOfficialEntryPoint) {
            read.addLines(
                    String.valueOf(container.variables.get("FLINK_PROPERTIES")).replace("\\n", "\n"),
                    properties.location);
        }
        return read;
    }

    /** A mapping whose keys are written in one piece or nested. */
    static List<Setting> of(YamlNode mapping) {
        FlinkSettings read = new FlinkSettings();
        read.flatten(mapping, List.of());
        return read.settings;
    }

    static String folderOf(Container container) {
        return container.resolve(
                Objects.requireNonNullElse(container.variables.get("FLINK_CONF_DIR"), container.home() + "/conf"));
    }

    private void addFolder(Container container, Checkout checkout) {
        String folder = folderOf(container);
        Located<FlinkVersion> flink = container.flink();
        List<String> names = FlinkConfiguration.fileNames(flink == null ? null : flink.value);
        for (String name : names) {
            ImageFile file = container.files.at(folder + "/" + name);
            if (file != null) {
                addPieces(name, file, file.before() == null, checkout);
                return;
            }
        }
        boolean isExpected =
                container.isSeen() && (!container.hasWholeLib() || container.variable("FLINK_CONF_DIR") != null);
        // Up to Flink 1.18, the official entry point writes the file.
        String name = names.get(names.size() - 1);
        Located<ImageFile> hidden = container.hidden.get(folder + "/" + name);
        if (hidden != null
                && name.equals(FlinkConfiguration.YAML_FILE)
                && container.files.find(folder + "/*").stream().noneMatch(path -> path.endsWith("/*"))) {
            faults.add(new DeploymentFault(
                    DeploymentFault.Kind.BAD_CONFIGURATION,
                    name,
                    hidden.location,
                    "a mount hides it, and has no file of that name"));
        } else if (isExpected && container.files.at(folder + "/*") == null) {
            SourceLocation location =
                    container.environment.getOrDefault("FLINK_CONF_DIR", container.base.name.location);
            notAnalyzed.add(NotAnalyzed.at(
                    location, NotAnalyzed.Kind.SETTING, "Flink's " + name + ", which is not seen in " + folder));
        }
    }

    /** A file that commands have appended to is read piece by piece. One that is in doubt has a notice already. */
    private void addPieces(String name, ImageFile piece, boolean isWhole, Checkout checkout) {
        Deque<ImageFile> pieces = new ArrayDeque<>();
        for (ImageFile each = piece; each != null && piece.doubt() == null; each = each.before()) {
            pieces.push(each);
        }
        for (ImageFile each : pieces) {
            String text = each.read();
            if (text != null) {
                addFile(name, text, each.textLocation(checkout), isWhole);
            } else if (each.kind != ImageFile.Kind.STOCK) {
                notAnalyzed.add(NotAnalyzed.at(
                        each.location,
                        NotAnalyzed.Kind.SETTING,
                        "Flink's " + name + ", which is not in the repository"));
            }
        }
    }

    private void addFile(String name, String text, SourceLocation start, boolean isWhole) {
        if (name.equals(FlinkConfiguration.LEGACY_FILE)) {
            addLines(text, start);
            return;
        }
        flaw = null;
        try {
            List<YamlNode> documents =
                    YamlNode.documents("\n".repeat(Math.max(0, start.line - 1)) + text, start.atLine(0));
            if (documents.size() > 1
                    || (!documents.isEmpty()
                            && documents.get(0).entries.isEmpty()
                            && documents.get(0).items.size()
                                            + documents.get(0).text().length()
                                    > 0)) {
                noteFlaw("it is not one mapping of keys to values", start);
            }
            documents.forEach(document -> flatten(document, List.of()));
        } catch (InvalidInputException noYaml) {
            noteFlaw(String.valueOf(noYaml.getMessage()), start);
        }
        boolean isFilledLater = text.contains("{{") || !VariableExpansion.isKnown(text);
        if (flaw != null && isWhole && !isFilledLater) {
            faults.add(new DeploymentFault(DeploymentFault.Kind.BAD_CONFIGURATION, name, flaw.location, flaw.value));
        } else if (flaw != null) {
            notAnalyzed.add(NotAnalyzed.at(
                    flaw.location,
                    NotAnalyzed.Kind.SETTING,
                    "this part of Flink's " + name + ", which is not valid by itself"));
        }
    }

    private void addLines(String text, SourceLocation start) {
        int number = start.line;
        for (String line : text.split("\n", -1)) {
            String[] parts = line.split("#", 2)[0].split(":", 2);
            if (parts[0].strip().startsWith("$")) {
                notAnalyzed.add(NotAnalyzed.at(
                        start.atLine(number), NotAnalyzed.Kind.SETTING, "a setting whose name is filled in later"));
            } else if (parts.length == 2) {
                settings.add(new Setting(
                        parts[0], parts[1].strip().replaceAll("^([\"'])(.*)\\1$", "$2"), start.atLine(number)));
            }
            number++;
        }
    }

    private void flatten(YamlNode value, List<String> key) {
        Located<String> repeated = value.repeatedKey();
        if (repeated != null) {
            noteFlaw("it has the key " + repeated.value + " twice", repeated.location);
        }
        if (value.isEmptyValue() && !key.isEmpty()) {
            noteFlaw("the key " + String.join(".", key) + " has no value", value.location());
        }
        if (value.entries.isEmpty() && !key.isEmpty()) {
            String text = value.items.isEmpty() ? value.text() : String.join(";", value.texts());
            settings.add(new Setting(String.join(".", key), text, value.location()));
        }
        for (Map.Entry<String, YamlNode> entry : value.entries.entrySet()) {
            if (settings.size() < MOST_SETTINGS) {
                List<String> longer = new ArrayList<>(key);
                longer.add(entry.getKey());
                flatten(longer.size() > DEEPEST_KEY ? YamlNode.ABSENT : entry.getValue(), longer);
            }
        }
    }

    private void noteFlaw(String reason, SourceLocation location) {
        flaw = flaw == null ? new Located<>(reason, location) : flaw;
    }
}
