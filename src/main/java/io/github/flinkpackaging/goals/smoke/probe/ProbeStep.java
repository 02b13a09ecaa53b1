package io.github.flinkpackaging.goals.smoke.probe;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** One thing that Flink was asked, and what came of it. */
public final class ProbeStep implements Serializable {
    private static final long serialVersionUID = 1L;
    private static final int MAX_CAUSES = 20;
    private static final int MAX_MESSAGE = 4000;

    public enum Kind {
        /** Flink's start, and the loading of the jar. */
        START,
        FACTORY,
        SCRIPT,
        MAIN,
        /** A main whose operators could not be serialized and read back. */
        READ_BACK,
        /** A main whose job failed on the MiniCluster. */
        RUN
    }

    public enum End {
        /** Begun, and not ended. The last step stays so when the JVM dies. */
        UNFINISHED,
        PASSED,
        FAILED,
        /** Statements were left out, as they would be executed or need what only the cluster has. */
        PARTLY_PLANNED,
        RETURNED_WITHOUT_JOB,
        /** The JVM was told to exit after its jobs had run, so its status decides. */
        EXITED_AFTER_JOB,
        /** The time to run was up, and nothing had failed. */
        STILL_RUNNING,
        TIMED_OUT
    }

    public final Kind kind;

    /** The identifier, the script or the main class. */
    public final String subject;

    public final End end;

    /** In a script, the line of the statement that failed or the lines of those that were left out. */
    public final List<Integer> lines;

    /** What was thrown, each as its class and message, ending with the root cause. */
    public final List<String> causes;

    /** Where it failed, hung or submitted its job, innermost first. */
    public final List<StackTraceElement> stack;

    ProbeStep(Kind kind, String subject) {
        this(kind, subject, End.UNFINISHED, List.of(), List.of(), List.of());
    }

    private ProbeStep(
            Kind kind,
            String subject,
            End end,
            List<Integer> lines,
            List<String> causes,
            List<StackTraceElement> stack) {
        this.kind = kind;
        this.subject = subject;
        this.end = end;
        this.lines = List.copyOf(lines);
        this.causes = List.copyOf(causes);
        this.stack = List.copyOf(stack);
    }

    public ProbeStep ended(End how) {
        return new ProbeStep(kind, subject, how, lines, causes, stack);
    }

    ProbeStep as(Kind other) {
        return new ProbeStep(other, subject, end, lines, causes, stack);
    }

    ProbeStep at(List<Integer> scriptLines) {
        return new ProbeStep(kind, subject, end, scriptLines, causes, stack);
    }

    ProbeStep in(Thread thread) {
        return new ProbeStep(kind, subject, end, lines, causes, List.of(thread.getStackTrace()));
    }

    ProbeStep failed(Throwable failure) {
        List<String> texts = new ArrayList<>();
        List<StackTraceElement> frames = new ArrayList<>();
        for (Throwable cause = failure; cause != null && texts.size() < MAX_CAUSES; cause = cause.getCause()) {
            // What comes from a task stands for an exception, which its message names.
            String text = cause.toString().replace("org.apache.flink.util.SerializedThrowable: ", "");
            // Half a word may be half a secret, which could not be recognised.
            texts.add(text.length() <= MAX_MESSAGE ? text : text.substring(0, text.lastIndexOf(' ', MAX_MESSAGE) + 1));
            frames.addAll(0, List.of(cause.getStackTrace()));
        }
        return new ProbeStep(kind, subject, End.FAILED, lines, texts, frames);
    }
}
