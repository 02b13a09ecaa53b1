package io.github.flinkpackaging.read.deployment.image;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.deployment.image.ImageFile.Kind;
import io.github.flinkpackaging.read.deployment.shell.VariableExpansion;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the programs that are understood do to a container's files. With an option that is not, a program is unknown. */
final class FileCommands {
    private static final Map<String, String> FLAGS = Map.of(
            "cp", "-r -R -a -p -f -v -L --recursive --force --verbose --preserve",
            "mv", "-f -v --force --verbose",
            "ln", "-s -f -n -v --symbolic --force",
            "install", "-D -v",
            "rm", "-r -R -f -v --recursive --force --verbose",
            "mkdir", "-p -v --parents",
            "chmod", "-R -v -f --recursive",
            "chown", "-R -v -f -h --recursive",
            "cat", "",
            "tee", "-a --append");
    private static final Map<String, String> VALUED =
            Map.of("cp", "-t", "mv", "-t", "ln", "-t", "install", "-t -m -o -g");

    /** A setting that decides what Flink loads. */
    private static final Pattern LOADING =
            Pattern.compile("classloader|-first|resolve-order|://|pipeline|yarn|java\\.home");

    private static final Pattern DISTRIBUTION = Pattern.compile("flink-(\\d\\.\\d+\\.\\d+)-bin-.*");

    private final Container container;
    private final FileTree files;
    private final SourceLocation location;
    private final FileTransfers transfers;

    FileCommands(Container container, SourceLocation location) {
        this.container = container;
        this.files = container.files;
        this.location = location;
        this.transfers = new FileTransfers(container, location);
    }

    /** Returns what the program prints, or null where it is not understood. */
    @Nullable
    List<ImageFile> run(String program, List<String> arguments, List<ImageFile> input) {
        switch (program) {
            case "curl":
                return new DownloadCommands(container, location).curl(arguments);
            case "wget":
                return new DownloadCommands(container, location).wget(arguments);
            case "echo":
            case "printf":
                return List.of(ImageFile.text(printed(program, arguments), location));
            case "tar":
                return unpacksFlink(arguments, input) ? List.of() : null;
            case "sed":
                return editsOtherSettings(arguments) ? unknownOutput(location) : null;
            default:
                String flags = FLAGS.get(program);
                CommandOptions options =
                        new CommandOptions(arguments, String.valueOf(flags), VALUED.getOrDefault(program, ""));
                return flags == null || options.unknown != null ? null : run(program, options, input);
        }
    }

    static List<ImageFile> unknownOutput(SourceLocation location) {
        return List.of(ImageFile.text("", location).doubted(new Located<>("the output of this command", location)));
    }

    /** Output that is not known makes the file unknown. */
    void write(List<ImageFile> output, String file, boolean appends) {
        String path = container.resolve(file);
        if (path.startsWith("/dev/")) {
            return;
        }
        ImageFile written = appends ? files.at(path) : null;
        for (ImageFile content : output) {
            written = content.after(written).readableByAll(true);
        }
        if (written == null || output.isEmpty() || (path.endsWith(".jar") && (appends || written.kind == Kind.TEXT))) {
            written = unknownOutput(location).get(0);
        }
        transfers.write(path, written);
    }

    private List<ImageFile> run(String program, CommandOptions options, List<ImageFile> input) {
        List<String> operands = options.operands;
        switch (program) {
            case "cat":
                return operands.isEmpty() ? input : contents(operands);
            case "tee":
                operands.forEach(file -> write(input, file, options.has("-a", "--append")));
                return input;
            case "mkdir":
                operands.forEach(folder -> files.put(
                        container.resolve(folder), ImageFile.folder(location).ownedBy(container.user)));
                break;
            case "rm":
                operands.forEach(glob -> transfers.remove(container.resolve(glob)));
                break;
            case "chmod":
            case "chown":
                for (int i = 1; i < operands.size(); i++) {
                    changeAccess(
                            program,
                            operands.get(0),
                            container.resolve(operands.get(i)),
                            options.has("-R", "--recursive"));
                }
                break;
            default:
                transfer(program, options);
        }
        return List.of();
    }

    private void transfer(String program, CommandOptions options) {
        List<String> sources = new ArrayList<>(options.operands);
        String target = options.has("-t") || sources.size() < 2
                ? options.last(".", "-t") + "/"
                : sources.remove(sources.size() - 1);
        for (String source : sources) {
            String glob = container.resolve(source);
            if (options.has("-s", "--symbolic")) {
                link(source, target);
            } else if (program.equals("mv")) {
                transfers.copy(container, glob, target, true, UnaryOperator.identity());
                transfers.remove(glob);
            } else {
                transfers.copy(
                        container, glob, target, !source.endsWith("/."), content -> copyOf(content, program, options));
            }
        }
    }

    private ImageFile copyOf(ImageFile content, String program, CommandOptions options) {
        if (program.equals("ln") || options.has("-a", "-p", "--preserve")) {
            return content;
        }
        // Only root can copy a private file of root's.
        ImageFile copy = content.ownedBy(
                Container.userNamed(options.last(container.user.isEmpty() ? ImageFile.ROOT : container.user, "-o")));
        return program.equals("install") ? FileModes.change(copy, options.last("755", "-m"), location) : copy;
    }

