package io.github.flinkpackaging.read.deployment.image;

import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.SourceLocation;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes unknown what a program that is not understood could touch, and no more. */
final class UnknownCommands {
    /** They add, change and remove nothing that Flink loads, whatever they are given. */
    private static final Set<String> HARMLESS = words(
            "apt apt-get apt-key add-apt-repository apk yum dnf microdnf pip pip3 useradd adduser groupadd addgroup "
                    + "usermod groupmod chgrp update-alternatives update-ca-certificates dpkg-reconfigure locale-gen ldconfig keytool gpg gpgconf md5sum sha1sum "
                    + "sha256sum sha512sum ls du df stat file tree wc head tail sort uniq cut tr jq envsubst basename dirname readlink realpath seq date env printenv "
                    + "uname hostname whoami pwd sleep wait kill set true : rmdir help history-server");

    /** They only ask a question, so it is not known whether the command after them runs. */
    static final Set<String> TESTS =
            words("[ [[ test ! false grep egrep which type hash id getent cmp diff nc ping pgrep ls stat");

    /** They write to the folder that they run in, unless one of the options names another. */
    private static final Set<String> WRITING_HERE = words("tar unzip jar cpio 7z make patch ant");

    private static final Pattern OTHER_FOLDER = Pattern.compile("-[Cd].*|--directory.*");

    private static final Pattern SCRIPT = Pattern.compile("[^ ]*\\.(?:py|pl|rb|js|groovy|sh)");
    private static final Pattern INTERPRETER = Pattern.compile("python[\\d.]*|perl|ruby|node");
    private static final Pattern ABOUT_FLINK = Pattern.compile("(?i)flink|\\b(?:usr)?lib\\b|\\.jar|connector");

    private final Container container;
    private final Located<String> step;

    UnknownCommands(Container container, String program, SourceLocation location) {
        this.container = container;
        this.step = new Located<>("the command " + program, location);
    }

    /** Code that cannot be seen may do anything. */
    void runUnseenCode() {
        container.startup.unknownProgram = step;
        container.doubt("", step);
    }

    /** Code that is not followed can touch Flink only if it speaks of it. */
    void runCode(String code) {
        if (ABOUT_FLINK.matcher(code).find()) {
            container.doubt(container.home(), step);
        }
    }

    void run(String program, List<String> arguments, List<ImageFile> input) {
        if (HARMLESS.contains(program) || TESTS.contains(program) || onlyLooks(program, arguments)) {
            return;
        }
        container.startup.unknownProgram = step;
        boolean hasOtherFolder =
                arguments.stream().anyMatch(word -> OTHER_FOLDER.matcher(word).matches());
        List<String> paths = new ArrayList<>(container.sharedFolders);
        if ((WRITING_HERE.contains(program) && !hasOtherFolder) || container.isLoadedFrom(container.workFolder)) {
            paths.add(container.workFolder);
        }
        if (INTERPRETER.matcher(program).matches()) {
            input.forEach(this::runFile);
            runCode(arguments.contains("-c") || arguments.contains("-e") ? String.join(" ", arguments) : "");
        }
        for (String argument : arguments) {
            if (SCRIPT.matcher(argument).matches() && !program.equals("sed") && !argument.contains("://")) {
                runFile(container.files.at(container.resolve(argument)));
            } else {
                paths.addAll(pathsIn(argument));
            }
        }
        if (program.equals("make")) {
            List<String> folders = new ArrayList<>(paths);
            folders.stream()
                    .map(folder -> container.files.at(folder + "/Makefile"))
                    .filter(Objects::nonNull)
                    .forEach(this::runFile);
        }
        paths.forEach(path -> container.doubt(path, step));
    }

    private void runFile(@Nullable ImageFile script) {
        String code = script == null || script.doubt() != null ? null : script.read();
        if (code == null) {
            runUnseenCode();
        } else {
            runCode(code);
        }
    }

    private List<String> pathsIn(String argument) {
        List<String> paths = new ArrayList<>();
        String withoutAddresses = argument.replace("file://", "").replaceAll("\\w+://\\S*", "");
        for (String word : withoutAddresses.replaceFirst("^-\\w(?=/)", "").split("[\\s=,;:'\"]+", 0)) {
            String path = container.resolve(word);
            boolean isPath = word.contains("/")
                    || word.endsWith(".jar")
                    || word.startsWith("$")
                    || container.isLoadedFrom(path)
                    || !container.files.find(path).isEmpty();
            if (isPath && !word.isEmpty() && !word.startsWith("-")) {
                paths.add(path);
            }
        }
        return paths;
    }

    private static boolean onlyLooks(String program, List<String> arguments) {
        if (program.equals("find")) {
            return arguments.stream().noneMatch(word -> word.matches("-(?:exec|ok|delete|fprint).*"));
        }
        return program.matches("jar|unzip|tar")
                && !arguments.isEmpty()
                && arguments.get(0).matches("-?[vz]?[tlp][vzf]*");
    }

    private static Set<String> words(String list) {
        return Set.of(list.split(" ", -1));
    }
}
