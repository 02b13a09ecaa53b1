package io.github.flinkpackaging.read.deployment.shell;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One command of a shell script, simple or compound, with its words as they are written. */
public final class ShellCommand {
    public enum Kind {
        SIMPLE,
        /** Its parts, one after another. */
        GROUP,
        SUBSHELL,
        /** A condition, a body and perhaps another body. */
        IF,
        /** Its words are the variable, {@code in} and the values. */
        FOR,
        /** A {@code while} or a {@code case}, of which it is not known what runs. */
        UNDECIDED,
        FUNCTION
    }

    public final Kind kind;

    /** From 0. */
    public final int line;

    public final List<String> words = new ArrayList<>();
    public final List<ShellCommand> parts = new ArrayList<>();

    /** The operator before it, such as {@code &&}. */
    public String joiner = ";";

    /** The file that its output goes to. */
    public @Nullable String output;

    public boolean appends;

    /** The lines of its heredoc, with {@code $$} for a dollar sign that starts no variable. */
    public @Nullable String input;

    ShellCommand(Kind kind, int line) {
        this.kind = kind;
        this.line = line;
    }
}
