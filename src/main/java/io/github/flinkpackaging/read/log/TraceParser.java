package io.github.flinkpackaging.read.log;

import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.StackTrace;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the stack traces among the lines of a log. */
final class TraceParser {
    private static final int MOST_CAUSES = 50;
    private static final int MOST_FRAMES = 40;
    private static final int LONGEST_MESSAGE = 4000;
    private static final String CAUSED_BY = "Caused by: ";

    /** What Compose, kubectl and a container runtime put before each line. */
    private static final Pattern PREFIX = Pattern.compile(
            "(?:[\\w.-]{1,100}+ ++\\| ?|\\[pod/[^\\]]{1,300}+\\] )?(?:\\d{4}-[\\d-]{5}T[\\d:.+-]{8,30}+Z? (?:std(?:out|err) [FP] )?)?");

    private static final Pattern EXCEPTION = Pattern.compile(
            "(?<![\\w.$/-])(?:[a-z]\\w*+\\.)++[A-Z][\\w$]{0,200}?(?:Exception|Error|Throwable)[\\w$]*+(?::|$)");
    private static final Pattern LEVEL =
            Pattern.compile("\\d:\\d\\d\\b.{0,100}?\\b(TRACE|DEBUG|INFO|WARN|ERROR|FATAL)\\b");
    /** Flink logs the failure of a task, a job or an application as INFO or WARN. */
    private static final Pattern FAILURE = Pattern.compile(
            "FAIL(?:ED|ING)|(?:Job|Application)\\b.{0,100} failed|Could not execute|Shutting .{0,100} down|Exception in thread");

    private static final Pattern FRAME = Pattern.compile(
            "(?:[^\\s/(]*+/)*([\\w$.]+)\\.([\\w$<>]+)\\([^:)]*+:?(\\d{0,6})\\d*+\\)(?: ~?\\[([^:\\]]++))?");

    /** Takes each trace as it ends. */
    interface Listener {
        /** The trace is made only when it is asked for, since most are repeats. */
        void found(String rootCause, boolean isFatal, Supplier<StackTrace> trace);
    }

    private final SourceLocation file;
    private final Listener listener;
    private final List<Cause> causes = new ArrayList<>();

    /** The line before the trace, which says how it was logged. */
    private String announcement = "";

    private boolean isInSuppressed;

    TraceParser(SourceLocation file, Listener listener) {
        this.file = file;
        this.listener = listener;
    }

    static boolean mayStartTrace(String line) {
        return line.contains("Exception") || line.contains("Error") || line.contains(CAUSED_BY);
    }

    /** The level of a line that a logger has begun; empty for any other. */
    static String levelOf(String line) {
        Matcher level = LEVEL.matcher(line).region(0, Math.min(line.length(), 200));
        return level.find() ? level.group(1) : "";
    }

    boolean isInTrace() {
        return !causes.isEmpty();
    }

    /** Tells whether the line is part of a trace. */
    boolean accept(String line, int number) {
        int frame = isInTrace() ? startOfFrame(line) : -1;
        if (frame >= 0) {
            if (!isInSuppressed && last().frames.size() < MOST_FRAMES) {
                last().frames.add(line.substring(frame, Math.min(line.length(), frame + 500)));
            }
            return true;
        }
        if (isInTrace() || mayStartTrace(line)) {
            Matcher prefix = PREFIX.matcher(line);
            read(prefix.lookingAt() ? line.substring(prefix.end()) : line, number);
        }
        announcement = isInTrace() || line.isEmpty() ? announcement : line;
        return isInTrace();
    }

    private void read(String text, int number) {
        String trimmed = text.strip();
        if (trimmed.startsWith(CAUSED_BY)) {
            // The causes of a suppressed exception are indented with it.
            isInSuppressed &= !text.startsWith(CAUSED_BY);
            if (!isInSuppressed) {
                add(trimmed.substring(CAUSED_BY.length()), number);
            }
        } else if (isInTrace() && (trimmed.startsWith("Suppressed: ") || trimmed.startsWith("... "))) {
            isInSuppressed |= trimmed.startsWith("S");
        } else {
            readOther(trimmed, number);
        }
    }

