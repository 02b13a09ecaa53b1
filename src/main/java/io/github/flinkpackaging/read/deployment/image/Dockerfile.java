package io.github.flinkpackaging.read.deployment.image;

import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.deployment.shell.VariableExpansion;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows a Dockerfile to the image that it builds. Nothing is run or downloaded. */
public final class Dockerfile {
    private final Path file;
    private final Checkout checkout;
    private final Map<String, String> given;
    private final Container context;
    private final VariableExpansion globals = new VariableExpansion();

    /** By name and by number. */
    private final Map<String, Container> stages = new HashMap<>();

    /** Those that no other copies from, in order. */
    private final List<Container> targets = new ArrayList<>();

    private int count;

    /**
     * Prepares one build.
     *
     * @param context the folder that COPY starts from
     * @param given the build's arguments, which overrule the defaults of ARG
     */
    public Dockerfile(Path file, Path context, Map<String, String> given, Checkout checkout) {
        SourceLocation location = checkout.locationOf(file);
        this.file = file;
        this.checkout = checkout;
        this.given = given;
        this.context = new Container(new Located<>("", location));
        this.context.files.put("", ImageFile.local(context, location));
    }

    public static boolean isDockerfile(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT);
        return (name.contains("dockerfile") || name.contains("containerfile"))
                && !name.matches(".*(?:\\.(?:dockerignore|md|txt|bak|old|orig|swp|sh|ya?ml)|~)");
    }

    /** The image of a stage, or of the last where none is named; absent where there is no FROM line. */
    public @Nullable Container build(String text, @Nullable String target) {
        Container stage = null;
        for (DockerInstruction instruction : DockerInstruction.allOf(text, checkout.locationOf(file))) {
            if (instruction.keyword.equals("FROM")) {
                if (target != null && stages.containsKey(target.toLowerCase(Locale.ROOT))) {
                    break;
                }
                stage = from(instruction);
            } else if (stage != null) {
                apply(instruction, stage);
            } else if (instruction.keyword.equals("ARG")) {
                declare(instruction, globals, Set.of());
            }
        }
        return stage;
    }

    /** The images that can be asked for with --target, the last stage's first. */
    public List<Container> buildTargets(String text) {
        build(text, null);
        List<Container> images = new ArrayList<>(targets);
        Collections.reverse(images);
        return images;
    }

    private Container from(DockerInstruction instruction) {
        List<String> words = instruction.words();
        Container stage = new Container(image(words.isEmpty() ? "" : words.get(0), instruction.location));
        stage.dockerfile = file;
        targets.add(stage);
        stages.put(Integer.toString(count++), stage);
        if (words.size() >= 3) {
            stages.put(words.get(2).toLowerCase(Locale.ROOT), stage);
        }
        return stage;
    }

    private Container image(String written, SourceLocation location) {
        String name = globals.word(written);
        Container stage = stages.get(name.toLowerCase(Locale.ROOT));
        return stage != null ? stage : new Container(new Located<>(name, location));
    }

    private void apply(DockerInstruction instruction, Container stage) {
        switch (instruction.keyword) {
            case "ARG":
                declare(instruction, stage.variables, stage.environment.keySet());
                break;
            case "ENV":
                setEnvironment(instruction, stage);
                break;
            case "WORKDIR":
                stage.workFolder = stage.resolve(stage.variables.word(String.join(" ", instruction.words())));
                stage.files.put(stage.workFolder, ImageFile.of(ImageFile.Kind.EMPTY_FOLDER, "", instruction.location));
                break;
            case "COPY":
            case "ADD":
                copy(instruction, stage);
                break;
            case "RUN":
                run(instruction, stage);
                break;
            case "ENTRYPOINT":
                stage.entryPoint = new Located<>(instruction.command(), instruction.location);
                break;
            case "CMD":
                stage.command = new Located<>(instruction.command(), instruction.location);
                break;
            default:
                break;
        }
    }

    /** @param environment the names that ENV has set, which ARG does not change */
    private void declare(DockerInstruction instruction, VariableExpansion variables, Set<String> environment) {
        for (String word : instruction.words()) {
            String[] parts = word.split("=", 2);
            String fallback = parts.length > 1 ? variables.word(parts[1]) : globals.get(parts[0]);
            if (!environment.contains(parts[0])) {
                variables.set(parts[0], given.getOrDefault(parts[0], fallback));
            }
        }
    }

    private static void setEnvironment(DockerInstruction instruction, Container stage) {
        List<String> words = instruction.words();
        if (words.size() > 1 && !words.get(0).contains("=")) {
            words = List.of(words.get(0) + "=" + String.join(" ", words.subList(1, words.size())));
        }
        for (String word : words) {
            String[] parts = word.split("=", 2);
            if (parts.length > 1) {
                stage.setEnvironment(parts[0], new Located<>(stage.variables.word(parts[1]), instruction.location));
            }
        }
    }

    private void copy(DockerInstruction instruction, Container stage) {
        List<String> words = new ArrayList<>();
        for (String word : Objects.requireNonNullElse(instruction.array(), instruction.words())) {
            words.add(stage.variables.word(word));
        }
        if (words.size() < 2) {
            return;
        }
        SourceLocation location = instruction.location;
        String target = words.remove(words.size() - 1);
        Container source = source(instruction.option("from"), location);
        for (String word : words) {
            String name = word.replaceFirst("^<<-?", "");
            String heredoc = instruction.heredocs.get(name);
            if (heredoc != null) {
                SourceLocation body = location.atLine(location.line + 1);
                stage.files.put(stage.destination(target, name), ImageFile.text(heredoc, body));
            } else if (source == context && isJobArgument(word, stage.resolve(target), stage)) {
                stage.copy(source, "/target/*.jar", target, location);
            } else if (instruction.keyword.equals("ADD") && (word.contains("://") || word.startsWith("${"))) {
                stage.download(word, target, location);
            } else if (instruction.keyword.equals("ADD") && word.matches(".*\\.(?:tar|tgz|tar\\.\\w+)")) {
                stage.files.put(stage.resolve(target) + "/*", ImageFile.unknown(location));
            } else {
                stage.copy(source, ImagePaths.resolve("", word), target, location);
            }
        }
    }

    /** By custom, an argument such as JAR_FILE that has no default is given the jar that was built. */
    private static boolean isJobArgument(String source, String target, Container stage) {
        return source.matches("(?i)\\$\\{\\w*jar(?:_?(?:file|path))?}")
                && !stage.inHome(target).matches("(?:lib|plugins)(?:/.*)?");
    }

    private void run(DockerInstruction instruction, Container stage) {
        for (Map.Entry<String, String> option : instruction.options) {
            Map<String, String> mount = new HashMap<>();
            for (String field : stage.variables.word(option.getValue()).split(",", -1)) {
                String[] parts = field.split("=", 2);
                mount.put(
                        parts[0].replaceAll("^(?:dst|destination)$", "target").replace("src", "source"),
                        parts[parts.length - 1]);
            }
            String target = mount.get("target");
            if (target != null && mount.getOrDefault("type", "bind").equals("bind")) {
                stage.copy(
                        source(mount.get("from"), instruction.location),
                        ImagePaths.resolve("", mount.getOrDefault("source", "")),
                        target,
                        instruction.location);
            }
        }
        String folder = stage.workFolder;
        new ShellInterpreter(stage, checkout).execute(instruction.command(), instruction.location);
        stage.workFolder = folder;
    }

    private Container source(@Nullable String from, SourceLocation location) {
        Container source = from == null ? context : image(from, location);
        targets.remove(source);
        return source;
    }
}
