package io.github.flinkpackaging.inventory;

import io.github.flinkpackaging.archive.DamageLog;
import io.github.flinkpackaging.archive.Folder;
import io.github.flinkpackaging.archive.Jar;
import io.github.flinkpackaging.archive.Limit;
import io.github.flinkpackaging.bytecode.ClassFile;
import io.github.flinkpackaging.bytecode.MalformedClassException;
import io.github.flinkpackaging.flink.ClassLoading;
import io.github.flinkpackaging.request.BuildTool;
import io.github.flinkpackaging.request.JobJar;
import io.github.flinkpackaging.request.Packaging;
import io.github.flinkpackaging.request.Request;
import io.github.flinkpackaging.request.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.jar.Attributes;

/** Tells from a jar what its build does not: whether it is a job or a library, and what built it. */
public final class JobJars {
    static final String MAIN_DESCRIPTOR = "([Ljava/lang/String;)V";

    /** A job is submitted through a class with such a name. */
    static final String[] ENVIRONMENTS = {"ExecutionEnvironment", "TableEnvironment"};

    private JobJars() {}

    public static Request requestWithoutPom(Path file, Settings settings) {
        return Request.forJob(settings, new JobJar(file, Packaging.UNKNOWN), null)
                .builtWith(buildToolOf(file));
    }

    /** Maven signs the manifests that it writes. Fixes for any other jar are worded for Gradle. */
    private static BuildTool buildToolOf(Path file) {
        try (Jar jar = Jar.open(file, file.toString())) {
            String creator = String.valueOf(new DamageLog().manifest(jar).getValue("Created-By"));
            return creator.contains("Maven") ? BuildTool.MAVEN : BuildTool.GRADLE;
        } catch (IOException unreadable) {
            return BuildTool.GRADLE;
        }
    }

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
