package io.github.flinkpackaging.goals.smoke.probe;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.goals.smoke.probe.ProbeStep.End;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The main class of the forked JVM, which decides when that ends. It holds no reference to Flink, so that it can report a lib/ that is broken. */
public final class ProbeMain {
    private static @Nullable ProbeMain probe;

    final ProbePlan plan;
    private final ProbeLog log;
    private final Thread main = Thread.currentThread();
    private final AtomicBoolean isRunning = new AtomicBoolean();
    private volatile boolean hasSubmitted;

    private ProbeMain(ProbePlan plan, ProbeLog log) {
        this.plan = plan;
        this.log = log;
    }

    /** Takes the file of the plan and that of the log. */
    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        try (ObjectInputStream in = new ObjectInputStream(Files.newInputStream(Path.of(arguments[0])))) {
            probe = new ProbeMain((ProbePlan) in.readObject(), new ProbeLog(Path.of(arguments[1])));
        }
        probe.run();
    }

    static ProbeMain probe() {
        return requireNonNull(probe);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It ends the JVM.
    private void run() {
        Runtime.getRuntime().addShutdownHook(new Thread(this::noteExit));
        ProcessHandle build = ProcessHandle.current().parent().orElseThrow();
        build.onExit().thenRun(() -> stop(step -> step));
        after(plan.timeLimit, () -> {
            if (!isRunning.get()) {
                stop(step -> step.in(main).ended(End.TIMED_OUT));
            }
        });
        try {
            new ProbeRunner(plan, log).run();
        } catch (Throwable failure) {
            stop(step -> step.failed(failure));
        }
        stop(step -> step.ended(hasSubmitted ? End.PASSED : End.RETURNED_WITHOUT_JOB));
    }

    /** A job that is only planned ends here, also if it catches everything. */
    void submitted() {
        hasSubmitted = true;
        if (!plan.runsJob()) {
            stop(step -> step.in(Thread.currentThread()).ended(End.PASSED));
        }
    }

    /** The time to run starts with the first task, so that a slow start cannot use it up. */
    void taskStarted() {
        if (isRunning.compareAndSet(false, true)) {
            after(plan.runTime, () -> stop(step -> step.in(main).ended(End.STILL_RUNNING)));
        }
    }

    void failed(ProbeStep.Kind kind, Throwable failure) {
        stop(step -> step.as(kind).failed(failure));
    }

    private static void after(Duration delay, Runnable action) {
        CompletableFuture.delayedExecutor(delay.toMillis(), TimeUnit.MILLISECONDS, Runnable::run)
                .execute(action);
    }

    /** Ends the current step, if it is unfinished, and then the JVM, whatever threads and hooks the job has. */
    private void stop(UnaryOperator<ProbeStep> ending) {
        synchronized (log) {
            try {
                if (log.current().end == End.UNFINISHED) {
                    log.write(ending.apply(log.current()));
                }
                killChildren();
            } finally {
                Runtime.getRuntime().halt(0);
            }
        }
    }

    /** A job that exits once all that it has submitted is done has run to its end. */
    private void noteExit() {
        if (log.current().end == End.UNFINISHED) {
            boolean isDone = isRunning.get() && LocalRun.isIdle();
            log.write(log.current().in(main).ended(isDone ? End.EXITED_AFTER_JOB : End.UNFINISHED));
        }
        killChildren();
    }

    private static void killChildren() {
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        MarkedProcesses.kill(requireNonNull(System.getenv(MarkedProcesses.VARIABLE)));
    }
}
