package io.github.flinkpackaging.inventory;

import io.github.flinkpackaging.archive.DamageLog;
import io.github.flinkpackaging.archive.Jar;
import io.github.flinkpackaging.flink.ClassLoading;
import java.io.IOException;
import java.nio.file.Path;
import java.util.jar.Attributes;

/** Tells a job from a library where the build does not. */
public final class JobJars {
    private JobJars() {}

    /** Whether a jar names a main class or nests its dependencies. One that cannot be read is left to the check. */
    public static boolean looksDeployable(Path file) {
        try (Jar jar = Jar.open(file, file.toString())) {
            Attributes manifest = new DamageLog().manifest(jar);
            return manifest.getValue(JobScan.PROGRAM_CLASS) != null
                    || manifest.getValue(JobScan.MAIN_CLASS) != null
                    || jar.listing().resources().stream().anyMatch(ClassLoading::isLoadedNestedJar);
        } catch (IOException unreadable) {
            return true;
        }
    }
}
