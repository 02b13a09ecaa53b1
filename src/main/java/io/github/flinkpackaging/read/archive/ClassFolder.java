package io.github.flinkpackaging.read.archive;

import io.github.flinkpackaging.model.Names;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A folder of classes and resources. One that does not exist is empty. */
public final class ClassFolder implements Archive {
    private final Path root;
    private final String label;
    private final SortedSet<String> names = new TreeSet<>();
    private final ArchiveIndex index;

    public ClassFolder(Path root, String label) throws IOException {
        this.root = root;
        this.label = label;
        for (Path file : filesIn(root)) {
            names.add(Names.slashed(root.relativize(file)));
        }
        index = new ArchiveIndex(this);
    }

    /** Everything below a folder that is no folder, following links, in the order of the paths. */
    public static List<Path> filesIn(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.find(
                folder, Integer.MAX_VALUE, (path, kind) -> !kind.isDirectory(), FileVisitOption.FOLLOW_LINKS)) {
            return files.sorted().collect(Collectors.toList());
        } catch (UncheckedIOException failure) {
            throw new IOException(failure.getCause());
        }
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    public boolean has(String entry) {
        return names.contains(entry);
    }

    @Override
    public Optional<byte[]> read(String entry, SizeLimit limit) throws IOException {
        if (!has(entry)) {
            return Optional.empty();
        }
        limit.check(Files.size(root.resolve(entry)));
        return Optional.of(Files.readAllBytes(root.resolve(entry)));
    }

    @Override
    public void forEachName(Consumer<String> action) {
        names.forEach(action);
    }

    @Override
    public ArchiveIndex index() {
        return index;
    }

    @Override
    public void close() {}
}
