package io.github.flinkpackaging.goals.smoke;

import io.github.flinkpackaging.goals.smoke.probe.MarkedProcesses;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.InterruptedIOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Runs a process for a limited time, keeps only the end of its output, and leaves none of its children behind. */
final class ProcessTree {
    private static final int KEPT_CHARACTERS = 8192;
    private static final int POLL_MILLIS = 100;
    private static final int MOMENT_MILLIS = 2000;

    /** Where it exists, the process gets a group of its own, which also holds the children that lost their parent. */
    private static final Path SETSID = Path.of("/usr/bin/setsid");

    private final Process process;
    private final boolean leadsGroup = Files.isExecutable(SETSID);
    private final Set<ProcessHandle> descendants = ConcurrentHashMap.newKeySet();
    private final String mark = UUID.randomUUID().toString();
    private final StringBuilder tail = new StringBuilder();

    private ProcessTree(ProcessBuilder builder) throws IOException {
        if (leadsGroup) {
            builder.command().add(0, SETSID.toString());
        }
        builder.environment().put(MarkedProcesses.VARIABLE, mark);
        process = builder.redirectErrorStream(true).start();
    }

    static Exit run(ProcessBuilder builder, Duration limit) throws IOException {
        ProcessTree tree = new ProcessTree(builder);
        Thread caller = Thread.currentThread();
        Thread killer = new Thread(() -> tree.killAndAwait(caller));
        Runtime.getRuntime().addShutdownHook(killer);
        try {
            return tree.await(limit);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("it was interrupted");
        } finally {
            removeHook(killer);
        }
    }

    private static void removeHook(Thread hook) throws InterruptedIOException {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            throw new InterruptedIOException("it was interrupted");
        }
    }

    /** On Ctrl-C, gives the caller a moment to remove the process's files. */
    private void killAndAwait(Thread caller) {
        kill();
        try {
            caller.join(MOMENT_MILLIS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private Exit await(Duration limit) throws IOException, InterruptedException {
        Thread reader = new Thread(this::readOutput);
        reader.setDaemon(true);
        reader.start();
        long deadline = System.nanoTime() + limit.toNanos();
        Integer status;
        try {
            process.getOutputStream().close();
            while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS) && System.nanoTime() - deadline < 0) {
                descendants.removeIf(child -> !child.isAlive());
                process.descendants().forEach(descendants::add);
            }
            status = process.isAlive() ? null : process.exitValue();
        } finally {
            kill();
        }
        process.waitFor();
        reader.join(MOMENT_MILLIS);
        synchronized (tail) {
            // A line without its start may hold a secret without its key.
            int cutLines = tail.length() == KEPT_CHARACTERS ? 1 : 0;
            return new Exit(
                    status,
                    tail.toString()
                            .lines()
                            .skip(cutLines)
                            .filter(line -> !line.isBlank())
                            .collect(Collectors.toList()));
        }
    }

    private void readOutput() {
        char[] buffer = new char[KEPT_CHARACTERS];
        try (Reader in = new InputStreamReader(process.getInputStream(), Charset.defaultCharset())) {
            for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
                synchronized (tail) {
                    tail.append(buffer, 0, read).delete(0, Math.max(0, tail.length() - KEPT_CHARACTERS));
                }
            }
        } catch (IOException closedByTheKill) {
            // What was read so far stands.
        }
    }

    private void kill() {
        // The handle's kill leaves the output open for the reader, which that of the process would close.
        process.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        MarkedProcesses.kill(mark);
        if (leadsGroup) {
            try {
                new ProcessBuilder("/bin/sh", "-c", "kill -s KILL -- -" + process.pid())
                        .redirectError(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .onExit()
                        .join();
            } catch (IOException noShell) {
                // The descendants that were seen are dead already.
            }
        }
    }

    /** How a process ended. */
    static final class Exit {
        /** Null where it was stopped at the limit. */
        final @Nullable Integer status;

        /** The last lines that it printed. */
        final List<String> output;

        private Exit(@Nullable Integer status, List<String> output) {
            this.status = status;
            this.output = output;
        }
    }
}
