package io.github.flinkpackaging.read.deployment.image;

import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.deployment.shell.ShellToken;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One instruction of a Dockerfile. */
final class DockerInstruction {
    private static final Pattern JSON_STRING = Pattern.compile("\"((?:[^\"\\\\]++|\\\\.)*+)\"", Pattern.DOTALL);
    private static final Pattern DIRECTIVE = Pattern.compile("\\G[ \\t]*#[ \\t]*(\\w+)[ \\t]*=[ \\t]*(\\S+)[ \\t]*\\n");
    private static final Pattern OPTION = Pattern.compile("(?:\\s|\\\\\n)*+(?:--([\\w-]+)=?([^\\s\\\\]*))?");

    /** In capitals. */
    final String keyword;

    final SourceLocation location;

    /** Such as {@code from} for {@code --from=build}. Each may be given several times. */
    final List<Map.Entry<String, String>> options = new ArrayList<>();

    /** What follows the options. A line that goes on ends with a backslash, so that lines can be counted. */
    final String text;

    /** The bodies of its heredocs, by the word that ends each. */
    final Map<String, String> heredocs = new LinkedHashMap<>();

    private DockerInstruction(String whole, SourceLocation location) {
        String[] parts = whole.strip().split("(?=[\\s\\\\])", 2);
        this.keyword = parts[0].toUpperCase(Locale.ROOT);
        this.location = location;
        String rest = parts.length > 1 ? parts[1] : "";
        Matcher option = OPTION.matcher(rest);
        int start = 0;
        while (option.region(start, rest.length()).lookingAt() && option.group(1) != null) {
            options.add(Map.entry(option.group(1), option.group(2)));
            start = option.end();
        }
        this.text = rest.substring(start);
    }

    static List<DockerInstruction> allOf(String dockerfile, SourceLocation file) {
        String[] lines = Checkout.plain(dockerfile).split("\n", -1);
        String escape = directive("escape", dockerfile).equals("`") ? "`" : "\\";
        List<DockerInstruction> instructions = new ArrayList<>();
        int at = 0;
        while (at < lines.length) {
            if (saysNothing(lines[at])) {
                at++;
                continue;
            }
            int first = at;
            StringBuilder whole = new StringBuilder();
            boolean goesOn = true;
            while (goesOn && at < lines.length) {
                String line = saysNothing(lines[at]) ? escape : lines[at].stripTrailing();
                goesOn = line.endsWith(escape);
                whole.append(goesOn ? line.substring(0, line.length() - 1) + "\\\n" : line);
                at++;
            }
            DockerInstruction instruction = new DockerInstruction(whole.toString(), file.atLine(first + 1));
            at = instruction.readHeredocs(lines, at);
            instructions.add(instruction);
        }
        return instructions;
    }

    /** The value of a parser directive, such as {@code # escape=`}; empty where the file starts with no such line. */
    static String directive(String name, String dockerfile) {
        Matcher line = DIRECTIVE.matcher(Checkout.plain(dockerfile));
        while (line.find()) {
            if (line.group(1).equalsIgnoreCase(name)) {
                return line.group(2);
            }
        }
        return "";
    }

    private static boolean saysNothing(String line) {
        return line.isBlank() || line.stripLeading().startsWith("#");
    }

    private int readHeredocs(String[] lines, int start) {
        int at = start;
        if (keyword.matches("RUN|COPY|ADD") && text.contains("<<")) {
            for (ShellToken end : ShellToken.heredocEnds(ShellToken.of(text))) {
                StringBuilder body = new StringBuilder();
                for (; at < lines.length && !lines[at].strip().equals(end.unquoted()); at++) {
                    body.append(lines[at]).append('\n');
                }
                heredocs.put(end.unquoted(), body.toString());
                at++;
            }
        }
        return at;
    }

    @Nullable
    String option(String name) {
        for (Map.Entry<String, String> option : options) {
            if (option.getKey().equals(name)) {
                return option.getValue();
            }
        }
        return null;
    }

    /** The strings of the form {@code ["a", "b"]}; absent for the other form. */
    @Nullable
    List<String> array() {
        String joined = text.replace("\\\n", "").strip();
        if (!joined.matches("(?s)\\[\\s*(?:\".*\"\\s*)?]")) {
            return null;
        }
        List<String> strings = new ArrayList<>();
        Matcher string = JSON_STRING.matcher(joined);
        while (string.find()) {
            strings.add(string.group(1).replace("\\\"", "\"").replace("\\\\", "\\"));
        }
        return strings;
    }

    /** The words as they are written, with their quotes. Docker knows none of the shell's operators. */
    List<String> words() {
        return ShellToken.words(text.replace("\\\n", ""));
    }

    /** The command, as the program to run and its arguments. */
    List<String> command(List<String> shell) {
        List<String> array = array();
        if (array != null) {
            return array;
        }
        List<String> words = new ArrayList<>(shell);
        words.add(script());
        return words;
    }

    private String script() {
        String body = heredocs.size() == 1 && text.strip().matches("<<-?\\S+")
                ? heredocs.values().iterator().next()
                : null;
        if (body != null) {
            // A heredoc that names an interpreter is given to it.
            return body.matches("(?s)#![^\n]*(?:python|perl|ruby|node).*")
                    ? "python <<'EOF'\n" + body + "EOF\n"
                    : "\n" + body;
        }
        StringBuilder script = new StringBuilder(text).append('\n');
        heredocs.forEach((end, lines) -> script.append(lines).append(end).append('\n'));
        return script.toString();
    }
}
