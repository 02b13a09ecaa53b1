package io.github.flinkpackaging.model;

/** One call on the way from the job to a break. */
public final class CallStep {
    /** Such as {@code Job.main}; empty where the need is an option and no call. */
    public final String method;

    public final SourceLocation place;

    public CallStep(String method, SourceLocation place) {
        this.method = method;
        this.place = place;
    }

    @Override
    public String toString() {
        return method + " (" + place + ")";
    }
}
