package io.github.flinkpackaging.read.archive.oci;

import com.google.gson.annotations.SerializedName;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How an image is started, as the {@code config} of its JSON says. */
public final class ImageConfig {
    @SerializedName("Env")
    private @Nullable List<String> environment;

    @SerializedName("User")
    private @Nullable String user;

    @SerializedName("WorkingDir")
    private @Nullable String workFolder;

    @SerializedName("Entrypoint")
    private @Nullable List<String> entryPoint;

    @SerializedName("Cmd")
    private @Nullable List<String> command;

    public Map<String, String> environment() {
        Map<String, String> variables = new LinkedHashMap<>();
        for (String assignment : texts(environment)) {
            String[] parts = assignment.split("=", 2);
            variables.put(parts[0], parts.length > 1 ? parts[1] : "");
        }
        return variables;
    }

    /** Empty for root. */
    public String user() {
        return Objects.requireNonNullElse(user, "");
    }

    public String workFolder() {
        return Objects.requireNonNullElse(workFolder, "");
    }

    public List<String> entryPoint() {
        return texts(entryPoint);
    }

    public List<String> command() {
        return texts(command);
    }

    private static List<String> texts(@Nullable List<String> list) {
        return list == null ? List.of() : list.stream().filter(Objects::nonNull).collect(Collectors.toList());
    }
}
