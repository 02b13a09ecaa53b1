package io.github.flinkpackaging.read.deployment.image;

import io.github.flinkpackaging.model.SourceLocation;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The files around a job on this machine, and the names that reports give them. */
public final class Checkout {
    private static final List<String> BUILD_FILES = List.of("pom.xml", "build.gradle", "build.gradle.kts", "build.sbt");

    /** A folder with more is data, and is read only in part. */
    private static final int MOST_FILES = 5_000;

    private final Path base;
    private final Path buildRoot;

    public Checkout(Path base, Path buildRoot) {
        this.base = base;
        this.buildRoot = buildRoot;
    }

    public SourceLocation locationOf(Path file) {
        return SourceLocation.of(file, base, buildRoot);
    }

    public Path fileOf(SourceLocation location) {
        return base.resolve(location.path).normalize();
    }

    /** Absent where the text can be no path on this machine. */
    public static @Nullable Path resolve(Path folder, String path) {
        try {
            return folder.resolve(path).normalize();
        } catch (java.nio.file.InvalidPathException noPath) {
            return null;
        }
    }

    public static Path folderOf(Path file) {
        return Objects.requireNonNullElse(file.getParent(), file);
    }

    static boolean isBuildFile(String name) {
        return BUILD_FILES.contains(name);
    }

    public static boolean isModule(Path folder) {
        for (String name : BUILD_FILES) {
            if (new File(folder.toFile(), name).exists()) {
                return true;
            }
        }
        return false;
    }

    public static boolean isRoot(Path folder) {
        return new File(folder.toFile(), ".git").exists();
    }

    public static boolean isProject(Path folder) {
        return isModule(folder) || isRoot(folder);
    }

    /** The names in a folder, in order; none where it cannot be listed. */
    public static List<String> namesIn(Path folder) {
        String[] names = Objects.requireNonNullElse(folder.toFile().list(), new String[0]);
        Arrays.sort(names);
        return Arrays.asList(names);
    }

    /** The relative paths of the files below a folder, nearest first, without hidden files, notes, classes and projects. */
    static List<String> filesIn(Path root) {
        List<String> files = new ArrayList<>();
        Deque<String> folders = new ArrayDeque<>(List.of(""));
        int seen = 0;
        while (!folders.isEmpty() && seen < MOST_FILES) {
            String folder = folders.remove();
            for (String name : namesIn(root.resolve(folder))) {
                Path file = resolve(root, folder + name);
                seen++;
                if (file == null || name.startsWith(".") || name.startsWith("README")) {
                    continue;
                }
                if (!Files.isDirectory(file)) {
                    files.add(folder + name);
                } else if (!isProject(file)
                        && !file.endsWith("target/classes")
                        && !file.endsWith("target/test-classes")) {
                    folders.add(folder + name + "/");
                }
            }
        }
        return files;
    }
}
