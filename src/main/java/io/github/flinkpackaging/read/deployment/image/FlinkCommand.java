package io.github.flinkpackaging.read.deployment.image;

import io.github.flinkpackaging.flink.FlinkConfiguration;
import io.github.flinkpackaging.flink.FlinkConfiguration.Setting;
import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.SourceLocation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A command that starts a process of Flink or submits a job. */
public final class FlinkCommand {
    public enum Role {
        /** A JobManager that waits for jobs. */
        SESSION,
        /** A JobManager that runs one job, with usrlib/ on its class path. */
        APPLICATION,
        TASK_MANAGER,
        SUBMISSION
    }

    private static final Map<String, Role> PROGRAMS = Map.of(
            "jobmanager", Role.SESSION,
            "start-cluster", Role.SESSION,
            "standalone-job", Role.APPLICATION,
            "taskmanager", Role.TASK_MANAGER,
            "flink", Role.SUBMISSION);

    /** The options of {@code flink run} that change nothing of what is loaded. */
    private static final Pattern HARMLESS_FLAG =
            Pattern.compile("-d|--detached|-n|--allowNonRestoredState|-sae|--shutdownOnAttachedExit");

    private static final Pattern HARMLESS_OPTION =
            Pattern.compile("-p|--parallelism|-s|--fromSavepoint|-[rc]m|--(?:restore|claim)Mode");

    public final Role role;
    public final SourceLocation location;
    public final List<Setting> settings = new ArrayList<>();
    public final List<String> arguments = new ArrayList<>();
    public @Nullable Located<String> entryClass;

    /** The job jar's path in the container, or its address. */
    public @Nullable String jar;

    /** An option that is not understood, or a word that is filled in later and may be any option. */
    public @Nullable String unknownOption;

    public FlinkCommand(Role role, SourceLocation location) {
        this.role = role;
        this.location = location;
    }

    /** Absent where the command is none of Flink's, or submits nothing. */
    static @Nullable FlinkCommand of(String program, List<String> words, Container container, SourceLocation location) {
        Role role = PROGRAMS.get(program.replace(".sh", ""));
        if (role == null
                || (role == Role.SUBMISSION && (words.isEmpty() || !words.get(0).startsWith("run")))) {
            return null;
        }
        FlinkCommand launch = new FlinkCommand(role, location);
        Deque<String> rest = new ArrayDeque<>(words.subList(role == Role.SUBMISSION ? 1 : 0, words.size()));
        while (!rest.isEmpty()) {
            String word = rest.remove();
            boolean isTheJobs = role == Role.SUBMISSION && launch.jar != null;
            if (!isTheJobs && word.startsWith("-")) {
                launch.readOption(word, rest);
            } else if (!isTheJobs && role == Role.SUBMISSION && word.endsWith(".jar")) {
                launch.jar = word;
            } else {
                boolean mayBeOption =
                        !isTheJobs && launch.startsJob() && launch.entryClass == null && word.startsWith("$");
                launch.unknownOption = mayBeOption ? "a word that is filled in later" : launch.unknownOption;
                launch.arguments.add(word);
            }
        }
        String path = launch.jar == null ? null : ImagePaths.ofUri(launch.jar);
        launch.jar = path == null ? launch.jar : container.resolve(path);
        return launch;
    }

    public boolean startsJob() {
        return role == Role.APPLICATION || role == Role.SUBMISSION;
    }

    /** Whether an argument of the job gives a file: by its path, by the end of that, or by its folder. */
    public boolean names(String path) {
        for (String word : String.join(" ", arguments).split("[\\s=,;:]+", 0)) {
            String given = ImagePaths.resolve("", word);
            if (!given.isEmpty()
                    && (path.endsWith(given)
                            || (word.contains("/") && ImagePaths.parent(path).endsWith(given)))) {
                return true;
            }
        }
        return false;
    }

    public boolean givesArguments() {
        return !arguments.stream().allMatch(HARMLESS_FLAG.asMatchPredicate());
    }

    public boolean goesToSession() {
        Setting target = new FlinkConfiguration(settings).get("execution.target");
        return role == Role.SUBMISSION && (target == null || !target.value.endsWith("-application"));
    }

    private void readOption(String word, Deque<String> rest) {
        String[] parts = word.split("=", 2);
        if (word.startsWith("-D")) {
            String[] setting = (word.equals("-D") && !rest.isEmpty() ? rest.remove() : word.substring(2)).split("=", 2);
            set(setting[0], setting.length > 1 ? setting[1] : "");
        } else if (take(parts[0], parts.length > 1 ? parts[1] : Objects.requireNonNullElse(rest.peek(), ""))) {
            if (parts.length == 1) {
                rest.poll();
            }
        } else if (role == Role.SUBMISSION ? !HARMLESS_FLAG.matcher(word).matches() : parts[0].equals("--configDir")) {
            unknownOption = parts[0];
        } else {
            arguments.add(word);
        }
    }

    /** Returns whether the option is one of Flink's that takes a value. */
    private boolean take(String option, String value) {
        boolean submits = role == Role.SUBMISSION;
        if (submits ? option.matches("-c|--class") : option.matches("-j|--job-classname")) {
            entryClass = new Located<>(value, location);
        } else if (submits ? option.matches("-j|--jarfile") : option.matches("--?jars")) {
            jar = value.split(",", 2)[0];
            set("pipeline.jars", value.replace(',', ';'));
        } else if (submits && option.matches("-C|--classpath")) {
            String earlier = String.join(";", classPath());
            set("pipeline.classpaths", earlier + ";" + value);
        } else if (submits && option.matches("-t|--target")) {
            set("execution.target", value);
        } else if (submits && option.matches("-m|--jobmanager")) {
            set("rest.address", value.replaceFirst("^\\w+://", "").split(":", 2)[0]);
        } else {
            return submits && HARMLESS_OPTION.matcher(option).matches();
        }
        return true;
    }

    private List<String> classPath() {
        Setting setting = new FlinkConfiguration(settings).get("pipeline.classpaths");
        return setting == null ? List.of() : setting.items();
    }

    private void set(String key, String value) {
        settings.add(new Setting(key, value, location));
    }
}
