package scoreboard;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Spoils the jobs of benchmark/jobs, runs each build on real Flink, and holds the plugin to what happened. */
public final class Scoreboard {
    private final long seed = Long.getLong("seed", 1);
    private final Path root;
    private final Path work;
    private final RealFlink flink;
    private final String plugin;
    private final Path commandLine;

    private final List<Score> scores = new ArrayList<>();
    private final List<Score> ofCommandLine = new ArrayList<>();
    private final Map<String, Integer> fixes = new TreeMap<>();
    private final Map<String, Integer> diagnoses = new TreeMap<>();

    private Scoreboard(Path home) throws IOException, InterruptedException {
        root = home.resolve("../..").normalize();
        work = Files.createDirectories(home.resolve("target/seed-" + seed));
        flink = new RealFlink(home.resolve("JobRunner.java"), home.resolve("target/flink"));
        String version = System.getProperty("installed");
        if (version == null) {
            Maven.run(root, work.resolve("install.log"), "-Dmaven.test.skip", "-Dinvoker.skip", "install");
            version = Pattern.compile("<version>(.*?)</version>")
                    .matcher(Files.readString(root.resolve("pom.xml")))
                    .results()
                    .findFirst()
                    .orElseThrow()
                    .group(1);
        }
        plugin = "io.github.flinkpackaging:flink-packaging-maven-plugin:" + version;
        commandLine = root.resolve("target/flink-packaging-maven-plugin-" + version + "-cli.jar");
    }

    /** Takes the folder of its own pom. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Scoreboard scoreboard = new Scoreboard(Path.of(arguments[0]).toAbsolutePath());
        for (Job job : scoreboard.jobs()) {
            Map<Path, Build> builds = scoreboard.buildAndRun(job);
            scoreboard.check(job, List.copyOf(builds.keySet()));
            if (Boolean.getBoolean("cli")) {
                scoreboard.checkWithoutPom(job, List.copyOf(builds.keySet()));
            }
            if (Boolean.getBoolean("diagnose")) {
                scoreboard.diagnose(builds);
            }
            if (Boolean.getBoolean("fix")) {
                scoreboard.fix(job, builds);
            }
        }
        System.out.println("\n" + Score.table(scoreboard.scores));
        if (Boolean.getBoolean("cli")) {
            long same = IntStream.range(0, scoreboard.scores.size())
                    .filter(i -> scoreboard.scores.get(i).equals(scoreboard.ofCommandLine.get(i)))
                    .count();
            System.out.println("The command line says the same of " + same + " builds:\n\n"
                    + Score.table(scoreboard.ofCommandLine));
        }
        scoreboard.diagnoses.forEach((fate, count) -> System.out.println("diagnose: " + count + " " + fate));
        scoreboard.fixes.forEach((fate, count) -> System.out.println("fix: " + count + " " + fate));
    }

    private List<Job> jobs() throws IOException {
        List<Job> jobs = new ArrayList<>();
        try (Stream<Path> folders = Files.list(root.resolve("benchmark/jobs"))) {
            for (Path folder : folders.filter(Files::isDirectory).sorted().toList()) {
                jobs.add(Job.read(folder));
            }
        }
        String wanted = System.getProperty("jobs", ".*");
        jobs.removeIf(job -> !job.name().matches(wanted) && !job.group().matches(wanted));
        return jobs;
    }

    /** The builds that compile, by their folders. A later run with the same seed reuses their jars and outcomes. */
    private Map<Path, Build> buildAndRun(Job job) throws IOException, InterruptedException {
        Path folder = work.resolve("builds").resolve(job.name());
        Path done = folder.resolve("packaged");
        Build unspoiled = Build.unspoiled(job);
        Path original = unspoiled.writeTo(folder);
        Map<Path, Build> builds = new LinkedHashMap<>(Map.of(original, unspoiled));
        for (Build build : Build.spoiled(job, Maven.bundledBy(original), seed)) {
            builds.put(build.writeTo(folder), build);
        }
        if (!Files.exists(done)) {
            Maven.runOnAll(List.copyOf(builds.keySet()), "package");
        }
        builds.keySet().removeIf(project -> !Files.exists(RealFlink.jarOf(project)));
        flink.run(job, List.copyOf(builds.keySet()));
        if (!RealFlink.ran(original)) {
            throw new IOException(job.name() + " itself does not build and run; see " + folder);
        }
        Files.writeString(done, "");
        return builds;
    }

