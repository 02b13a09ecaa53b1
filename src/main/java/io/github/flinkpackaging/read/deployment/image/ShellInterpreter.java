package io.github.flinkpackaging.read.deployment.image;

import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.deployment.shell.ShellCommand;
import io.github.flinkpackaging.read.deployment.shell.ShellParser;
import io.github.flinkpackaging.read.deployment.shell.ShellToken;
import io.github.flinkpackaging.read.deployment.shell.VariableExpansion;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Follows a shell script as far as it moves files or starts Flink. Nothing is run. It understands commands in a row, variables
 * and {@code for} over plain words. No condition is decided: what stands under one may or may not happen.
 */
final class ShellInterpreter {
    private static final int MOST_COMMANDS = 20_000;
    private static final int DEEPEST_CALL = 16;
    private static final Set<String> DECLARATIONS = Set.of("export", "local", "readonly", "declare", "env");
    private static final Set<String> WRAPPERS =
            Set.of("exec", "sudo", "nohup", "time", "tini", "dumb-init", "busybox", "command", "--");
    private static final Set<String> SHELLS = Set.of("sh", "bash", "ash", "dash", "source", ".", "eval");

    private final Container container;
    private final Checkout checkout;
    private final Deque<String> earlierFolders = new ArrayDeque<>();

    /** By name. Each was followed where it is defined, so only its arguments and its folder are left to matter. */
    private final Set<String> functions = new HashSet<>();

    private ShellVariables variables;
    private List<ImageFile> input = List.of();
    private List<ImageFile> output = new ArrayList<>();

    /** The command after which the rest of the script may not run, or may not do what it seems to. */
    private @Nullable Located<String> interruption;

    private int folderChanges;
    private int commands;
    private int depth;

    ShellInterpreter(Container container, Checkout checkout) {
        this.container = container;
        this.checkout = checkout;
        this.variables = new ShellVariables(container, container.variables);
    }

    /** Runs a command whose words need no more expanding. */
    void execute(List<String> words, SourceLocation location) {
        if (words.isEmpty()) {
            return;
        }
        String program = ImagePaths.name(words.get(0));
        List<String> arguments = words.subList(1, words.size());
        ImageFile script = program.matches("mvnw|gradlew") ? null : scriptCalled(words.get(0));
        if (script != null) {
            runFile(script, program, arguments, true, location);
        } else if (SHELLS.contains(program)) {
            runShell(program, arguments, location);
        } else if (program.equals(ImagePaths.name(Container.OFFICIAL_ENTRY_POINT))) {
            container.startup.usesOfficialEntryPoint = true;
            container.user = container.user.isEmpty() || container.user.equals(ImageFile.ROOT)
                    ? ImageFile.FLINK_USER
                    : container.user;
            execute(arguments, location);
        } else if (program.matches("gosu|su-exec") && !arguments.isEmpty()) {
            container.user = Container.userNamed(arguments.get(0));
            execute(arguments.subList(1, arguments.size()), location);
        } else if (WRAPPERS.contains(program)
                && (arguments.isEmpty() || !arguments.get(0).matches("-\\w.*"))) {
            execute(arguments, location);
        } else {
            runProgram(words.get(0), arguments, location);
        }
    }

    private void runProgram(String word, List<String> arguments, SourceLocation location) {
        String program = ImagePaths.name(word);
        FlinkCommand launch = FlinkCommand.of(program, arguments, container, location);
        UnknownCommands unknown = new UnknownCommands(container, program, location);
        boolean isFlinks = word.contains("/")
                ? container.inHome(container.resolve(word)).startsWith("bin/")
                : program.endsWith(".sh") || program.equals("flink");
        boolean isOfSystem = !word.contains("/")
                || (word.matches("(?:/usr(?:/local)?|/opt/.*)?/s?bin/[^/]*") && !word.endsWith(".sh"));
        if (launch != null) {
            container.startup.launches.add(launch);
        } else if (program.matches("mvnw?|gradlew?|sbt")) {
            BuildToolOutput.run(program, arguments, container, checkout, location);
        } else if (program.equals("java")) {
            container.startup.java = new Located<>(arguments, location);
        } else if (isFlinks && !program.startsWith("config-")) {
            return;
        } else if (!VariableExpansion.isKnown(word) || program.equals("xargs") || !(isOfSystem || isFlinks)) {
            unknown.runUnseenCode();
        } else {
            List<ImageFile> printed = functions.contains(program)
                    ? null
                    : new FileCommands(container, location).run(program, arguments, input);
            if (printed == null) {
                unknown.run(program, arguments, input);
            }
            output.addAll(printed != null ? printed : FileCommands.unknownOutput(location));
        }
    }

