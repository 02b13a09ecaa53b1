package io.github.flinkpackaging.read.deployment.image;

import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.deployment.shell.ShellAssignment;
import io.github.flinkpackaging.read.deployment.shell.ShellCommand;
import io.github.flinkpackaging.read.deployment.shell.ShellParser;
import io.github.flinkpackaging.read.deployment.shell.VariableExpansion;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Follows a shell script as far as it moves files or starts Flink. Nothing is run. */
final class ShellInterpreter {
    private enum Status {
        SUCCESS,
        FAILURE,
        UNKNOWN
    }

    private static final int MOST_COMMANDS = 20_000;
    private static final int DEEPEST_CALL = 16;
    private static final Set<String> DECLARATIONS =
            Set.of("export", "local", "readonly", "declare", "env", "-a", "-r", "-x");

    /** A word with one pair of Bash's braces, such as <code>flink-{csv,json}.jar</code>. */
    private static final Pattern CHOICE =
            Pattern.compile("([^\"']{0,500})(?<!\\$)\\{([\\w./*-]*+,[\\w./*,-]*+)}([^\"']*+)");

    private static final Set<String> WRAPPERS = Set.of("exec", "sudo", "nohup", "command", "time", "tini", "--");
    private static final Set<String> SHELLS = Set.of("sh", "bash", "ash", "dash", "source", ".", "eval");

    private final Container container;
    private final Checkout checkout;
    private final FileCommands programs;
    private final Map<String, Located<ShellCommand>> functions = new HashMap<>();
    private VariableExpansion variables;
    private List<ImageFile> input = List.of();
    private List<ImageFile> output = new ArrayList<>();
    private int commands;
    private int depth;

    ShellInterpreter(Container container, Checkout checkout) {
        this.container = container;
        this.checkout = checkout;
        this.programs = new FileCommands(container);
        this.variables = container.variables.copy();
    }

    /** Runs a command whose words need no more expanding. */
    void execute(List<String> words, SourceLocation location) {
        if (words.isEmpty()) {
            return;
        }
        String program = ImagePaths.name(words.get(0));
        List<String> arguments = words.subList(1, words.size());
        Located<ShellCommand> function = functions.get(program);
        FlinkCommand launch = FlinkCommand.of(program, arguments, container, location);
        if (launch != null) {
            container.launches.add(launch);
        } else if (function != null) {
            call(function.value, arguments, function.location);
        } else if (SHELLS.contains(program)) {
            runShell(program, arguments, location);
        } else if (words.get(0).contains("/") && !program.startsWith("mvn") && runFile(words, location)) {
            return;
        } else if (WRAPPERS.contains(program) || program.equals("docker-entrypoint.sh")) {
            execute(arguments, location);
        } else if (program.equals("gosu") && !arguments.isEmpty()) {
            execute(arguments.subList(1, arguments.size()), location);
        } else if (program.endsWith(".sh")
                && words.get(0).contains("/")
                && !words.get(0).contains("bin/")) {
            programs.runUnseenScript(location);
        } else {
            output.addAll(programs.run(program, arguments, input, location));
        }
    }

    private void runShell(String shell, List<String> arguments, SourceLocation location) {
        int first = 0;
        boolean inline = shell.equals("eval");
        while (first < arguments.size() && arguments.get(first).matches("-\\w+|pipefail")) {
            inline |= arguments.get(first++).matches("-\\w*c\\w*");
        }
        List<String> rest = arguments.subList(first, arguments.size());
        if (rest.isEmpty()) {
            for (ImageFile script : input) {
                call(ShellParser.parse(script.kind == ImageFile.Kind.TEXT ? script.detail : ""), rest, location);
            }
        } else if (inline) {
            String script = shell.equals("eval") ? String.join(" ", rest) : rest.get(0);
            call(ShellParser.parse(script), rest.subList(Math.min(2, rest.size()), rest.size()), location);
        } else if (!runFile(rest, location)) {
            execute(rest, location);
        }
    }

    /** Returns whether the first word is a shell script that can be read. */
    private boolean runFile(List<String> words, SourceLocation location) {
        ImageFile file = container.files.at(container.resolve(words.get(0)));
        String script = file == null ? null : file.read();
        if (file == null || script == null || script.matches("(?s)#![^\n]*(?:python|perl|node|ruby).*")) {
            return false;
        }
        SourceLocation start =
                file.file == null ? location : checkout.locationOf(file.file).atLine(1);
        call(ShellParser.parse(script), words.subList(1, words.size()), start);
        return true;
    }

    private void call(ShellCommand body, List<String> arguments, SourceLocation start) {
        if (++depth > DEEPEST_CALL) {
            throw new InvalidInputException("its scripts call each other more than " + DEEPEST_CALL + " deep");
        }
        VariableExpansion outer = variables.copy();
        variables.set("@", String.join(" ", arguments));
        for (int i = 1; i <= 9; i++) {
            variables.set(Integer.toString(i), i <= arguments.size() ? arguments.get(i - 1) : "");
        }
        run(body, start);
        for (String name : "@123456789".split("", 0)) {
            variables.set(name, outer.get(name));
        }
        depth--;
    }

