package io.github.flinkpackaging.model;

/** One call on the way from the job to a break. */
public final class CallStep {
    /** Such as {@code Job.main}; empty where the need is an option and no call. */
    public final String method;

    public final SourceLocation location;

    public CallStep(String method, SourceLocation location) {
        this.method = method;
        this.location = location;
    }

    @Override
    public String toString() {
        return method + " (" + location + ")";
    }
}
