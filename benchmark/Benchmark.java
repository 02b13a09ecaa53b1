import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * Times the check beside its peers in cold Maven builds; docs/performance.md has the method. From the project's root:
 * {@code java benchmark/Benchmark.java [ROUNDS]}.
 */
public final class Benchmark {
    private static final List<String> CHECKS =
            List.of("flink-packaging:check", "enforcer:enforce", "duplicate-finder:check");
    private static final Pattern EVENT =
            Pattern.compile("^(\\d+) \\[INFO] --- ?(\\S*?)(?::\\S+:(\\S+) .*|-*)$", Pattern.MULTILINE);
    private static final int[] HEAPS_MB = {24, 32, 48, 64, 96, 128, 192, 256, 512};

    private static String version;

    public static void main(String[] args) throws Exception {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 9;
        Matcher own = Pattern.compile("<version>(.*?)</version>").matcher(Files.readString(Path.of("pom.xml")));
        version = own.find() ? own.group(1) : "";
        maven(".", "", List.of("-Dmaven.test.skip", "-Dinvoker.skip", "install"));

        System.out.println(
                "| Job | Size | Entries | check | enforcer | duplicate-finder | shade | check / enforcer | check / shade | Heap |");
        System.out.println("|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|");
        measure("Kafka", "benchmark/kafka", List.of(), rounds);
        installPadding();
        measure("Kafka, Paimon, Iceberg, Hadoop", "benchmark/lakehouse", List.of(), rounds);
        measure("Paimon, Hadoop; walked in full", "benchmark/paimon", List.of(), Math.min(rounds, 3));
        measure("Iceberg, Hadoop; walked in full", "benchmark/iceberg", List.of(), Math.min(rounds, 3));
        measure("Kafka, ten times the entries", "benchmark/kafka", List.of("-Ppadded"), Math.min(rounds, 3));
    }

    private static void measure(String name, String folder, List<String> options, int rounds) throws Exception {
        Map<String, List<Long>> times = new HashMap<>();
        // The first round downloads what is missing and fills the file cache, and is not counted.
        for (int round = -1; round < rounds; round++) {
            List<String> goals = new ArrayList<>(CHECKS);
            Collections.rotate(goals, round);
            goals.addAll(0, List.of(round < 0 ? "-V" : "--offline", "clean", "package"));
            goals.addAll(options);
            String log = maven(folder, "", goals);
            if (round >= 0) {
                record(log, times);
            }
        }
        double check = median(times.get("flink-packaging"));
        double enforcer = median(times.get("enforcer"));
        double shade = median(times.get("shade"));
        Path jar = Path.of(folder, "target/job.jar");
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            System.out.printf(
                    "| %s | %d MB | %,d | %.2f s | %.2f s | %.2f s | %.2f s | %.2f | %.2f | %s |%n",
                    name,
                    Files.size(jar) / 1_000_000,
                    zip.size(),
                    check,
                    enforcer,
                    median(times.get("duplicate-finder")),
                    shade,
                    check / enforcer,
                    check / shade,
                    smallestHeap(folder, options));
        }
    }

    /** A goal lasts from its heading in the log to the next, which includes loading its plugin. */
    private static void record(String log, Map<String, List<Long>> times) {
        String plugin = "";
        long start = 0;
        for (Matcher event = EVENT.matcher(log); event.find(); ) {
            long now = Long.parseLong(event.group(1));
            times.computeIfAbsent(plugin, key -> new ArrayList<>()).add(now - start);
            plugin = event.group(2).replaceAll("^maven-|(-maven)?-plugin$", "");
            start = now;
        }
    }

    private static double median(List<Long> milliseconds) {
        Collections.sort(milliseconds);
        return milliseconds.get(milliseconds.size() / 2) / 1000.0;
    }

    /** The smallest heap in which Maven, with the check as its only goal, passes. */
    private static String smallestHeap(String folder, List<String> options) throws IOException, InterruptedException {
        List<String> goals = new ArrayList<>(List.of("--offline", CHECKS.get(0)));
        goals.addAll(options);
        for (int heap : HEAPS_MB) {
            try {
                maven(folder, "-XX:+ExitOnOutOfMemoryError -Xmx" + heap + "m", goals);
                return heap + " MB";
            } catch (IllegalStateException failed) {
                if (!failed.getMessage().contains("OutOfMemoryError")
                        && !failed.getMessage().contains("limit for a heap")) {
                    throw failed;
                }
            }
        }
        return "more than " + HEAPS_MB[HEAPS_MB.length - 1] + " MB";
    }

    /** Installs a dependency that holds nine renamed copies of the Kafka job's entries. */
    private static void installPadding() throws IOException, InterruptedException {
        Path padding = Path.of("benchmark/kafka/target/padding.jar").toAbsolutePath();
        try (ZipFile job = new ZipFile("benchmark/kafka/target/job.jar");
                ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(padding))) {
            for (int copy = 0; copy < 9; copy++) {
                for (ZipEntry entry : Collections.list(job.entries())) {
                    out.putNextEntry(new ZipEntry("copy" + copy + "/" + entry.getName()));
                    try (InputStream in = job.getInputStream(entry)) {
                        in.transferTo(out);
                    }
                }
            }
        }
        maven(
                "benchmark",
                "",
                List.of(
                        "install:install-file",
                        "-Dfile=" + padding,
                        "-DgroupId=com.example",
                        "-DartifactId=benchmark-padding",
                        "-Dversion=1",
                        "-Dpackaging=jar",
                        "-DgeneratePom"));
    }

    private static String maven(String folder, String jvmOptions, List<String> arguments)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of("mvn", "--batch-mode", "-Dorg.slf4j.simpleLogger.showDateTime", "-Dplugin.version=" + version));
        command.addAll(arguments);
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(Path.of(folder).toFile()).redirectErrorStream(true);
        builder.environment().put("MAVEN_OPTS", jvmOptions);
        Process process = builder.start();
        String log = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IllegalStateException(String.join(" ", command) + " failed:\n" + log);
        }
        return log;
    }
}
