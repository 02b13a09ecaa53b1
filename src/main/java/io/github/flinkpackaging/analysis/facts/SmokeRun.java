package io.github.flinkpackaging.analysis.facts;

import io.github.flinkpackaging.goals.smoke.probe.ProbeStep;
import io.github.flinkpackaging.model.Secrets;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What Flink itself made of a job, in a JVM of its own. */
public final class SmokeRun {
    public final List<ProbeStep> trials;

    /** The JVM's exit status; null where it had to be killed. */
    public final @Nullable Integer status;

    /** The last lines that it printed. */
    public final List<String> output;

    public final Duration timeLimit;

    /** What the cluster has and that JVM did not, since no file of it was at hand. */
    public final List<String> absentJars;

    public final boolean hadPlugins;

    /** Whether main may go on to submit another job after the one at which it was stopped. */
    public final boolean maySubmitMore;

    /** What the JVM was given, and must not be quoted from its errors and output. */
    public final Secrets secrets;

    public SmokeRun(
            List<ProbeStep> trials,
            @Nullable Integer status,
            List<String> output,
            Duration timeLimit,
            Collection<String> absentJars,
            boolean hadPlugins,
            boolean maySubmitMore,
            Secrets secrets) {
        this.trials = List.copyOf(trials);
        this.status = status;
        this.output = List.copyOf(output);
        this.timeLimit = timeLimit;
        this.absentJars = List.copyOf(absentJars);
        this.hadPlugins = hadPlugins;
        this.maySubmitMore = maySubmitMore;
        this.secrets = secrets;
    }
}
