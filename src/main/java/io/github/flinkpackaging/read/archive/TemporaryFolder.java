package io.github.flinkpackaging.read.archive;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** A temporary folder that is removed with all that it holds. It may be closed more than once. */
public final class TemporaryFolder implements AutoCloseable {
    public final Path path;

    public TemporaryFolder(Path parent) throws IOException {
        path = Files.createTempDirectory(parent, "flink-packaging");
    }

    public static Path systemFolder() {
        return Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath();
    }

    @Override
    public void close() {
        remove(path.toFile());
    }

    /** A file that Windows still holds open stays, which is no reason to lose a verdict. */
    private static void remove(File file) {
        File[] children = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
        if (children != null) {
            Arrays.stream(children).forEach(TemporaryFolder::remove);
        }
        file.delete();
    }
}
