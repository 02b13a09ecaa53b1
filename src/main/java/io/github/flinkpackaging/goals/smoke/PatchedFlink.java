package io.github.flinkpackaging.goals.smoke;

import io.github.flinkpackaging.flink.SmokeHook;
import io.github.flinkpackaging.goals.smoke.probe.FlinkHooks;
import io.github.flinkpackaging.read.archive.JarArchive;
import io.github.flinkpackaging.read.archive.SizeLimit;
import io.github.flinkpackaging.read.bytecode.ClassPatches;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Copies of those of Flink's classes in which the smoke test has a hook. */
final class PatchedFlink {
    /** The methods of {@link FlinkHooks}. */
    private static final Map<SmokeHook.Kind, String> CALLS = Map.of(
            SmokeHook.Kind.PICKS_EXECUTOR,
            "picksExecutor",
            SmokeHook.Kind.RUNS_JOB,
            "runsJob",
            SmokeHook.Kind.STARTS_TASK,
            "startsTask",
            SmokeHook.Kind.FAILS_JOB,
            "failsJob");

    private PatchedFlink() {}

    /** Writes them into a folder, which must come before lib/ on the class path. A job that runs may make its sinks' folders. */
    static void write(List<Path> lib, Path folder, boolean runsJob) throws IOException {
        List<SmokeHook> hooks = new ArrayList<>(SmokeHook.all());
        hooks.removeIf(hook -> runsJob && hook.kind == SmokeHook.Kind.MAKES_FOLDER);
        for (Path file : lib) {
            if (Files.isRegularFile(file)) {
                try (JarArchive jar = JarArchive.open(file, file.toString())) {
                    for (SmokeHook hook : hooks) {
                        patch(jar, hook, folder);
                    }
                }
            }
        }
    }

    /** The first jar that has the class counts, as on the class path. */
    private static void patch(JarArchive jar, SmokeHook hook, Path folder) throws IOException {
        String entry = hook.className + ".class";
        Path copy = folder.resolve(entry);
        if (jar.has(entry) && !Files.exists(copy)) {
            byte[] original = jar.read(entry, SizeLimit.CLASS).orElseThrow();
            String call = CALLS.get(hook.kind);
            Files.createDirectories(copy.getParent());
            Files.write(
                    copy,
                    call == null
                            ? ClassPatches.skipCalls(original, hook.method)
                            : ClassPatches.callFirst(original, hook.method, FlinkHooks.class, call));
        }
    }
}