    /** Prints the builds that the check gets wrong, and keeps every report. */
    private void check(Job job, List<Path> projects) throws IOException, InterruptedException {
        for (Path project : projects) {
            Files.deleteIfExists(reportOf(project));
        }
        Maven.runOnAll(projects, plugin + ":check");
        Path reports = Files.createDirectories(work.resolve("reports"));
        for (Path project : projects) {
            String name = project.getFileName().toString();
            Score score = Score.of(
                    job,
                    project,
                    Files.copy(
                            reportOf(project), reports.resolve(name + ".json"), StandardCopyOption.REPLACE_EXISTING));
            scores.add(score);
            if (score.isWrong() || (name.equals(job.name()) && score.said() != Score.Said.NOTHING)) {
                System.out.printf("%-8s%s: %.140s%n", score.said(), name, RealFlink.outcomeOf(project));
            }
        }
    }

    /** The first finding must name what was spoiled. A job that has hung or ended the JVM leaves no trace. */
    private void diagnose(Map<Path, Build> builds) throws IOException, InterruptedException {
        for (Map.Entry<Path, Build> build : builds.entrySet()) {
            Path project = build.getKey();
            Path trace = Path.of(RealFlink.jarOf(project) + ".log");
            if (Files.exists(trace)) {
                Maven.run(
                        project, project.resolve("maven.log"), plugin + ":diagnose", "-Dflink-packaging.log=" + trace);
                JsonArray findings = JsonParser.parseString(
                                Files.readString(reportOf(project).resolveSibling("diagnosis.json")))
                        .getAsJsonObject()
                        .getAsJsonArray("findings");
                JsonObject first = findings.get(0).getAsJsonObject();
                boolean isTraced = (first.get("message") + " " + first.get("fix"))
                        .contains(build.getValue().cause());
                diagnoses.merge(isTraced ? "traced" : "not traced", 1, Integer::sum);
                if (!isTraced) {
                    System.out.println("UNTRACED " + project.getFileName());
                }
            }
        }
    }

    /** Checks each jar alone, as users of Gradle and sbt do. */
    private void checkWithoutPom(Job job, List<Path> projects) throws IOException, InterruptedException {
        Path reports = Files.createDirectories(work.resolve("cli-reports"));
        for (Path project : projects) {
            Path report = reports.resolve(project.getFileName() + ".json");
            new ProcessBuilder(
                            "java",
                            "-jar",
                            commandLine.toString(),
                            "check",
                            RealFlink.jarOf(project).toString(),
                            "--flink-version",
                            job.flink(),
                            "--deployment",
                            "none",
                            "--format",
                            "json")
                    .redirectOutput(report.toFile())
                    .start()
                    .waitFor();
            ofCommandLine.add(Score.of(job, project, report));
        }
    }

    private static Path reportOf(Path project) {
        return project.resolve("target/flink-packaging/report.json");
    }

    /** Runs fix on a copy of each build that died, and then runs that copy on Flink. */
    private void fix(Job job, Map<Path, Build> builds) throws IOException, InterruptedException {
        Path folder = work.resolve("fixed").resolve(job.name());
        delete(folder);
        Map<Path, String> poms = new LinkedHashMap<>();
        for (Map.Entry<Path, Build> build : builds.entrySet()) {
            if (!RealFlink.ran(build.getKey())) {
                Path copy = build.getValue().writeTo(folder);
                poms.put(copy, Files.readString(copy.resolve("pom.xml")));
            }
        }
        Maven.runOnAll(List.copyOf(poms.keySet()), "package");
        Maven.runOnAll(List.copyOf(poms.keySet()), plugin + ":fix");
        List<Path> changed = new ArrayList<>();
        for (Path project : poms.keySet()) {
            if (Files.readString(project.resolve("pom.xml")).equals(poms.get(project))) {
                fixes.merge("left alone", 1, Integer::sum);
            } else {
                delete(project.resolve("target"));
                changed.add(project);
            }
        }
        Maven.runOnAll(changed, "package");
        flink.run(
                job,
                changed.stream()
                        .filter(project -> Files.exists(RealFlink.jarOf(project)))
                        .toList());
        for (Path project : changed) {
            fixes.merge(RealFlink.ran(project) ? "fixed" : "changed and still broken", 1, Integer::sum);
            if (!RealFlink.ran(project)) {
                System.out.println("BROKEN  " + project);
            }
        }
    }

    private static void delete(Path folder) throws IOException {
        try (Stream<Path> files = Files.exists(folder) ? Files.walk(folder) : Stream.empty()) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
