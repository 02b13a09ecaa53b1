package io.github.flinkpackaging.read.bytecode;

import org.jspecify.annotations.Nullable;

/** A class file that cannot be parsed, or code that cannot be followed. */
public final class MalformedClassException extends Exception {
    private static final long serialVersionUID = 1L;

    MalformedClassException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
