package io.github.flinkpackaging.flink;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.model.SourceLocation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Flink's own settings, as far as they are known. */
public final class FlinkConfiguration {
    public static final FlinkConfiguration EMPTY = new FlinkConfiguration(List.of());
    public static final String YAML_FILE = "config.yaml";

    /** It has a key and a value on each line, and only looks like YAML. */
    public static final String LEGACY_FILE = "flink-conf.yaml";

    private static final FlinkVersion FIRST_WITH_YAML = requireNonNull(FlinkVersion.parse("1.19"));

    private final Map<String, Setting> settings = new LinkedHashMap<>();

    /** Of two settings with one key, the later counts. */
    public FlinkConfiguration(List<Setting> settings) {
        for (Setting setting : settings) {
            this.settings.put(setting.key, setting);
        }
    }

    /** The files in conf/, of which a Flink reads the first that is there. The last is the one that it comes with. */
    public static List<String> fileNames(@Nullable FlinkVersion flink) {
        if (flink != null && flink.major >= 2) {
            return List.of(YAML_FILE);
        }
        return flink != null && flink.isOlderMinorThan(FIRST_WITH_YAML)
                ? List.of(LEGACY_FILE)
                : List.of(LEGACY_FILE, YAML_FILE);
    }

    public FlinkConfiguration overruledBy(FlinkConfiguration other) {
        List<Setting> both = all();
        both.addAll(other.all());
        return new FlinkConfiguration(both);
    }

    /** The setting of the first key that is set, for an option that has had several names. */
    public @Nullable Setting get(String... keys) {
        for (String key : keys) {
            Setting setting = settings.get(key);
            if (setting != null) {
                return setting;
            }
        }
        return null;
    }

    /** The folders that Flink opens before a job runs: that of its checkpoints, and that of high availability where it is on. */
    public List<Setting> foldersOpenedAtStart() {
        Setting mode = get("high-availability.type", "high-availability");
        boolean isHighlyAvailable = mode != null && !mode.value.equalsIgnoreCase("none");
        return Stream.of(
                        get("execution.checkpointing.dir", "state.checkpoints.dir"),
                        isHighlyAvailable ? get("high-availability.storageDir") : null)
                .filter(Objects::nonNull)
                .collect(Collectors.toList());
    }

    /** Whether the job is submitted to YARN, where Hadoop is on the class path. */
    public boolean runsOnYarn() {
        Setting target = get("execution.target");
        return target != null && target.value.startsWith("yarn-");
    }

    public List<Setting> all() {
        return new ArrayList<>(settings.values());
    }

    /** One key and its value. */
    public static final class Setting {
        public final String key;
        public final String value;

        /** Absent where the flinkConfiguration parameter sets it. */
        public final @Nullable SourceLocation location;

        public Setting(String key, String value, @Nullable SourceLocation location) {
            this.key = key.strip();
            this.value = value.strip();
            this.location = location;
        }

        /** The value as a list, which Flink takes as {@code a;b} or as {@code [a, b]}. */
        public List<String> items() {
            boolean bracketed = value.startsWith("[") && value.endsWith("]");
            String[] parts = bracketed ? value.substring(1, value.length() - 1).split(",", -1) : value.split(";", -1);
            List<String> items = new ArrayList<>();
            for (String part : parts) {
                String item = part.replace("\"", "").replace("'", "").strip();
                if (!item.isEmpty()) {
                    items.add(item);
                }
            }
            return items;
        }

        /** Such as {@code classloader.resolve-order: parent-first (job.yaml:7)}. */
        @Override
        public String toString() {
            return key + ": " + value + " (" + (location == null ? "flinkConfiguration" : location) + ")";
        }
    }
}
