package io.github.flinkpackaging.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What was thrown, as a log or the smoke test shows it. Its text is raw, and may hold secrets. */
public final class StackTrace {
    /** From the outermost to the root cause; never empty. */
    public final List<Thrown> causes;

    public StackTrace(List<Thrown> causes) {
        this.causes = List.copyOf(causes);
    }

    public static StackTrace ofLine(String text, @Nullable SourceLocation location) {
        return new StackTrace(List.of(new Thrown(text, location, List.of())));
    }

    public Thrown root() {
        return causes.get(causes.size() - 1);
    }

    /** Innermost first: those of the root cause, and then those of what wrapped it. */
    public List<Frame> frames() {
        List<Frame> frames = new ArrayList<>();
        causes.forEach(cause -> frames.addAll(0, cause.frames));
        return frames;
    }

    /** One exception. */
    public static final class Thrown {
        /** Its class and its message, which may have several lines. */
        public final String text;

        public final @Nullable SourceLocation location;
        public final List<Frame> frames;

        public Thrown(String text, @Nullable SourceLocation location, List<Frame> frames) {
            this.text = text;
            this.location = location;
            this.frames = List.copyOf(frames);
        }

        public String firstLine() {
            return text.lines().findFirst().orElse("");
        }
    }

    public static final class Frame {
        /** An internal name. */
        public final String className;

        public final String method;

        /** 0 where it is not told. */
        public final int line;

        /** The name of the class's jar, where Log4j has added it; otherwise empty. */
        public final String jar;

        public Frame(String className, String method, int line, String jar) {
            this.className = className;
            this.method = method;
            this.line = line;
            this.jar = jar;
        }
    }
}
