package io.github.flinkpackaging.model;

/** A parameter or file that the check cannot work with. The message names it and is shown without a stack trace. */
public class InvalidInputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public InvalidInputException(String message) {
        super(Printable.of(message));
    }
}
