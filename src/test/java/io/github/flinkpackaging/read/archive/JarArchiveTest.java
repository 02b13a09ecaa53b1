package io.github.flinkpackaging.read.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.flinkpackaging.model.ToolFailureException;
import io.github.flinkpackaging.testing.Jars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;

@Isolated("It moves the temporary folder")
class JarArchiveTest {
    @Test
    void aMissingTemporaryFolderIsNotTheJarsFault(@TempDir Path folder) throws IOException {
        Path file = Jars.write(folder.resolve("job.jar"), Map.of("lib/a.jar", Jars.bytes(Map.of("a", new byte[1]))));
        Path temporary = folder.resolve("temporary");
        String usual = System.setProperty("java.io.tmpdir", temporary.toString());
        try (JarArchive jar = JarArchive.open(file, "job.jar")) {
            assertThatThrownBy(() -> jar.openNested("lib/a.jar"))
                    .isInstanceOf(ToolFailureException.class)
                    .hasMessageContainingAll("temporary folder " + temporary, "No such file", "java.io.tmpdir");
            Files.createDirectory(temporary);
            try (JarArchive nested = jar.openNested("lib/a.jar")) {
                assertThat(nested.has("a")).isTrue();
            }
            assertThat(temporary).isEmptyDirectory();
        } finally {
            System.setProperty("java.io.tmpdir", usual);
        }
    }
}
