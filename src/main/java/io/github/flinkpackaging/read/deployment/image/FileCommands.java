package io.github.flinkpackaging.read.deployment.image;

import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.deployment.image.ImageFile.Kind;
import io.github.flinkpackaging.read.deployment.shell.VariableExpansion;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** What the usual programs do to a container's files. */
final class FileCommands {
    /** They may be pointed at lib/, and add no jar to it. */
    private static final Set<String> HARMLESS = Set.of(
            ("chown chmod chgrp ls du stat touch set true : exit sleep sed zip gpg md5sum sha1sum sha256sum sha512sum "
                            + "apt apt-get apk yum dnf microdnf pip pip3 useradd groupadd usermod rmdir wc head tail sort case popd return shift unset wait")
                    .split(" "));

    private final Container container;
    private final FileTree files;

    FileCommands(Container container) {
        this.container = container;
        this.files = container.files;
    }

    /** Returns what the program prints. */
    List<ImageFile> run(String program, List<String> arguments, List<ImageFile> input, SourceLocation location) {
        switch (program) {
            case "curl":
                return DownloadCommands.curl(arguments, container, location);
            case "wget":
                return DownloadCommands.wget(arguments, container, location);
            case "echo":
            case "printf":
                return List.of(ImageFile.text(printed(program, arguments), location));
            case "cat":
                return arguments.isEmpty() ? input : contents(arguments, location);
            case "tee":
                for (String file : operands(arguments)) {
                    if (arguments.contains("-a")) {
                        append(input, file);
                    } else {
                        write(input, file, location);
                    }
                }
                return input;
            default:
                change(program, arguments, location);
                return List.of();
        }
    }

    /** A script that is not in the repository may add any jar. */
    void runUnseenScript(SourceLocation location) {
        List<String> folders = new ArrayList<>(container.sharedFolders);
        if (container.base.mayHoldFlink()) {
            folders.add(container.home() + "/lib");
        }
        for (String folder : folders) {
            files.put(folder + "/*", ImageFile.unknown(location));
        }
    }

    void write(List<ImageFile> contents, String file, SourceLocation location) {
        if (!file.startsWith("/dev/")) {
            files.put(container.resolve(file), ImageFile.of(Kind.REMOVED, "", location));
            append(
                    contents.isEmpty() ? List.of(ImageFile.of(Kind.NAMED, ImagePaths.name(file), location)) : contents,
                    file);
        }
    }

    void append(List<ImageFile> contents, String file) {
        String path = container.resolve(file);
        for (ImageFile content : contents) {
            files.put(path, content.after(files.at(path)));
        }
    }

    private void change(String program, List<String> arguments, SourceLocation location) {
        List<String> operands = operands(arguments);
        if (program.equals("cd") || program.equals("pushd")) {
            container.workFolder =
                    container.resolve(operands.isEmpty() || arguments.contains("-") ? "/" : operands.get(0));
        } else if (program.equals("mkdir")) {
            for (String folder : operands) {
                files.put(container.resolve(folder), ImageFile.of(Kind.EMPTY_FOLDER, "", location));
            }
        } else if (program.equals("rm")) {
            for (String glob : operands) {
                files.remove(container.resolve(glob), location);
            }
        } else if (program.matches("cp|mv|ln|install|rsync")) {
            transfer(program, arguments, location);
        } else if (program.matches("mvnw?|gradlew?|sbt")) {
            BuildToolOutput.run(arguments, container, location);
        } else if (program.equals("sed")
                && String.join(" ", arguments).matches("(?s).*(?:resolve-order|parent-first).*")) {
            // What a script makes of a line is not followed.
            append(
                    List.of(ImageFile.text("classloader.resolve-order: " + VariableExpansion.UNKNOWN, location)),
                    arguments.get(arguments.size() - 1));
        } else if (program.equals("java")) {
            container.runsJava = true;
        } else if (isRemoteCopy(operands)) {
            container.download(operands.get(operands.size() - 2), operands.get(operands.size() - 1), location);
        } else if (!HARMLESS.contains(program) && !onlyLooks(program, arguments)) {
            suspect(arguments, location);
        }
    }

