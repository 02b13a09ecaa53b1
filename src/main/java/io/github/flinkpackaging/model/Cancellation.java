package io.github.flinkpackaging.model;

import java.util.concurrent.CancellationException;

/** Lets the service's time limit end a check. Each step that can take long asks here. */
public final class Cancellation {
    private Cancellation() {}

    public static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The check was interrupted.");
        }
    }
}