    /** The file that the image was given for a program, by its path or on the PATH. Flink's own scripts are not followed. */
    private @Nullable ImageFile scriptCalled(String word) {
        for (String folder : word.contains("/")
                ? List.of("")
                : List.of(String.valueOf(container.variables.get("PATH")).split(":", -1))) {
            String path = container.resolve(folder.isEmpty() ? word : folder + "/" + word);
            ImageFile file = word.isEmpty() ? null : container.files.at(path);
            boolean isFlinks = container.inHome(path).startsWith("bin/") && container.hasWholeLib();
            if (file != null && !file.isFolder() && file.linkTarget() == null && !isFlinks) {
                return file;
            }
        }
        return null;
    }

    private void runShell(String shell, List<String> arguments, SourceLocation location) {
        int first = 0;
        boolean inline = shell.equals("eval");
        while (first < arguments.size() && arguments.get(first).matches("-[\\w-]*|pipefail|errexit|nounset")) {
            inline |= arguments.get(first++).matches("-\\w*c\\w*");
        }
        List<String> rest = arguments.subList(first, arguments.size());
        boolean isChild = !shell.matches("source|\\.|eval");
        if (inline && !rest.isEmpty()) {
            String script = isChild ? rest.get(0) : String.join(" ", rest);
            call(script, rest.subList(Math.min(2, rest.size()), rest.size()), isChild, location);
        } else if (!input.isEmpty() && (rest.isEmpty() || arguments.contains("-s"))) {
            List.copyOf(input).forEach(script -> runFile(script, shell, rest, true, location));
        } else if (!rest.isEmpty()) {
            String path = container.resolve(rest.get(0));
            ImageFile script = path.endsWith("/mvnw") || path.endsWith("/gradlew") ? null : scriptCalled(path);
            List<String> given = rest.subList(1, rest.size());
            if (script != null) {
                runFile(script, ImagePaths.name(path), given, isChild, location);
            } else {
                List<String> words = new ArrayList<>(rest);
                words.set(0, path);
                execute(words, location);
            }
        }
    }

    private void runFile(
            ImageFile file, String name, List<String> arguments, boolean isChild, SourceLocation location) {
        String script = file.doubt() == null && file.before() == null ? file.read() : null;
        UnknownCommands unknown = new UnknownCommands(container, name, location);
        if (script == null || script.indexOf('\0') >= 0) {
            unknown.runUnseenCode();
        } else if (script.startsWith("#!")
                && !script.lines().findFirst().orElseThrow().matches(".*\\b(?:ba|a|da)?sh\\b.*")) {
            unknown.runCode(script);
            unknown.run(name, arguments, input);
        } else {
            call(script, arguments, isChild, file.textLocation(checkout));
        }
    }

    /** @param isChild whether it runs in a shell of its own, which keeps its variables and its folder to itself */
    private void call(String script, List<String> arguments, boolean isChild, SourceLocation start) {
        if (++depth > DEEPEST_CALL) {
            throw new InvalidInputException("its scripts call each other more than " + DEEPEST_CALL + " deep");
        }
        List<ShellCommand> parts = ShellParser.parse(script).parts;
        if (isChild) {
            ShellVariables own = new ShellVariables(container, container.variables);
            own.setArguments(arguments);
            runInSubshell(parts, own, start);
        } else {
            runAll(parts, start);
        }
        depth--;
    }

    private boolean runInSubshell(List<ShellCommand> parts, ShellVariables own, SourceLocation start) {
        ShellVariables outer = variables;
        Located<String> outerInterruption = interruption;
        String folder = container.workFolder;
        int changes = folderChanges;
        variables = own;
        boolean mayFail = runAll(parts, start);
        variables = outer;
        interruption = outerInterruption;
        container.workFolder = folder;
        folderChanges = changes;
        return mayFail;
    }

