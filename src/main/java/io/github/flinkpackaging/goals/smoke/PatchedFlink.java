package io.github.flinkpackaging.goals.smoke;

import io.github.flinkpackaging.flink.SideEffect;
import io.github.flinkpackaging.goals.smoke.probe.ProbeMain;
import io.github.flinkpackaging.read.archive.JarArchive;
import io.github.flinkpackaging.read.archive.SizeLimit;
import io.github.flinkpackaging.read.bytecode.ClassPatches;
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
                try (JarArchive jar = JarArchive.open(file, file.toString())) {
                    for (SideEffect effect : effects) {
                        patch(jar, effect, folder);
                    }
                }
            }
        }
        return folder;
    }

    /** The first jar that has the class counts, as on the class path. */
    private static void patch(JarArchive jar, SideEffect effect, Path folder) throws IOException {
        String entry = effect.className + ".class";
        Path copy = folder.resolve(entry);
        if (jar.has(entry) && !Files.exists(copy)) {
            byte[] original = jar.read(entry, SizeLimit.CLASS).orElseThrow();
            Files.createDirectories(copy.getParent());
            Files.write(
                    copy,
                    effect.runsJob
                            ? ClassPatches.callFirst(original, effect.method, ProbeMain.class, "stopAtSubmission")
                            : ClassPatches.skipCalls(original, effect.method));
        }
    }
}
