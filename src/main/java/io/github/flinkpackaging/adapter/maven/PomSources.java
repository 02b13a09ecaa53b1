package io.github.flinkpackaging.adapter.maven;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.maven.model.InputLocation;
import org.jspecify.annotations.Nullable;

/** Tells which file Maven read an element of a model from. */
final class PomSources {

    private PomSources() {}

    /**  Null where Maven does not say. */
    static @Nullable Path fileOf(@Nullable InputLocation location) {
        String name = location == null || location.getSource() == null
                ? null
                : location.getSource().getLocation();
        if (name == null) {
            return null;
        }
        try {
            // Maven 3 gives a path, and Maven 4 a URI.
            Path file = name.startsWith("file:") ? Path.of(URI.create(name)) : Path.of(name);
            return Files.isRegularFile(file) ? file.toAbsolutePath().normalize() : null;
        } catch (IllegalArgumentException noFile) {
            return null;
        }
    }
}