    /** A line that the logger begins ends a trace. Any other goes on with a message, or starts the next trace. */
    private void readOther(String text, int number) {
        boolean isLogged = !levelOf(text).isEmpty();
        Matcher exception = EXCEPTION.matcher(text).region(0, Math.min(text.length(), LONGEST_MESSAGE));
        boolean hasException = mayStartTrace(text) && exception.find();
        if (isInTrace() && (isLogged || (hasException && !last().frames.isEmpty() && !isInSuppressed))) {
            finish();
        }
        if (isLogged || (hasException && exception.start() > 0 && !isInTrace())) {
            announcement = text;
        }
        if (hasException && !isInSuppressed) {
            add(text.substring(exception.start()), number);
        } else if (isInTrace() && last().frames.isEmpty() && last().text.length() < LONGEST_MESSAGE) {
            last().text.append('\n').append(cut(text));
        } else if (isInTrace() && !text.isEmpty() && !isInSuppressed) {
            finish();
        }
    }

    private void add(String text, int number) {
        if (causes.size() == MOST_CAUSES) {
            causes.remove(1);
        }
        causes.add(new Cause(cut(text), number));
    }

    /** Half a word may be half a secret, which could not be recognised. */
    private static String cut(String text) {
        return text.length() <= LONGEST_MESSAGE ? text : text.substring(0, text.lastIndexOf(' ', LONGEST_MESSAGE) + 1);
    }

    /** Ends the trace, if there is one. Flink looks for Hadoop at each start, and says so where there is none. */
    void finish() {
        String level = levelOf(announcement);
        boolean isFatal = !level.matches("TRACE|DEBUG|INFO|WARN")
                || FAILURE.matcher(announcement).find();
        boolean isHarmless =
                !isFatal && (level.matches("TRACE|DEBUG") || (level.equals("INFO") && announcement.contains("Hadoop")));
        if (isInTrace() && !isHarmless) {
            listener.found(last().text.toString(), isFatal, this::trace);
        }
        causes.clear();
        announcement = "";
        isInSuppressed = false;
    }

    private StackTrace trace() {
        List<StackTrace.Thrown> thrown = new ArrayList<>();
        for (Cause cause : causes) {
            List<StackTrace.Frame> frames = new ArrayList<>();
            for (String text : cause.frames) {
                Matcher frame = FRAME.matcher(text);
                if (frame.lookingAt()) {
                    String jar = Objects.toString(frame.group(4), "");
                    int line = frame.group(3).isEmpty() ? 0 : Integer.parseInt(frame.group(3));
                    frames.add(new StackTrace.Frame(
                            Names.internal(frame.group(1)), frame.group(2), line, jar.endsWith(".jar") ? jar : ""));
                }
            }
            thrown.add(new StackTrace.Thrown(cause.text.toString().strip(), file.atLine(cause.line), frames));
        }
        return new StackTrace(thrown);
    }

    /** Where the method's name starts in a line such as "at a.B.c(B.java:1)"; negative for any other line. */
    private static int startOfFrame(String line) {
        int at = line.indexOf("at ");
        if (at < 0
                || (at > 0
                        && !Character.isWhitespace(line.charAt(at - 1))
                        && !Character.isSpaceChar(line.charAt(at - 1)))) {
            return -1;
        }
        int bracket = line.indexOf('(', at);
        int blank = line.indexOf(' ', at + 3);
        return bracket > 0 && (blank < 0 || blank > bracket) && line.lastIndexOf(": ", at) < 0 ? at + 3 : -1;
    }

    private Cause last() {
        return causes.get(causes.size() - 1);
    }

    private static final class Cause {
        final StringBuilder text;
        final int line;
        final List<String> frames = new ArrayList<>();

        Cause(String text, int line) {
            this.text = new StringBuilder(text);
            this.line = line;
        }
    }
}
