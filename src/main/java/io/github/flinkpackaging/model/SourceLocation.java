package io.github.flinkpackaging.model;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A line of a pom, a source file or a script. */
public final class SourceLocation {
    /** Relative to the module; for a source file or resource, relative to its source folder. */
    public final String path;

    /** From 1; 0 where it is not known. */
    public final int line;

    private final String label;

    private SourceLocation(String path, String label, int line) {
        this.path = path;
        this.label = label;
        this.line = line;
    }

    public static SourceLocation inFile(String path, int line) {
        return new SourceLocation(path, path, line);
    }

    /** A whole file. Messages name it from the root of the build, so that all modules call it the same. */
    public static SourceLocation of(Path file, Path module, Path buildRoot) {
        return new SourceLocation(relative(file, module), relative(file, buildRoot), 0);
    }

    public static SourceLocation labelled(String path, String label) {
        return new SourceLocation(path, label, 0);
    }

    private static String relative(Path file, Path folder) {
        return Names.slashed(Objects.equals(file.getRoot(), folder.getRoot()) ? folder.relativize(file) : file);
    }

    /** Another line of the same file. */
    public SourceLocation atLine(int other) {
        return new SourceLocation(path, label, other);
    }

    /** A place that is shown by its file name alone, as in a stack trace. */
    public static SourceLocation inSource(String path, int line) {
        return new SourceLocation(path, path.substring(path.lastIndexOf('/') + 1), line);
    }

    /** Such as {@code " (pom.xml:31)"}, or nothing. */
    public static String at(@Nullable SourceLocation location) {
        return location == null ? "" : " (" + location + ")";
    }

    /** Whether it lies in a pom from a repository, which is named by its coordinates and cannot be edited. */
    public boolean isInRepository() {
        return path.matches("[^:/]+:[^:/]+:[^:/]+");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SourceLocation
                && ((SourceLocation) other).line == line
                && ((SourceLocation) other).path.equals(path);
    }

    @Override
    public int hashCode() {
        return path.hashCode() * 31 + line;
    }

    @Override
    public String toString() {
        return line > 0 ? label + ":" + line : label;
    }
}
