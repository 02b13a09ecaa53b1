import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.function.Supplier;

/**
 * Times diagnose on made-up logs of 1 GB; docs/performance.md has the method. From the project's root:
 * {@code java benchmark/LogBenchmark.java CLI_JAR}.
 */
public final class LogBenchmark {
    private static final long BYTES = 1_000_000_000L;
    private static final int ROUNDS = 3;
    private static final String FAULT = "org.acme.codec.Missing";
    private static final Random RANDOM = new Random(1);

    public static void main(String[] args) throws Exception {
        System.out.println("| Log | Time | Speed |");
        System.out.println("|---|--:|--:|");
        measure(
                args[0],
                "Plain, a trace every 1,000 lines",
                () -> RANDOM.nextInt(1000) == 0 ? trace(timeout()) : line());
        measure(args[0], "A restart loop: nothing but traces", () -> trace(timeout()));
        measure(
                args[0],
                "A JSON layout, a trace every 1,000 lines",
                () -> json(RANDOM.nextInt(1000) == 0 ? trace(timeout()) : line()));
    }

    private static void measure(String jar, String name, Supplier<String> entries) throws Exception {
        Path log = Files.createTempFile("benchmark", ".log");
        try {
            write(log, entries);
            List<Double> times = new ArrayList<>();
            for (int round = 0; round < ROUNDS; round++) {
                times.add(diagnose(jar, log));
            }
            Collections.sort(times);
            double seconds = times.get(ROUNDS / 2);
            System.out.printf("| %s | %.1f s | %.0f MB/s |%n", name, seconds, BYTES / 1e6 / seconds);
        } finally {
            Files.delete(log);
        }
    }

    /** The packaging fault comes last, so that all of the log has to be read. */
    private static void write(Path log, Supplier<String> entries) throws IOException {
        try (Writer out = Files.newBufferedWriter(log)) {
            long written = 0;
            while (written < BYTES) {
                String entry = entries.get();
                out.write(entry);
                written += entry.length();
            }
            out.write(trace("java.lang.ClassNotFoundException: " + FAULT));
        }
    }

    private static double diagnose(String jar, Path log) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = new ProcessBuilder("java", "-Xmx256m", "-jar", jar, "diagnose", log.toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 1 || !output.contains(FAULT)) {
            throw new IllegalStateException("diagnose did not find the fault:\n" + output);
        }
        return (System.nanoTime() - start) / 1e9;
    }

    private static String line() {
        return "2026-01-05 10:00:00,000 INFO  org.apache.flink.runtime.checkpoint.CheckpointCoordinator [] - Completed checkpoint "
                + RANDOM.nextInt(100_000) + " for job " + id() + ".\n";
    }

    private static String timeout() {
        return "java.util.concurrent.TimeoutException: Heartbeat of TaskManager with id " + id() + " timed out.";
    }

    private static String trace(String rootCause) {
        String frames =
                "\tat org.apache.flink.runtime.taskmanager.Task.doRun(Task.java:751) ~[flink-dist-1.20.1.jar:1.20.1]\n"
                        .repeat(20);
        return "2026-01-05 10:00:00,000 WARN  org.apache.flink.runtime.taskmanager.Task [] - Map (" + id()
                + ") switched from RUNNING to FAILED.\n" + "org.apache.flink.util.FlinkException: The task failed.\n"
                + frames + "Caused by: " + rootCause + "\n" + frames;
    }

    private static String json(String entry) {
        return "{\"level\":\"INFO\",\"message\":\""
                + entry.strip().replace("\n", "\\n").replace("\t", "\\t") + "\"}\n";
    }

    private static UUID id() {
        return new UUID(RANDOM.nextLong(), RANDOM.nextLong());
    }
}
