package io.github.flinkpackaging.read.archive;

import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;

/** Something on a class path: a jar or a folder of classes. Safe for use by several threads. */
public interface Archive extends Closeable {
    /** How messages name it. */
    String label();

    boolean has(String entry);

    /** False only where it has no copy of a class for any Java, and can tell that at once. */
    default boolean mayHaveClass(String className) {
        return true;
    }

    /** The entry's content, or nothing where there is no such entry. */
    Optional<byte[]> read(String entry, SizeLimit limit) throws IOException;

    /** Passes the name of each file, in the archive's order, without keeping the names in memory. */
    void forEachName(Consumer<String> action);

    /** What one pass over the names shows. */
    ArchiveIndex index();

    @Override
    void close();
}
