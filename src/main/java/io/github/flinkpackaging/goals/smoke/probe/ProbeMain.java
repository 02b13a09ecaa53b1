package io.github.flinkpackaging.goals.smoke.probe;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.goals.smoke.probe.ProbeStep.End;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The main class of the forked JVM. It holds no reference to Flink, so that it can report a lib/ that is broken. */
public final class ProbeMain {
    private static @Nullable ProbeLog log;

    private ProbeMain() {}

    /** Takes the file of the agenda and that of the journal. */
    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        ProbePlan plan;
        try (ObjectInputStream in = new ObjectInputStream(Files.newInputStream(Path.of(arguments[0])))) {
            plan = (ProbePlan) in.readObject();
        }
        ProbeLog opened = new ProbeLog(Path.of(arguments[1]));
        log = opened;
        Thread main = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> noteExit(opened, main)));
        stopAtTimeLimit(plan.timeLimit, main);
        try {
            new ProbeRunner(plan, opened).run();
        } catch (Throwable failure) {
            stop(step -> step.failed(failure));
        }
        stop(step -> step);
    }

    /** Called where Flink is about to run or submit a job. */
    public static void stopAtSubmission() {
        stop(step -> step.in(Thread.currentThread()).ended(End.PASSED));
    }

    /** Ends the current trial, if it is unfinished, and then the JVM, whatever threads and hooks the job has. */
    static void stop(UnaryOperator<ProbeStep> ending) {
        ProbeLog opened = requireNonNull(log);
        synchronized (opened) {
            try {
                if (opened.current().end == End.UNFINISHED) {
                    opened.write(ending.apply(opened.current()));
                }
                killChildren();
            } finally {
                Runtime.getRuntime().halt(0);
            }
        }
    }

    /** The limit also ends a JVM whose build was killed. */
    @SuppressWarnings("FutureReturnValueIgnored") // It ends the JVM.
    private static void stopAtTimeLimit(Duration limit, Thread main) {
        ProcessHandle build = ProcessHandle.current().parent().orElseThrow();
        build.onExit()
                .completeOnTimeout(build, limit.toMillis(), TimeUnit.MILLISECONDS)
                .thenRun(() -> stop(step -> step.in(main).ended(End.TIMED_OUT)));
    }

    private static void noteExit(ProbeLog opened, Thread main) {
        if (opened.current().end == End.UNFINISHED) {
            opened.write(opened.current().in(main));
        }
        killChildren();
    }

    private static void killChildren() {
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        MarkedProcesses.kill(requireNonNull(System.getenv(MarkedProcesses.VARIABLE)));
    }
}