    /** A command is taken to succeed, unless it is a test or its failure is provided for. Returns whether the last may fail. */
    private boolean runAll(List<ShellCommand> parts, SourceLocation start) {
        BitSet hasFallback = beforeFallbacks(parts);
        boolean mayFail = false;
        boolean isConditional = false;
        for (int i = 0; i < parts.size(); i++) {
            ShellCommand command = parts.get(i);
            if (!command.joiner.equals("|")) {
                isConditional =
                        command.joiner.equals("||") || (command.joiner.equals("&&") && (mayFail || hasFallback.get(i)));
            }
            boolean isPiped = i + 1 < parts.size() && parts.get(i + 1).joiner.equals("|");
            List<ImageFile> outer = output;
            output = isPiped ? new ArrayList<>() : output;
            if (interruption != null || isConditional) {
                runPerhaps(interruption != null ? interruption : condition(command, start), () -> run(command, start));
                mayFail |= !command.joiner.equals("||");
            } else {
                mayFail = run(command, start);
            }
            if (isPiped && output.isEmpty()) {
                output.addAll(FileCommands.unknownOutput(start.atLine(start.line + command.line)));
            }
            input = isPiped ? output : List.of();
            output = outer;
        }
        return mayFail;
    }

    /** The commands of the lists that go on after a failure, as {@code a && b || true} does. */
    private static BitSet beforeFallbacks(List<ShellCommand> parts) {
        BitSet found = new BitSet();
        for (int i = parts.size() - 2; i >= 0; i--) {
            ShellCommand next = parts.get(i + 1);
            boolean isFallback = next.joiner.equals("||") && !next.words.contains("exit");
            found.set(i, isFallback || (!next.joiner.equals(";") && found.get(i + 1)));
        }
        return found;
    }

    private static Located<String> condition(ShellCommand command, SourceLocation start) {
        boolean isFunction = command.kind == ShellCommand.Kind.CONDITIONAL && !command.words.isEmpty();
        return new Located<>(
                isFunction ? "this function" : "a command under a condition", start.atLine(start.line + command.line));
    }

    /** What commands that may not run leave behind is not known, be it a file, a variable or the working folder. */
    private void runPerhaps(Located<String> step, Runnable commandsToRun) {
        int changes = folderChanges;
        container.files.perhaps(step, commandsToRun);
        if (interruption == null) {
            variables.forgetUncertain();
            container.workFolder = changes == folderChanges ? container.workFolder : "/" + VariableExpansion.UNKNOWN;
        }
    }

    /** Returns whether the command may fail. */
    private boolean run(ShellCommand command, SourceLocation start) {
        if (++commands > MOST_COMMANDS) {
            throw new InvalidInputException("it runs more than " + MOST_COMMANDS + " commands");
        }
        SourceLocation location = start.atLine(start.line + command.line);
        if (command.input != null) {
            input = List.of(ImageFile.text(variables.fill(command.input), location.atLine(location.line + 1)));
        } else if (command.inputFile != null) {
            input = new FileCommands(container, location).contents(List.of(variables.word(command.inputFile)));
        }
        for (String word : command.words) {
            for (String substitution : ShellToken.substitutionsIn(word)) {
                runSubstitution(substitution, location);
            }
        }
        List<ImageFile> outer = output;
        output = command.output == null ? output : new ArrayList<>();
        boolean mayFail = dispatch(command, start, location);
        if (command.output != null) {
            new FileCommands(container, location).write(output, variables.word(command.output), command.appends);
        }
        output = outer;
        return mayFail;
    }

    private void runSubstitution(String script, SourceLocation location) {
        if (++depth > DEEPEST_CALL) {
            throw new InvalidInputException("its commands are nested more than " + DEEPEST_CALL + " deep");
        }
        List<ImageFile> outer = output;
        output = new ArrayList<>();
        runInSubshell(ShellParser.parse(script).parts, variables.copy(), location);
        output = outer;
        depth--;
    }

