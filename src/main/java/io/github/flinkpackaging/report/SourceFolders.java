package io.github.flinkpackaging.report;

import io.github.flinkpackaging.goals.fix.pom.EditScope;
import io.github.flinkpackaging.goals.fix.pom.ModuleModel;
import io.github.flinkpackaging.goals.fix.pom.PomDraft;
import io.github.flinkpackaging.goals.fix.pom.PomFile;
import io.github.flinkpackaging.goals.fix.pom.UneditableException;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.rules.fix.Fix;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns places into paths from the root of the repository, which is how code hosts find a line. */
public final class SourceFolders {
    private final Path root;
    private final Path module;
    private final List<Path> candidates = new ArrayList<>();
    private final @Nullable ModuleModel poms;

    /**
     * Creates the view of one module.
     *
     * @param build the root of the build, which stands in where there is no Git repository
     * @param folders where the module keeps sources and resources
     */
    public SourceFolders(Path build, Path module, List<Path> folders) {
        this(build, module, folders, null);
    }

    /** For a module of a Maven build, whose poms can be edited. */
    public SourceFolders(Path build, Path module, List<Path> folders, @Nullable ModuleModel poms) {
        this.poms = poms;
        Path repository = module;
        while (repository != null && !Files.exists(repository.resolve(".git"))) {
            repository = repository.getParent();
        }
        root = repository == null ? build : repository;
        this.module = module;
        candidates.add(module);
        candidates.addAll(folders);
    }

    /** The poms as a sure fix would leave them; none where it cannot be made. Nothing is written. */
    List<PomFile> editedBy(Fix fix) {
        if (poms == null || !fix.isSure) {
            return List.of();
        }
        try {
            PomDraft draft = new PomDraft();
            draft.apply(fix, poms, EditScope.BUILD);
            return draft.changed();
        } catch (UneditableException leftToAPerson) {
            return List.of();
        }
    }

    /** The module's own path. */
    String module() {
        return fromRoot(module);
    }

    /** Whether a place is in a parent, a BOM or another file outside the module. */
    boolean isShared(SourceLocation place) {
        Path file = find(place.path);
        return file == null ? place.isInRepository() : !file.startsWith(module);
    }

    boolean isUnder(Path folder, SourceLocation place) {
        Path file = find(place.path);
        return file != null && file.startsWith(folder);
    }

    /** The name that all modules have for the file of a place, with no version in it. */
    String fileOf(SourceLocation place) {
        return place.isInRepository() ? place.path.substring(0, place.path.lastIndexOf(':')) : fromRoot(place).path;
    }

    /** The place with its path from the root, or as it is where it is not a file of this repository. */
    SourceLocation fromRoot(SourceLocation place) {
        String path = pathOf(place.path);
        return path == null ? place : SourceLocation.inFile(path, place.line);
    }

    /** The path of a place; null where it is not a file of this repository. */
    @Nullable
    String pathOf(String path) {
        Path file = find(path);
        return file == null ? null : fromRoot(file);
    }

    String fromRoot(Path file) {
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
