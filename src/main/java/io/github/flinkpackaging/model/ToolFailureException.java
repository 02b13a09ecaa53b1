package io.github.flinkpackaging.model;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;

/** A run that gave no verdict, through no fault of its input. The message is shown without a stack trace. */
public final class ToolFailureException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public ToolFailureException(String message, Throwable cause) {
        super(Printable.of(message), cause);
    }

    /** Words a failure that nothing expected. */
    public static ToolFailureException of(Throwable failure) {
        if (failure instanceof ToolFailureException) {
            return (ToolFailureException) failure;
        }
        if (failure instanceof OutOfMemoryError) {
            long mebibytes = Runtime.getRuntime().maxMemory() >> 20;
            return new ToolFailureException(
                    "flink-packaging ran out of memory in a heap of " + mebibytes
                            + " MiB, so there is no verdict. Give Java more with -Xmx.",
                    failure);
        }
        if (failure instanceof IOException) {
            return new ToolFailureException("flink-packaging failed: " + causeOf((IOException) failure) + ".", failure);
        }
        StackTraceElement[] trace = failure.getStackTrace();
        String location = trace.length == 0 ? "" : " in " + trace[0];
        return new ToolFailureException(
                "flink-packaging failed, so there is no verdict: " + failure + location + ".", failure);
    }

    /** The JDK tells some causes only by the exception's class, with just the path for a message. */
    public static String causeOf(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return failure.getMessage() + ": Permission denied";
        }
        if (failure instanceof NoSuchFileException) {
            return failure.getMessage() + ": No such file or directory";
        }
        return String.valueOf(failure.getMessage());
    }
}
