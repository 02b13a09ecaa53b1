package io.github.flinkpackaging.read.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JarRewriterTest {
    private static final int EXECUTABLE = UnixStat.FILE_FLAG | UnixStat.DEFAULT_DIR_PERM;

    private final SortedMap<String, byte[]> contents =
            new TreeMap<>(Map.of("replaced", new byte[1], "added", new byte[1]));
    private Path jar;

    @BeforeEach
    void writeJar(@TempDir Path folder) throws IOException {
        jar = folder.resolve("job.jar");
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(jar)) {
            for (String name : List.of("copied", "replaced")) {
                ZipArchiveEntry entry = new ZipArchiveEntry(name);
                entry.setUnixMode(EXECUTABLE);
                zip.putArchiveEntry(entry);
                zip.closeArchiveEntry();
            }
        }
    }

    @Test
    void entriesKeepTheirUnixMode() throws IOException {
        JarRewriter.put(jar, contents);
        try (ZipFile zip = ZipFile.builder().setPath(jar).get()) {
            assertThat(Collections.list(zip.getEntries()))
                    .map(entry -> entry.getName() + " " + Integer.toOctalString(entry.getUnixMode()))
                    .containsExactly("copied 100755", "replaced 100755", "added 100644");
        }
    }

    @Test
    void aReadOnlyFolderIsNamedAsTheCause() {
        File folder = jar.getParent().toFile();
        try {
            assumeTrue(folder.setWritable(false) && !folder.canWrite(), "this user can write anywhere");
            assertThatThrownBy(() -> JarRewriter.put(jar, contents)).hasMessageEndingWith("is read-only");
        } finally {
            folder.setWritable(true);
        }
    }
}
