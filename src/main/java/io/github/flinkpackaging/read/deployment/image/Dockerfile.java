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
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Follows a Dockerfile to the image that it builds. Nothing is run or downloaded. */
public final class Dockerfile {
    private static final Set<String> HARMLESS = Set.of("LABEL", "MAINTAINER", "EXPOSE", "HEALTHCHECK", "STOPSIGNAL");
    private static final List<String> DEFAULT_SHELL = List.of("sh", "-c");

    private final Path file;
    private final Images images;
    private final Map<String, String> given;
    private final Container context;
    private final VariableExpansion globals = new VariableExpansion();
    private final Map<String, String> assumed = new HashMap<>();

    /** By name and by number. */
    private final Map<String, Container> stages = new HashMap<>();

    /** Those that no other copies from, in order. */
    private final List<Container> targets = new ArrayList<>();

    private List<String> shell = DEFAULT_SHELL;
    private boolean hasOwnCommand;
    private int count;

    /**
     * Prepares one build.
     *
     * @param context the folder that COPY starts from
     * @param given the build's arguments, which overrule the defaults of ARG
     */
    public Dockerfile(Path file, Path context, Map<String, String> given, Images images) {
        SourceLocation location = images.checkout.locationOf(file);
        this.file = file;
        this.images = images;
        this.given = given;
        this.context = new Container(new BaseImage(new Located<>("scratch", location), false));
        this.context.files.put("", ImageFile.local(context, BuildContext.of(file, context, images.checkout), location));
    }

