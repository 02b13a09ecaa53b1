package io.github.flinkpackaging.goals.smoke;

import io.github.flinkpackaging.flink.ModuleOptions;
import io.github.flinkpackaging.goals.smoke.probe.ProbeLog;
import io.github.flinkpackaging.goals.smoke.probe.ProbeMain;
import io.github.flinkpackaging.goals.smoke.probe.ProbePlan;
import io.github.flinkpackaging.goals.smoke.probe.ProbeStep;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.Secrets;
import io.github.flinkpackaging.read.archive.TemporaryFolder;
import java.io.File;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Carries out a plan in a JVM whose class path is the probe, Flink's patched classes, and the cluster's lib/. */
final class ForkedJvm {
    /** The JVM stops itself at the time limit, and can then say where it hung. This is for one that cannot. */
    private static final Duration GRACE = Duration.ofSeconds(10);

    private static final String EXECUTORS = "META-INF/services/org.apache.flink.core.execution.PipelineExecutorFactory";

    private final Path java;
    private final ClusterJars cluster;
    private final Path workingFolder;

    ForkedJvm(Path java, ClusterJars cluster, Path workingFolder) {
        this.java = java;
        this.cluster = cluster;
        this.workingFolder = workingFolder;
    }

    SmokeRun run(ProbePlan plan) throws IOException {
        try (TemporaryFolder scratch = new TemporaryFolder(TemporaryFolder.systemFolder())) {
            Path log = scratch.path.resolve("log");
            Path planFile = scratch.path.resolve("plan");
            plan.emptyFolder =
                    Files.createDirectory(scratch.path.resolve("tables")).toString();
            try (ObjectOutputStream out = new ObjectOutputStream(Files.newOutputStream(planFile))) {
                out.writeObject(plan);
            }
            List<String> command = jvmOptions(scratch.path);
            command.addAll(List.of(ProbeMain.class.getName(), planFile.toString(), log.toString()));
            ProcessBuilder builder = new ProcessBuilder(command).directory(workingFolder.toFile());
            // In the environment, as a class path may be too long for a command line.
            builder.environment().put("CLASSPATH", classPath(scratch.path, plan));
            Path noPlugins = Files.createDirectory(scratch.path.resolve("plugins"));
            builder.environment()
                    .put(
                            "FLINK_PLUGINS_DIR",
                            cluster.plugins().orElse(noPlugins).toString());
            ProcessTree.Exit exit =
                    ProcessTree.run(builder, plan.timeLimit.plus(plan.runTime).plus(GRACE));
            List<ProbeStep> steps = ProbeLog.read(log);
            ProbeStep last = steps.get(steps.size() - 1);
            boolean maySubmitMore = plan.jar != null
                    && last.kind == ProbeStep.Kind.MAIN
                    && last.end == (plan.runsJob() ? ProbeStep.End.STILL_RUNNING : ProbeStep.End.PASSED)
                    && FurtherSubmissions.arePossible(plan.jar.toPath(), last.stack);
            return new SmokeRun(
                    steps,
                    exit.status,
                    exit.output,
                    plan,
                    cluster.absent,
                    cluster.plugins().isPresent(),
                    maySubmitMore,
                    secretsOf(plan));
        }
    }

    private static Secrets secretsOf(ProbePlan plan) {
        Secrets secrets = new Secrets()
                .withSettings(System.getenv())
                .withSettings(plan.configuration)
                .withArguments(plan.arguments);
        plan.scripts.forEach(script -> script.statements.forEach(statement -> secrets.withText(statement.getValue())));
        return secrets;
    }

    private List<String> jvmOptions(Path scratch) throws IOException {
        List<String> command = new ArrayList<>(List.of(java.toString(), "-XX:TieredStopAtLevel=1"));
        command.add("-Djava.io.tmpdir=" + Files.createDirectory(scratch.resolve("tmp")));
        command.addAll(ModuleOptions.of(cluster.configuration()));
        return command;
    }

    private String classPath(Path scratch, ProbePlan plan) throws IOException {
        Path probe = scratch.resolve("probe");
        copyProbe(probe);
        Files.createDirectories(probe.resolve(EXECUTORS).getParent());
        Files.writeString(probe.resolve(EXECUTORS), ProbeMain.class.getPackageName() + ".SmokeExecutor\n");
        PatchedFlink.write(cluster.lib, probe, plan.runsJob());
        List<Path> entries = new ArrayList<>(cluster.lib);
        entries.add(0, probe);
        return entries.stream()
                .map(entry -> entry.toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
    }

    /** The plugin's own jar stays off the class path, where its libraries could stand in for what the job lacks. */
    private static void copyProbe(Path target) throws IOException {
        Path home;
        try {
            home = Path.of(ProbeMain.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException malformed) {
            throw new IOException(malformed);
        }
        String folder = Names.internal(ProbeMain.class.getPackageName());
        Path copy = Files.createDirectories(target.resolve(folder));
        try (FileSystem jar = Files.isDirectory(home) ? null : FileSystems.newFileSystem(home, (ClassLoader) null);
                Stream<Path> classes = Files.list(jar == null ? home.resolve(folder) : jar.getPath(folder))) {
            for (Path file : classes.collect(Collectors.toList())) {
                Files.copy(file, copy.resolve(file.getFileName().toString()));
            }
        }
    }
}
