package io.github.flinkpackaging.deployment;

import io.github.flinkpackaging.model.Place;
import io.github.flinkpackaging.model.Stated;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A value of a YAML document: text, a list or a mapping, with its line. No object is constructed from it. */
public final class Yaml {
    /** What is not there, so that a path can be followed without a test at each step. */
    static final Yaml ABSENT = new Yaml("", 0, null, List.of(), Map.of());

    final List<Yaml> items;
    final Map<String, Yaml> entries;

    private final String file;
    private final int line;
    private final @Nullable String text;

    Yaml(String file, int line, @Nullable String text, List<Yaml> items, Map<String, Yaml> entries) {
        this.file = file;
        this.line = line;
        this.text = text;
        this.items = items;
        this.entries = entries;
    }

    public static boolean isYaml(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT);
        return name.endsWith(".yaml") || name.endsWith(".yml");
    }

    /** Keeps the given top-level keys, or all where none is given. The rest of a large file takes no memory. */
    public static List<Yaml> documents(String text, String file, String... keys) {
        return new YamlReader(text, file, Set.of(keys)).documents();
    }

    /** The text at a path of keys. */
    public @Nullable Stated<String> scalar(String... path) {
        Yaml value = get(path);
        return value.text == null ? null : new Stated<>(value.text, value.place());
    }

    /** The text at a path of keys; empty where there is none. */
    String text(String... path) {
        return Objects.requireNonNullElse(get(path).text, "");
    }

    Yaml get(String... path) {
        Yaml value = this;
        for (String key : path) {
            value = value.entries.getOrDefault(key, ABSENT);
        }
        return value;
    }

    boolean has(String... path) {
        return get(path) != ABSENT;
    }

    /** The texts of a list. */
    List<String> texts() {
        List<String> texts = new ArrayList<>();
        for (Yaml item : items) {
            texts.add(item.text());
        }
        return texts;
    }

    /** For text in a block, the line on which the text starts. */
    Place place() {
        return Place.inFile(file, line);
    }
}
