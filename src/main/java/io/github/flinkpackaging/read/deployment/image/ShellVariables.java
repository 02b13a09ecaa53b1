package io.github.flinkpackaging.read.deployment.image;

import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.deployment.shell.VariableExpansion;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The variables of one shell. Those that it exports are the container's, which the programs that it starts see. */
final class ShellVariables {
    private static final Pattern ASSIGNMENT = Pattern.compile("(\\w+)(\\+?)=(.*)", Pattern.DOTALL);

    /** Bash's braces, as in <code>flink-{csv,json}.jar</code>, which another shell leaves as they are. */
    private static final Pattern BRACES = Pattern.compile("(?<!\\$)\\{[\\w./*-]*+,[\\w./*,-]*+}");

    private static final int POSITIONS = 9;

    private final Container container;
    private final VariableExpansion values;

    /** Those that were set by a command which may not run. */
    private final Set<String> uncertain = new HashSet<>();

    ShellVariables(Container container, VariableExpansion inherited) {
        this.container = container;
        this.values = inherited.copy();
    }

    static boolean isAssignment(String word) {
        return ASSIGNMENT.matcher(word).matches();
    }

    /** For a subshell, whose changes are lost when it ends. */
    ShellVariables copy() {
        return new ShellVariables(container, values);
    }

    /** Null makes them unknown. */
    void setArguments(@Nullable List<String> arguments) {
        set("@", arguments == null ? VariableExpansion.UNKNOWN : String.join(" ", arguments));
        set("*", values.word("$@"));
        for (int i = 0; i < POSITIONS; i++) {
            String given = arguments != null && i < arguments.size() ? arguments.get(i) : "";
            set(Integer.toString(i + 1), arguments == null ? VariableExpansion.UNKNOWN : given);
        }
    }

    void set(String name, String value) {
        values.set(name, value);
        if (container.files.isInDoubt()) {
            uncertain.add(name);
        }
    }

    /** Takes {@code NAME=value}, or a name alone. An array, and what is appended to one, is unknown. */
    void assign(String word, boolean exports, SourceLocation location) {
        Matcher assignment = ASSIGNMENT.matcher(word);
        String name = assignment.matches() ? assignment.group(1) : word;
        if (assignment.matches()) {
            boolean isPlain =
                    assignment.group(2).isEmpty() && !assignment.group(3).startsWith("(");
            set(name, isPlain ? word(assignment.group(3)) : VariableExpansion.UNKNOWN);
        }
        if (exports || container.variables.get(name) != null) {
            container.setEnvironment(
                    name,
                    new Located<>(
                            container.files.isInDoubt() ? VariableExpansion.UNKNOWN : values.word("$" + name),
                            location));
        }
    }

    /** After the commands that may not run. */
    void forgetUncertain() {
        uncertain.forEach(name -> values.set(name, VariableExpansion.UNKNOWN));
    }

    String word(String written) {
        return String.join(" ", expand(List.of(written)));
    }

    String fill(String heredoc) {
        return values.fill(heredoc);
    }

    List<String> expand(List<String> written) {
        values.set("PWD", container.workFolder.isEmpty() ? "/" : container.workFolder);
        List<String> words = new ArrayList<>();
        for (String word : written) {
            String plain = word.startsWith("'")
                    ? word
                    : BRACES.matcher(word).replaceAll(Matcher.quoteReplacement(VariableExpansion.UNKNOWN));
            words.addAll(values.fields(plain.replaceFirst("^~(?=/|$)", "\\$HOME")));
        }
        return words;
    }
}
