package io.github.flinkpackaging.read.yaml;

import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.SourceLocation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.nodes.Tag;

/** A value of a YAML document: text, a list or a mapping, with its line. No object is constructed from it. */
public final class YamlNode {
    /** What is not there, so that a path can be followed without a test at each step. */
    public static final YamlNode ABSENT = new YamlNode(SourceLocation.inFile("", 0), 0, null, List.of(), Map.of());

    public final List<YamlNode> items;
    public final Map<String, YamlNode> entries;

    private final SourceLocation file;
    private final int line;
    private final @Nullable String text;

    /** Such as {@code !override}, or the one that YAML gives a plain value. */
    String tag = "";

    /** The second entry of a key that a mapping has twice. */
    @Nullable
    Located<String> repeatedKey;

    YamlNode(
            SourceLocation file, int line, @Nullable String text, List<YamlNode> items, Map<String, YamlNode> entries) {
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

    public static List<YamlNode> documents(String text, SourceLocation file) {
        return new YamlReader(text, file).documents();
    }

    /** The text at a path of keys. */
    public @Nullable Located<String> scalar(String... path) {
        YamlNode value = get(path);
        return value.text == null ? null : new Located<>(value.text, value.location());
    }

    /** The text at a path of keys; empty where there is none. */
    public String text(String... path) {
        return Objects.requireNonNullElse(get(path).text, "");
    }

    public YamlNode get(String... path) {
        YamlNode value = this;
        for (String key : path) {
            value = value.entries.getOrDefault(key, ABSENT);
        }
        return value;
    }

    public boolean has(String... path) {
        return get(path) != ABSENT;
    }

    /** The texts of a list. */
    public List<String> texts() {
        List<String> texts = new ArrayList<>();
        for (YamlNode item : items) {
            texts.add(item.text());
        }
        return texts;
    }

    /** For text in a block, the line on which the text starts. */
    public SourceLocation location() {
        return file.atLine(line);
    }

    public boolean hasTag(String name) {
        return tag.equals(name);
    }

    /** Whether it is YAML's null, as after a key with nothing behind it. */
    public boolean isEmptyValue() {
        return tag.equals(Tag.NULL.getValue());
    }

    public @Nullable Located<String> repeatedKey() {
        return repeatedKey;
    }

    /** The keys of a mapping that a pattern does not list. */
    public List<Located<String>> keysBeside(Pattern listed) {
        List<Located<String>> keys = new ArrayList<>();
        entries.forEach((key, value) -> {
            if (!listed.matcher(key).matches()) {
                keys.add(new Located<>(key, value.location()));
            }
        });
        return keys;
    }

    /** This value with another over it: mappings are merged by key and lists by position, down to some depth. A text in a list stays. */
    public YamlNode mergedWith(YamlNode other, int depth) {
        if (other == ABSENT) {
            return this;
        }
        if (this == ABSENT || other.text != null || depth == 0) {
            return other;
        }
        Map<String, YamlNode> allEntries = new LinkedHashMap<>(entries);
        other.entries.forEach((key, value) -> allEntries.put(key, get(key).mergedWith(value, depth - 1)));
        List<YamlNode> allItems = new ArrayList<>(items);
        for (int i = 0; i < other.items.size(); i++) {
            if (i < items.size()) {
                allItems.set(
                        i,
                        items.get(i).text != null
                                ? items.get(i)
                                : items.get(i).mergedWith(other.items.get(i), depth - 1));
            } else {
                allItems.add(other.items.get(i));
            }
        }
        return new YamlNode(file, line, null, allItems, allEntries);
    }
}
