package io.github.flinkpackaging.read.deployment.image;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.archive.SizeLimit;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The files around a job on this machine, and the names that reports give them. */
public final class Checkout {
    private static final List<String> BUILD_FILES = List.of("pom.xml", "build.gradle", "build.gradle.kts", "build.sbt");

    private final Path base;
    private final Path buildRoot;
    private final Set<Path> unbuiltModules;

    /** @param unbuiltModules those that the running build may build before or after this one */
    public Checkout(Path base, Path buildRoot, Set<Path> unbuiltModules) {
        this.unbuiltModules = unbuiltModules;
        this.base = base;
        this.buildRoot = buildRoot;
    }

    public SourceLocation locationOf(Path file) {
        return SourceLocation.of(file, base, buildRoot);
    }

    /** Whether a module's output must not be looked at, since it depends on the order of the modules. */
    public boolean isUnbuilt(Path module) {
        return unbuiltModules.contains(module);
    }

    /** The file that a parameter names, if there is one. A parent pom gives one path to all modules, so it may start at the root. */
    @Nullable
    Path given(String path) {
        for (Path folder : List.of(base, buildRoot)) {
            Path file = resolve(folder, path);
            if (file != null && Files.exists(file)) {
                return file;
            }
        }
        return null;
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

    /** With Unix line ends and no byte order mark; absent where the file is past the limit or cannot be read. */
    public static @Nullable String textOf(Path file) {
        try {
            SizeLimit.SCRIPT.check(Files.size(file));
            return Files.isRegularFile(file) ? plain(new String(Files.readAllBytes(file), UTF_8)) : null;
        } catch (IOException unreadable) {
            return null;
        }
    }

    public static String plain(String text) {
        return text.replace("\uFEFF", "").replace("\r\n", "\n").replace('\r', '\n');
    }
}
