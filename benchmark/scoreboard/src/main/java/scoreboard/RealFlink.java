package scoreboard;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs the jars of packaged projects on the lib/ of a real distribution, and remembers how each ended. */
final class RealFlink {
    private static final String RAN = "ran";
    private static final List<String> OPENED =
            List.of("io", "lang", "net", "nio", "text", "time", "util", "util.concurrent", "util.concurrent.atomic");

    private final Path runner;
    private final Path distributions;

    RealFlink(Path runner, Path distributions) {
        this.runner = runner;
        this.distributions = distributions;
    }

    static Path jarOf(Path project) {
        return project.resolve("target/job.jar");
    }

    /** The word "ran", or the root cause of the job's death. */
    static String outcomeOf(Path project) throws IOException {
        return Files.readString(outcomeFileOf(project));
    }

    static boolean ran(Path project) throws IOException {
        return Files.exists(outcomeFileOf(project)) && outcomeOf(project).equals(RAN);
    }

    private static Path outcomeFileOf(Path project) {
        return Path.of(jarOf(project) + ".outcome");
    }

    void run(Job job, List<Path> projects) throws IOException, InterruptedException {
        List<Path> pending = withoutOutcome(projects);
        if (pending.isEmpty()) {
            return;
        }
        Path scratch = Files.createDirectories(pending.get(0).resolveSibling("scratch"));
        try (KafkaBroker kafka = job.needsKafka() ? new KafkaBroker(scratch) : null) {
            // A job that hangs or exits takes the JVM with it, and the rest get a new one.
            for (; !pending.isEmpty(); pending = withoutOutcome(projects)) {
                List<String> command = new ArrayList<>(
                        List.of("java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Djava.io.tmpdir=" + scratch));
                OPENED.forEach(name -> command.add("--add-opens=java.base/java." + name + "=ALL-UNNAMED"));
                command.add("-Dkafka.address=" + (kafka == null ? "" : kafka.address()));
                command.addAll(List.of("-cp", classPath(job.flink()), runner.toString()));
                pending.forEach(project -> command.add(jarOf(project).toString()));
                File log = scratch.resolve("flink.log").toFile();
                new ProcessBuilder(command)
                        .directory(scratch.toFile())
                        .redirectErrorStream(true)
                        .redirectOutput(log)
                        .start()
                        .waitFor();
                if (withoutOutcome(projects).equals(pending)) {
                    throw new IOException("Flink did not start; see " + log);
                }
            }
        }
    }

    private static List<Path> withoutOutcome(List<Path> projects) {
        return projects.stream()
                .filter(project -> !Files.exists(outcomeFileOf(project)))
                .toList();
    }

    /** In the order of Flink's scripts: by name, and flink-dist last. */
    private String classPath(String version) throws IOException, InterruptedException {
        try (Stream<Path> jars = Files.list(libOf(version))) {
            return jars.sorted(Comparator.comparing(
                                    (Path jar) -> jar.getFileName().toString().startsWith("flink-dist"))
                            .thenComparing(Comparator.naturalOrder()))
                    .map(Path::toString)
                    .collect(Collectors.joining(File.pathSeparator));
        }
    }

    /** A distribution that was unpacked by hand, or else the same jars from conda-forge. */
    private Path libOf(String version) throws IOException, InterruptedException {
        Path unpacked = distributions.resolve("flink-" + version).resolve("lib");
        if (Files.isDirectory(unpacked)) {
            return unpacked;
        }
        Path environment = distributions.resolve("conda-" + version);
        Path installed = environment.resolve("pyflink/lib");
        try {
            if (!Files.isDirectory(installed)) {
                new ProcessBuilder(
                                "micromamba",
                                "create",
                                "--quiet",
                                "--yes",
                                "--no-deps",
                                "--prefix",
                                environment.toString(),
                                "--channel",
                                "conda-forge",
                                "apache-flink-libraries=" + version)
                        .inheritIO()
                        .start()
                        .waitFor();
            }
            return installed.toRealPath();
        } catch (IOException notInstalled) {
            throw new IOException(
                    "Unpack Flink " + version + " so that " + unpacked + " exists, or install micromamba.",
                    notInstalled);
        }
    }
}
