package io.github.flinkpackaging.inventory;

import io.github.flinkpackaging.archive.DamageLog;
import io.github.flinkpackaging.archive.Folder;
import io.github.flinkpackaging.archive.Jar;
import io.github.flinkpackaging.archive.Limit;
import io.github.flinkpackaging.bytecode.ClassFile;
import io.github.flinkpackaging.bytecode.MalformedClassException;
import io.github.flinkpackaging.flink.ClassLoading;
import java.io.IOException;
import java.nio.file.Path;
import java.util.jar.Attributes;

/** Tells a job from a library where the build does not. */
public final class JobJars {
    static final String MAIN_DESCRIPTOR = "([Ljava/lang/String;)V";

    /** A job is submitted through a class with such a name. */
    static final String[] ENVIRONMENTS = {"ExecutionEnvironment", "TableEnvironment"};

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

    /** Whether a jar has neither classes nor jars. One that cannot be read is left to the check. */
    public static boolean holdsNoCode(Path file) {
        try (Jar jar = Jar.open(file, file.toString())) {
            return jar.listing().packages().isEmpty()
                    && jar.listing().resources().stream().noneMatch(name -> name.endsWith(".jar"));
        } catch (IOException unreadable) {
            return false;
        }
    }

    public static boolean hasCompiledClasses(Path folder) {
        try {
            return Folder.filesIn(folder).stream()
                    .anyMatch(file -> file.toString().endsWith(".class"));
        } catch (IOException unreadable) {
            return true;
        }
    }

    /** Whether a jar has a main method, and code that gets hold of one of Flink's environments. */
    public static boolean submitsAJob(Path file) {
        try (Jar jar = Jar.open(file, file.toString())) {
            boolean hasMain = false;
            boolean hasEnvironment = false;
            for (String name : JobArchives.classesOf(jar, entry -> true)) {
                ClassFile type =
                        ClassFile.parse(jar.read(name + ".class", Limit.CLASS).orElseThrow());
                hasMain |= OwnCode.hasMain(type);
                hasEnvironment |= type.mentions(ENVIRONMENTS);
            }
            return hasMain && hasEnvironment;
        } catch (IOException | MalformedClassException unreadable) {
            return false;
        }
    }
}
