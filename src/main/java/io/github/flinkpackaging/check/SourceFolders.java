package io.github.flinkpackaging.check;

import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.SourceLocation;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns places into paths from the root of the repository, which is how code hosts find a line. */
public final class SourceFolders {
    private final Path root;
    private final Path module;
    private final List<Path> candidates = new ArrayList<>();

    /**
     * Creates the view of one module.
     *
     * @param build the root of the build, which stands in where there is no Git repository
     * @param folders where the module keeps sources and resources
     */
    public SourceFolders(Path build, Path module, List<Path> folders) {

        Path repository = module;
        while (repository != null && !Files.exists(repository.resolve(".git"))) {
            repository = repository.getParent();
        }
        root = repository == null ? build : repository;
        this.module = module;
        candidates.add(module);
        candidates.addAll(folders);
    }

    /** The module's own path. */
    public String module() {
        return fromRoot(module);
    }

    /** Whether a place is in a parent, a BOM or another file outside the module. */
    public boolean isShared(SourceLocation location) {
        Path file = find(location.path);
        return file == null ? location.isInRepository() : !file.startsWith(module);
    }

    public boolean isUnder(Path folder, SourceLocation location) {
        Path file = find(location.path);
        return file != null && file.startsWith(folder);
    }

    /** The name that all modules have for the file of a place, with no version in it. */
    public String fileOf(SourceLocation location) {
        if (location.isInRepository()) {
            return location.path.substring(0, location.path.lastIndexOf(':'));
        }
        return Objects.requireNonNullElse(pathOf(location.path), location.path);
    }

    /** The path of a place; null where it is not a file of this repository. */
    @Nullable
    public String pathOf(String path) {
        Path file = find(path);
        return file == null ? null : fromRoot(file);
    }

    public String fromRoot(Path file) {
        return Names.slashed(root.relativize(file));
    }

    private @Nullable Path find(String path) {
        for (Path folder : candidates) {
            try {
                Path file = folder.resolve(path).normalize();
                if (Files.exists(file)
                        && (file.startsWith(root) || !Path.of(path).isAbsolute())) {
                    return file;
                }
            } catch (InvalidPathException notAFileName) {
                return null;
            }
        }
        return null;
    }
}