    /** A link to a file counts as the file. What is later done through a link to a folder is not followed. */
    private void link(String source, String target) {
        String path = transfers.destination(target, ImagePaths.name(container.resolve(source)));
        String glob = ImagePaths.isExact(source)
                ? ImagePaths.resolve(ImagePaths.parent(path), source)
                : container.resolve(source);
        boolean isRelativeGlob = !ImagePaths.isExact(source)
                && !source.startsWith("/")
                && !container.workFolder.equals(ImagePaths.parent(path));
        boolean isSeen = !files.find(glob).isEmpty() || container.inHome(glob).startsWith("opt/");
        transfers.copy(container, glob, target, true, content -> content.linkedTo(glob));
        if (files.isFolder(glob)) {
            container.doubt(glob, new Located<>("a link to a folder", location));
        }
        if (files.isFolder(glob) || isRelativeGlob || !isSeen) {
            container.doubt(path, new Located<>("this link", location));
        }
    }

    private void changeAccess(String program, String value, String glob, boolean isRecursive) {
        UnaryOperator<ImageFile> change = program.equals("chmod")
                ? content -> FileModes.change(content, value, location)
                : content -> content.ownedBy(value.startsWith(":") ? content.owner() : Container.userNamed(value));
        boolean isCertain = !files.isInDoubt() && ImagePaths.isDefinite(glob);
        boolean closes = program.equals("chmod") && !isOpen(change.apply(ImageFile.unknown(location)));
        Located<String> step = new Located<>("this " + program, location);
        List<String> paths = files.find(glob);
        if (closes && (paths.isEmpty() || !isCertain) && ImagePaths.mayBeJar(glob)) {
            container.doubt(glob, step);
        }
        for (String path : paths) {
            ImageFile top = requireNonNull(files.at(path));
            if (!top.isFolder() && !ImagePaths.mayBeJar(path)) {
                continue;
            }
            if (!top.isFolder() || isRecursive) {
                files.update(
                        path,
                        content -> isCertain || (isOpen(content) && !closes)
                                ? change.apply(content)
                                : content.doubted(step));
            }
            ImageFile changed = change.apply(top);
            if (top.isFolder()
                    && program.equals("chmod")
                    && (changed.doubt() != null
                            || (changed.isPrivate() && !changed.owner().equals(ImageFile.FLINK_USER)))) {
                container.doubt(path, step);
            }
        }
    }

    private static boolean isOpen(ImageFile content) {
        return !content.isPrivate() && content.doubt() == null;
    }

    /** Of all archives, only the content of Flink's distribution is known. */
    private boolean unpacksFlink(List<String> arguments, List<ImageFile> input) {
        List<String> dashed = new ArrayList<>(arguments);
        if (!dashed.isEmpty() && !dashed.get(0).startsWith("-")) {
            dashed.set(0, "-" + dashed.get(0));
        }
        CommandOptions options = new CommandOptions(
                dashed, "-x -z -v --extract --gzip --no-same-owner", "-f -C --file --directory --strip-components");
        String file = options.last("-", "-f", "--file");
        List<ImageFile> archives = file.equals("-") ? input : contents(List.of(file));
        Matcher named = DISTRIBUTION.matcher(archives.size() == 1 ? archives.get(0).name : "");
        String stripped = options.last("0", "--strip-components");
        if (!named.matches() || options.unknown != null || !options.operands.isEmpty() || !stripped.matches("[01]")) {
            return false;
        }
        String folder =
                options.last(".", "-C", "--directory") + (stripped.equals("0") ? "/flink-" + named.group(1) : "");
        StockImages.addDistribution(container, container.resolve(folder), FlinkVersion.parse(named.group(1)), location);
        return true;
    }

    /** Whether sed only prints, or edits Flink's settings where neither it nor they say anything of what is loaded. */
    private boolean editsOtherSettings(List<String> arguments) {
        if (arguments.stream().noneMatch(word -> word.matches("-\\w*i.*|--in-place.*"))) {
            return true;
        }
        String path = container.resolve(arguments.get(arguments.size() - 1));
        StringBuilder texts = new StringBuilder(String.join(" ", arguments));
        for (ImageFile piece = files.at(path); piece != null; piece = piece.before()) {
            texts.append(piece.read());
        }
        return container.inHome(path).startsWith("conf/")
                && !LOADING.matcher(texts).find();
    }

    List<ImageFile> contents(List<String> names) {
        List<ImageFile> contents = new ArrayList<>();
        for (String name : names) {
            ImageFile content = files.at(container.resolve(name));
            contents.add(
                    content != null
                            ? content
                            : ImageFile.unknown(location).doubted(new Located<>("a file that is not seen", location)));
        }
        return contents;
    }

    private static String printed(String program, List<String> arguments) {
        List<String> words = new ArrayList<>(arguments);
        words.removeAll(List.of("-e", "-n"));
        if (program.equals("printf") && words.size() > 1) {
            return words.get(0).equals("%s\\n")
                    ? String.join("\n", words.subList(1, words.size()))
                    : VariableExpansion.UNKNOWN;
        }
        return String.join(" ", words).replace("\\n", "\n");
    }
}
