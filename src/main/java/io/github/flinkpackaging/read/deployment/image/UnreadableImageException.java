package io.github.flinkpackaging.read.deployment.image;

import io.github.flinkpackaging.model.InvalidInputException;

/** An image that the user names cannot be read. Unlike a file that was only found, this fails the check. */
public final class UnreadableImageException extends InvalidInputException {
    private static final long serialVersionUID = 1L;

    UnreadableImageException(String message) {
        super(message);
    }
}