    private void transfer(String program, List<String> arguments, SourceLocation location) {
        List<String> sources = operands(arguments);
        int named = arguments.indexOf("-t") + 1;
        if (sources.size() < 2) {
            return;
        }
        String target = named > 0 && named < arguments.size() ? arguments.get(named) : sources.get(sources.size() - 1);
        sources.remove(target);
        for (String source : sources) {
            String glob = container.resolve(source);
            boolean nests = files.isFolder(glob)
                    && !source.endsWith("/.")
                    && !(program.equals("rsync") && source.endsWith("/"))
                    && (files.isFolder(container.resolve(target)) || target.endsWith("/"));
            container.copy(container, glob, nests ? target + "/" + ImagePaths.name(glob) : target, location);
            if (program.equals("mv")) {
                files.remove(glob, location);
            }
        }
    }

    /** A program that is not known may add jars to a folder that it is given, that it runs in, or that its script names. */
    private void suspect(List<String> arguments, SourceLocation location) {
        List<String> paths = new ArrayList<>(List.of(container.workFolder));
        for (String argument : arguments) {
            String value = argument.substring(argument.indexOf('=') + 1);
            if (value.contains("/") || value.equals("lib")) {
                paths.add(container.resolve(value));
            }
            ImageFile file = ImagePaths.looksLikeFile(value) && !value.endsWith(".jar")
                    ? files.at(container.resolve(value))
                    : null;
            String script = file == null ? null : file.read();
            if (script != null && script.contains("flink/lib")) {
                paths.add(container.home() + "/lib");
            }
        }
        for (String path : paths) {
            if (!container.isLoadedFrom(path)) {
                continue;
            }
            if (!path.endsWith(".jar")) {
                files.put(path + "/*", ImageFile.unknown(location));
            } else if (files.find(path).isEmpty()) {
                files.put(path, ImageFile.of(Kind.NAMED, ImagePaths.name(path), location));
            }
        }
    }

    private List<ImageFile> contents(List<String> names, SourceLocation location) {
        List<ImageFile> contents = new ArrayList<>();
        for (String name : names) {
            contents.add(Objects.requireNonNullElse(files.at(container.resolve(name)), ImageFile.unknown(location)));
        }
        return contents;
    }

    private static boolean onlyLooks(String program, List<String> arguments) {
        if (program.equals("find")) {
            return Collections.disjoint(arguments, List.of("cp", "mv", "ln", "sh", "bash", "rm", "-delete"));
        }
        return (program.equals("jar") || program.equals("unzip"))
                && !arguments.isEmpty()
                && arguments.get(0).matches("-?[tlp]\\w*");
    }

    /** As in {@code aws s3 cp} and {@code gsutil cp}. */
    private static boolean isRemoteCopy(List<String> operands) {
        int size = operands.size();
        return size >= 3
                && operands.get(size - 3).equals("cp")
                && operands.get(size - 2).endsWith(".jar");
    }

    private static String printed(String program, List<String> arguments) {
        List<String> words = new ArrayList<>(arguments);
        words.removeAll(List.of("-e", "-n"));
        if (program.equals("printf") && words.size() > 1 && words.get(0).equals("%s\\n")) {
            return String.join("\n", words.subList(1, words.size()));
        }
        return String.join(" ", words).replace("\\n", "\n");
    }

    private static List<String> operands(List<String> arguments) {
        List<String> operands = new ArrayList<>();
        for (int i = 0; i < arguments.size(); i++) {
            if (arguments.get(i).matches("-[mog]")) {
                i++;
            } else if (!arguments.get(i).startsWith("-")) {
                operands.add(arguments.get(i));
            }
        }
        return operands;
    }
}