    private Status run(ShellCommand command, SourceLocation start) {
        if (++commands > MOST_COMMANDS) {
            throw new InvalidInputException("it runs more than " + MOST_COMMANDS + " commands");
        }
        SourceLocation location = start.atLine(start.line + command.line);
        if (command.input != null) {
            input = List.of(ImageFile.text(variables.fill(command.input), location.atLine(location.line + 1)));
        }
        List<ImageFile> outer = output;
        output = command.output == null ? output : new ArrayList<>();
        Status status = dispatch(command, start, location);
        if (command.output != null) {
            String file = variables.word(command.output);
            if (command.appends) {
                programs.append(output, file);
            } else {
                programs.write(output, file, location);
            }
        }
        output = outer;
        return status;
    }

    private Status dispatch(ShellCommand command, SourceLocation start, SourceLocation location) {
        switch (command.kind) {
            case SIMPLE:
                return runSimple(command.words, location);
            case GROUP:
                return runAll(command.parts, start);
            case SUBSHELL:
                String folder = container.workFolder;
                Status status = runAll(command.parts, start);
                container.workFolder = folder;
                return status;
            case IF:
                Status condition = run(command.parts.get(0), start);
                if (condition != Status.UNKNOWN) {
                    return run(command.parts.get(condition == Status.SUCCESS ? 1 : 2), start);
                }
                runPerhaps(command.parts.subList(1, 3), start);
                break;
            case FOR:
                runLoop(command, start);
                break;
            case UNDECIDED:
                runPerhaps(command.parts, start);
                break;
            case FUNCTION:
                functions.put(command.words.get(0), new Located<>(command.parts.get(0), start));
                break;
        }
        return Status.SUCCESS;
    }

    private Status runAll(List<ShellCommand> commands, SourceLocation start) {
        Status status = Status.SUCCESS;
        for (int i = 0; i < commands.size(); i++) {
            ShellCommand command = commands.get(i);
            boolean isConditional = command.joiner.equals("&&") || command.joiner.equals("||");
            boolean piped =
                    i + 1 < commands.size() && commands.get(i + 1).joiner.equals("|");
            List<ImageFile> outer = output;
            output = piped ? new ArrayList<>() : output;
            if (isConditional && status == Status.UNKNOWN) {
                runPerhaps(List.of(command), start);
            } else if (!isConditional || command.joiner.equals("&&") == (status == Status.SUCCESS)) {
                status = run(command, start);
            }
            input = piped ? output : List.of();
            output = outer;
        }
        return status;
    }

    /** What commands that may not run leave behind is not known, be it a file or a variable. */
    private void runPerhaps(List<ShellCommand> commands, SourceLocation start) {
        int before = container.files.state();
        VariableExpansion known = variables.copy();
        runAll(commands, start);
        container.files.doubtSince(before);
        variables = variables.agreedWith(known);
    }

    private void runLoop(ShellCommand loop, SourceLocation start) {
        List<String> values = new ArrayList<>();
        for (String value : expand(loop.words.subList(Math.min(2, loop.words.size()), loop.words.size()))) {
            List<String> files = value.contains("*") ? container.files.find(container.resolve(value)) : List.of();
            values.addAll(files.isEmpty() ? List.of(value) : files);
        }
        for (String value : values) {
            variables.set(loop.words.get(0), value);
            run(loop.parts.get(0), start);
        }
    }

    private Status runSimple(List<String> written, SourceLocation location) {
        int first = 0;
        while (first < written.size()
                && (DECLARATIONS.contains(written.get(first))
                        || ShellAssignment.apply(written.get(first), variables))) {
            first++;
        }
        List<String> words = expand(written.subList(first, written.size()));
        String program = words.isEmpty() ? "" : words.get(0);
        if (program.matches("\\[\\[?|test|!|grep|which|false")) {
            Boolean holds = ShellConditions.evaluate(words, container);
            if (holds == null) {
                return Status.UNKNOWN;
            }
            return holds ? Status.SUCCESS : Status.FAILURE;
        }
        if (program.equals("read")) {
            for (String name : words) {
                variables.set(name, null);
            }
        }
        execute(words, location);
        return Status.SUCCESS;
    }

    private List<String> expand(List<String> written) {
        List<String> words = new ArrayList<>();
        for (String word : written) {
            Matcher choice = word.contains(",") ? CHOICE.matcher(word) : null;
            if (choice == null || !choice.matches()) {
                words.addAll(variables.fields(word));
                continue;
            }
            for (String each : choice.group(2).split(",", -1)) {
                words.addAll(variables.fields(choice.group(1) + each + choice.group(3)));
            }
        }
        return words;
    }
}
