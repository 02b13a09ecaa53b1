package io.github.flinkpackaging.adapter.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.flinkpackaging.analysis.request.CheckSettings;
import io.github.flinkpackaging.model.InvalidInputException;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The parameters of a request. None of them names a file. */
final class QueryParameters {
    private static final List<String> NAMES =
            List.of("flinkVersion", "clusterJava", "clusterProvides", "requiredFactories", "mainClass");

    private final Map<String, String> values = new HashMap<>();

    QueryParameters(@Nullable String rawQuery) {
        for (String pair : Objects.requireNonNullElse(rawQuery, "").split("&", -1)) {
            if (!pair.isEmpty()) {
                String[] parts = pair.split("=", 2);
                add(URLDecoder.decode(parts[0], UTF_8), parts.length < 2 ? "" : URLDecoder.decode(parts[1], UTF_8));
            }
        }
    }

    /** The settings of a check whose jar is alone in the folder. */
    CheckSettings.Builder settings(Path folder, List<String> clusterLibs) {
        CheckSettings.Builder settings = CheckSettings.in(folder)
                .clusterLibs(clusterLibs)
                .flinkVersion(values.get("flinkVersion"))
                .mainClass(values.get("mainClass"))
                .clusterJava(values.get("clusterJava"))
                .clusterProvides(list("clusterProvides"))
                .requiredFactories(list("requiredFactories"))
                .upload();
        if (settings.build().flinkVersion == null && clusterLibs.isEmpty()) {
            throw new InvalidInputException("Name the cluster's Flink, as in ?flinkVersion=1.20.");
        }
        return settings;
    }

    private void add(String name, String value) {
        if (!NAMES.contains(name)) {
            throw new InvalidInputException(
                    "There is no parameter '" + name + "'. A request takes " + String.join(", ", NAMES) + ".");
        }
        values.merge(name, value, (earlier, later) -> earlier + "," + later);
    }

    private List<String> list(String name) {
        return List.of(values.getOrDefault(name, "").split(",", -1));
    }
}
