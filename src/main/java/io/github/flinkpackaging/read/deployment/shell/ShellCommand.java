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

        /** Its words are the variable, {@code in} and the values. */
        FOR,
        /** An {@code if}, a {@code while}, a {@code case} or a function: it is not known which of its parts run. */
        CONDITIONAL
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

    /** The file that its input comes from. */
    public @Nullable String inputFile;

    /** The lines of its heredoc, with {@code $$} for a dollar sign that starts no variable. */
    public @Nullable String input;

    ShellCommand(Kind kind, int line) {
        this.kind = kind;
        this.line = line;
    }
}
