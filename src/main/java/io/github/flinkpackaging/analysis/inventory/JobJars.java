package io.github.flinkpackaging.analysis.inventory;

import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.analysis.request.CheckSettings;
import io.github.flinkpackaging.flink.ClassLoading;
import io.github.flinkpackaging.model.build.BuildTool;
import io.github.flinkpackaging.model.build.JobJar;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.read.archive.ClassFolder;
import io.github.flinkpackaging.read.archive.EntryReader;
import io.github.flinkpackaging.read.archive.JarArchive;
import io.github.flinkpackaging.read.archive.SizeLimit;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.read.bytecode.MalformedClassException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.jar.Attributes;

/** Tells from a jar what its build does not: whether it is a job or a library, and what built it. */
public final class JobJars {
    static final String MAIN_DESCRIPTOR = "([Ljava/lang/String;)V";

    /** A job is submitted through a class with such a name. */
    static final String[] ENVIRONMENTS = {"ExecutionEnvironment", "TableEnvironment"};

    private JobJars() {}

    public static CheckRequest requestWithoutPom(Path file, CheckSettings settings) {
        return CheckRequest.forJob(settings, new JobJar(file, Packaging.UNKNOWN), null, null)
                .builtWith(buildToolOf(file));
    }

    /** Maven signs the manifests that it writes. Fixes for any other jar are worded for Gradle. */
    private static BuildTool buildToolOf(Path file) {
        try (JarArchive jar = JarArchive.open(file, file.toString())) {
            String creator = String.valueOf(new EntryReader().manifest(jar).getValue("Created-By"));
            return creator.contains("Maven") ? BuildTool.MAVEN : BuildTool.GRADLE;
        } catch (IOException unreadable) {
            return BuildTool.GRADLE;
        }
    }

    /** Whether a jar names a main class or nests its dependencies. One that cannot be read is left to the check. */
    public static boolean looksDeployable(Path file) {
        try (JarArchive jar = JarArchive.open(file, file.toString())) {
            Attributes manifest = new EntryReader().manifest(jar);
            return manifest.getValue(JobScan.PROGRAM_CLASS) != null
                    || manifest.getValue(JobScan.MAIN_CLASS) != null
                    || jar.index().resources().stream().anyMatch(ClassLoading::isLoadedNestedJar);
        } catch (IOException unreadable) {
            return true;
        }
    }

    /** Whether a jar has neither classes nor jars. One that cannot be read is left to the check. */
    public static boolean holdsNoCode(Path file) {
        try (JarArchive jar = JarArchive.open(file, file.toString())) {
            return jar.index().packages().isEmpty()
                    && jar.index().resources().stream().noneMatch(name -> name.endsWith(".jar"));
        } catch (IOException unreadable) {
            return false;
        }
    }

    public static boolean hasCompiledClasses(Path folder) {
        try {
            return ClassFolder.filesIn(folder).stream()
                    .anyMatch(file -> file.toString().endsWith(".class"));
        } catch (IOException unreadable) {
            return true;
        }
    }

    /** Whether a jar has a main method, and code that gets hold of one of Flink's environments. */
    public static boolean submitsAJob(Path file) {
        try (JarArchive jar = JarArchive.open(file, file.toString())) {
            boolean hasMain = false;
            boolean hasEnvironment = false;
            for (String name : JobArchives.classesOf(jar, entry -> true)) {
                ClassFile type = ClassFile.parse(
                        jar.read(name + ".class", SizeLimit.CLASS).orElseThrow());
                hasMain |= OwnCode.hasMain(type);
                hasEnvironment |= type.mentions(ENVIRONMENTS);
            }
            return hasMain && hasEnvironment;
        } catch (IOException | MalformedClassException unreadable) {
            return false;
        }
    }
}
