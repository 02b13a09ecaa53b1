package io.github.flinkpackaging.read.log;

import io.github.flinkpackaging.flink.ObservedFailure;

/** A failure of a log, once for all its repeats. */
public final class LoggedFailure {
    /** As it was first logged. */
    public final ObservedFailure failure;

    public final int count;

    /** False where it was only ever logged as a warning or as info, and failed no task. */
    public final boolean isFatal;

    LoggedFailure(ObservedFailure failure, int count, boolean isFatal) {
        this.failure = failure;
        this.count = count;
        this.isFatal = isFatal;
    }
}
