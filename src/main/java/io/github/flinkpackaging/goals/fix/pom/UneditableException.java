package io.github.flinkpackaging.goals.fix.pom;

/** An edit cannot be made. The message is the reason, as a phrase in lower case. */
public final class UneditableException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public UneditableException(String reason) {
        super(reason);
    }
}