    private boolean dispatch(ShellCommand command, SourceLocation start, SourceLocation location) {
        switch (command.kind) {
            case SIMPLE:
                return runSimple(command.words, location);
            case GROUP:
                return runAll(command.parts, start);
            case SUBSHELL:
                return runInSubshell(command.parts, variables.copy(), start);
            case FOR:
                runLoop(command, start);
                break;
            case CONDITIONAL:
                runConditional(command, start);
                break;
        }
        return false;
    }

    /** A function is followed once, where it is defined, with unknown arguments. */
    private void runConditional(ShellCommand command, SourceLocation start) {
        boolean isFunction = !command.words.isEmpty();
        runPerhaps(condition(command, start), () -> {
            if (isFunction) {
                functions.add(command.words.get(0));
                variables.setArguments(null);
            }
            runAll(command.parts, start);
        });
    }

    private void runLoop(ShellCommand loop, SourceLocation start) {
        boolean hasList = loop.words.size() > 1;
        for (String value : hasList
                ? variables.expand(loop.words.subList(2, loop.words.size()))
                : List.of(VariableExpansion.UNKNOWN)) {
            variables.set(
                    loop.words.isEmpty() ? "" : loop.words.get(0),
                    ImagePaths.isExact(value) ? value : value.replace("*", VariableExpansion.UNKNOWN));
            if (ImagePaths.isExact(value)) {
                runAll(loop.parts, start);
            } else {
                runPerhaps(
                        new Located<>("a loop over values that are not known", start.atLine(start.line + loop.line)),
                        () -> runAll(loop.parts, start));
            }
        }
    }

    private boolean runSimple(List<String> written, SourceLocation location) {
        boolean declares = !written.isEmpty() && DECLARATIONS.contains(written.get(0));
        boolean onlyDeclares = declares && !written.get(0).equals("env");
        int first = declares ? 1 : 0;
        int end = first;
        while (end < written.size() && (onlyDeclares || ShellVariables.isAssignment(written.get(end)))) {
            end++;
        }
        List<String> words = variables.expand(written.subList(end, written.size()));
        ShellVariables outer = variables;
        // An assignment before a command is for that command alone.
        variables = words.isEmpty() || first == end ? variables : variables.copy();
        for (String assignment : written.subList(first, end)) {
            variables.assign(assignment, !words.isEmpty() || written.get(0).equals("export"), location);
            if (assignment.startsWith("IFS=") && words.isEmpty()) {
                interruption = new Located<>("a command after IFS is set", location);
            }
        }
        variables = outer;
        if (words.isEmpty()) {
            return false;
        }
        if (!runBuiltIn(words.get(0), words.subList(1, words.size()), location)) {
            execute(words, location);
        }
        return UnknownCommands.TESTS.contains(words.get(0)) || words.get(0).equals("command");
    }

    /** Returns whether the program is one that changes the shell itself. */
    private boolean runBuiltIn(String program, List<String> arguments, SourceLocation location) {
        String first = arguments.isEmpty() ? "" : arguments.get(0);
        if (program.matches("cd|pushd|popd")) {
            boolean returns = program.equals("popd") || first.equals("-");
            String folder =
                    returns ? Objects.requireNonNullElse(earlierFolders.poll(), VariableExpansion.UNKNOWN) : first;
            if (!returns) {
                earlierFolders.push(container.workFolder + "/");
            }
            container.workFolder = container.resolve(
                    folder.isEmpty() ? variables.word("$HOME") : folder.replace("*", VariableExpansion.UNKNOWN));
            folderChanges++;
        } else if (program.matches("read|unset")) {
            arguments.forEach(name -> variables.set(name, VariableExpansion.UNKNOWN));
        } else if (program.equals("shift") || (program.equals("set") && first.equals("--"))) {
            variables.setArguments(null);
        } else if (program.equals("trap")) {
            runPerhaps(new Located<>("this trap", location), () -> call(first, List.of(), false, location));
        } else if (program.matches("exit|return|break|continue|umask|alias|shopt")) {
            // A failure ends the build, so it leaves no image to be wrong about.
            boolean changesNothing = first.matches(program.equals("exit") ? "[1-9]\\d*" : "0?0[02]2");
            interruption = changesNothing || interruption != null
                    ? interruption
                    : new Located<>("a command after this " + program, location);
        } else {
            return program.equals("command") && first.startsWith("-");
        }
        return true;
    }
}
