package io.github.flinkpackaging.goals.smoke.probe;

import org.jspecify.annotations.Nullable;

/** What Flink's patched classes call, each with its own first argument. */
public final class FlinkHooks {
    private FlinkHooks() {}

    /** This also catches a job that makes a local or remote environment of its own. */
    public static void picksExecutor(Object configuration) {
        SmokeExecutor.select(configuration);
    }

    public static void runsJob(Object job) {
        ProbeMain.probe().submitted();
    }

    public static void startsTask(Object task) {
        ProbeMain.probe().taskStarted();
    }

    public static void failsJob(@Nullable Object cause) {
        if (cause != null) {
            ProbeMain.probe().failed(ProbeStep.Kind.RUN, (Throwable) cause);
        }
    }
}
