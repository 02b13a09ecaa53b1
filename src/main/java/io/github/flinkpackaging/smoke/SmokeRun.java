package io.github.flinkpackaging.smoke;

import io.github.flinkpackaging.smoke.fork.Trial;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What Flink made of a job in the forked JVM. */
public final class SmokeRun {
    public final List<Trial> trials;

    /** The JVM's exit status; null where it had to be killed. */
    public final @Nullable Integer status;

    /** The last lines that it printed. */
    public final List<String> output;

    public final Duration timeLimit;

    SmokeRun(List<Trial> trials, ProcessTree.Exit exit, Duration timeLimit) {
        this.trials = List.copyOf(trials);
        this.status = exit.status;
        this.output = exit.output;
        this.timeLimit = timeLimit;
    }
}
