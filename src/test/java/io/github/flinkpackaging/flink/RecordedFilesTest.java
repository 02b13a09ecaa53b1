package io.github.flinkpackaging.flink;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordedFilesTest {
    @TempDir
    private Path folder;

    @Test
    void saysWhichClassesAndRowsChangedAndNothingOfTheRest() throws IOException {
        RecordedFiles files = new RecordedFiles(folder);
        Map<String, String> first =
                Map.of("a.txt.gz", "a/A\n\tone\n\na/B\n\n", "b.txt.gz", "b/B\n\n", "jars.tsv", "x\ny\n");
        assertThat(files.update(first)).hasSize(3).contains("a.txt.gz: new");
        assertThat(files.update(first)).isEmpty();
        assertThat(files.update(Map.of("a.txt.gz", "a/A\n\ttwo\n\na/C\n\n", "jars.tsv", "x\nz\n")))
                .containsExactlyInAnyOrder(
                        "a.txt.gz: added a/C; removed a/B; changed a/A",
                        "b.txt.gz: removed",
                        "jars.tsv: added z; removed y");
    }
}
