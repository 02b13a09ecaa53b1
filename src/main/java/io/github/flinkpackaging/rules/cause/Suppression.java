package io.github.flinkpackaging.rules.cause;

import io.github.flinkpackaging.model.Printable;

/** A symptom or a suspected cause that is not reported, and why. */
public final class Suppression {
    public final SuppressionReason reason;
    public final String subject;

    public Suppression(SuppressionReason reason, String subject) {
        this.reason = reason;
        this.subject = subject;
    }

    @Override
    public String toString() {
        return Printable.of(subject + ": " + reason.because);
    }
}
