package io.github.flinkpackaging.snapshot;

import io.github.flinkpackaging.probe.Trial;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What Flink itself made of a job, in a JVM of its own. */
public final class SmokeRun {
    public final List<Trial> trials;

    /** The JVM's exit status; null where it had to be killed. */
    public final @Nullable Integer status;

    /** The last lines that it printed. */
    public final List<String> output;

    public final Duration timeLimit;

    /** What the cluster has and that JVM did not, since no file of it was at hand. */
    public final List<String> absentJars;

    public final boolean hadPlugins;

    public SmokeRun(
            List<Trial> trials,
            @Nullable Integer status,
            List<String> output,
            Duration timeLimit,
            Collection<String> absentJars,
            boolean hadPlugins) {
        this.trials = List.copyOf(trials);
        this.status = status;
        this.output = List.copyOf(output);
        this.timeLimit = timeLimit;
        this.absentJars = List.copyOf(absentJars);
        this.hadPlugins = hadPlugins;
    }
}
