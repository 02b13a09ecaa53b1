package io.github.flinkpackaging.smoke;

import io.github.flinkpackaging.archive.Jar;
import io.github.flinkpackaging.archive.Limit;
import io.github.flinkpackaging.bytecode.ClassPatches;
import io.github.flinkpackaging.flink.SideEffect;
import io.github.flinkpackaging.probe.Probe;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Copies of those of Flink's classes that would run a job or write to a sink's path during the smoke test. */
final class PatchedFlink {
    private PatchedFlink() {}

    /** Returns the folder, which must come before lib/ on the class path. */
    static Path write(List<Path> lib, Path folder) throws IOException {
        Files.createDirectory(folder);
        List<SideEffect> effects = SideEffect.all();
        for (Path file : lib) {
            if (Files.isRegularFile(file)) {
                try (Jar jar = Jar.open(file, file.toString())) {
                    for (SideEffect effect : effects) {
                        patch(jar, effect, folder);
                    }
                }
            }
        }
        return folder;
    }

    /** The first jar that has the class counts, as on the class path. */
    private static void patch(Jar jar, SideEffect effect, Path folder) throws IOException {
        String entry = effect.className + ".class";
        Path copy = folder.resolve(entry);
        if (jar.has(entry) && !Files.exists(copy)) {
            byte[] original = jar.read(entry, Limit.CLASS).orElseThrow();
            Files.createDirectories(copy.getParent());
            Files.write(
                    copy,
                    effect.runsJob
                            ? ClassPatches.callFirst(original, effect.method, Probe.class, "stopAtSubmission")
                            : ClassPatches.skipCalls(original, effect.method));
        }
    }
}