    public static boolean isDockerfile(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT);
        return (name.contains("dockerfile") || name.contains("containerfile"))
                && !name.matches(".*(?:\\.(?:dockerignore|md|txt|bak|old|orig|swp|sh|ya?ml)|~)");
    }

    /** Gives values to the arguments that have no default. */
    public Dockerfile assuming(Map<String, String> arguments) {
        assumed.putAll(arguments);
        arguments.forEach(globals::set);
        return this;
    }

    /** The image of a stage, or of the last where none is named; absent where there is no FROM line. */
    public @Nullable Container build(String text, @Nullable String target) {
        SourceLocation location = images.checkout.locationOf(file);
        Container stage = null;
        for (DockerInstruction instruction : DockerInstruction.allOf(text, location)) {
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
        if (stage != null && !DockerInstruction.directive("syntax", text).matches("|(?:.*/)?docker/dockerfile.*")) {
            stage.doubt("", new Located<>("a syntax that is not Docker's", location.atLine(1)));
        }
        return stage;
    }

    /** The images that can be asked for with --target, the last stage's first. */
    public List<Container> buildTargets(String text) {
        build(text, null);
        List<Container> built = new ArrayList<>(targets);
        Collections.reverse(built);
        return built;
    }

    private Container from(DockerInstruction instruction) {
        List<String> words = instruction.words();
        Container stage = new Container(image(words.isEmpty() ? "scratch" : words.get(0), instruction.location));
        stage.dockerfile = file;
        stage.sources.add(0, images.checkout.locationOf(file));
        assumed.forEach(stage.variables::set);
        shell = DEFAULT_SHELL;
        hasOwnCommand = false;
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
        return stage != null ? stage : images.named(new Located<>(name, location));
    }

    private void apply(DockerInstruction instruction, Container stage) {
        SourceLocation location = instruction.location;
        switch (instruction.keyword) {
            case "ARG":
                declare(instruction, stage.variables, stage.environment.keySet());
                break;
            case "ENV":
                setEnvironment(instruction, stage);
                break;
            case "WORKDIR":
                stage.workFolder = stage.resolve(stage.variables.word(String.join(" ", instruction.words())));
                stage.files.put(stage.workFolder, ImageFile.folder(location));
                break;
            case "USER":
                stage.user = Container.userNamed(stage.variables.word(instruction.text.strip()));
                break;
            case "SHELL":
                shell = Objects.requireNonNullElse(instruction.array(), shell);
                break;
            case "COPY":
            case "ADD":
                new CopyInstruction(instruction, stage).copyFrom(source(instruction.option("from"), location));
                break;
            case "RUN":
                run(instruction, stage);
                break;
            case "ENTRYPOINT":
                stage.entryPoint = new Located<>(instruction.command(shell), location);
                stage.command = hasOwnCommand ? stage.command : null;
                break;
            case "CMD":
                stage.command = new Located<>(instruction.command(shell), location);
                hasOwnCommand = true;
                break;
            case "VOLUME":
                for (String folder : Objects.requireNonNullElse(instruction.array(), instruction.words())) {
                    stage.volumes.add(new Located<>(stage.resolve(stage.variables.word(folder)), location));
                }
                break;
            default:
                if (!HARMLESS.contains(instruction.keyword)) {
                    String name = instruction.keyword.matches("[A-Z]+")
                            ? "the instruction " + instruction.keyword
                            : "this line";
                    stage.doubt("", new Located<>(name, location));
                }
        }
    }

    /** @param environment the names that ENV has set, which ARG does not change */
    private void declare(DockerInstruction instruction, VariableExpansion variables, Set<String> environment) {
        for (String word : instruction.words()) {
            String[] parts = word.split("=", 2);
            String fallback = parts.length > 1 ? variables.word(parts[1]) : globals.get(parts[0]);
            if (!environment.contains(parts[0]) && (fallback != null || given.containsKey(parts[0]))) {
                variables.set(parts[0], given.getOrDefault(parts[0], fallback));
            }
        }
    }

    /** All values of one instruction are filled in before any is set. */
    private static void setEnvironment(DockerInstruction instruction, Container stage) {
        List<String> words = instruction.words();
        if (words.size() > 1 && !words.get(0).contains("=")) {
            words = List.of(words.get(0) + "=" + String.join(" ", words.subList(1, words.size())));
        }
        VariableExpansion before = stage.variables.copy();
        for (String word : words) {
            String[] parts = word.split("=", 2);
            if (parts.length > 1) {
                stage.setEnvironment(parts[0], new Located<>(before.word(parts[1]), instruction.location));
            }
        }
    }

    /** Only the files outlast the command, and not those that were mounted for it. */
    private void run(DockerInstruction instruction, Container stage) {
        SourceLocation location = instruction.location;
        Container running = Container.sharingFiles(stage);
        List<String> mounted = new ArrayList<>();
        for (Map.Entry<String, String> option : instruction.options) {
            Map<String, String> mount = new HashMap<>();
            for (String field : stage.variables.word(option.getValue()).split(",", -1)) {
                String[] parts = field.split("=", 2);
                mount.put(
                        parts[0].replaceAll("^(?:dst|destination)$", "target").replace("src", "source"),
                        parts[parts.length - 1]);
            }
            String target = mount.get("target");
            if (target == null) {
                continue;
            }
            String path = stage.resolve(target);
            if (stage.files.at(path) == null) {
                mounted.add(path);
            } else {
                stage.doubt(path, new Located<>("this mount", location));
            }
            if (mount.getOrDefault("type", "bind").equals("bind")) {
                String from = ImagePaths.resolve("", mount.getOrDefault("source", ""));
                new FileTransfers(stage, location)
                        .copy(source(mount.get("from"), location), from, target, false, UnaryOperator.identity());
            }
        }
        new ShellInterpreter(running, images.checkout).execute(instruction.command(shell), location);
        mounted.forEach(stage.files::remove);
        stage.volumes.forEach(volume -> stage.doubt(volume.value, new Located<>("this VOLUME", volume.location)));
        stage.defaultHome = running.defaultHome;
    }

    private Container source(@Nullable String from, SourceLocation location) {
        Container source = from == null ? context : image(from, location);
        targets.remove(source);
        return source;
    }
}
