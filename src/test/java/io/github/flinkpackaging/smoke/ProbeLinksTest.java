package io.github.flinkpackaging.smoke;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.flinkpackaging.archive.Folder;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.probe.Probe;
import io.github.flinkpackaging.request.JobJar;
import io.github.flinkpackaging.request.Packaging;
import io.github.flinkpackaging.request.Request;
import io.github.flinkpackaging.testing.Jars;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Outcome;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The probe is compiled against one Flink and runs on all, so the plugin's own check is turned on it. */
class ProbeLinksTest extends JobFixture {
    @ParameterizedTest
    @ValueSource(strings = {"1.18", "1.19", "1.20", "2.0", "2.1", "2.2", "2.3"})
    void linksWith(String flink) throws IOException, URISyntaxException {
        Path classes = Path.of(Probe.class.getResource("Probe.class").toURI()).getParent();
        Map<String, byte[]> entries = new HashMap<>();
        entries.put("META-INF/MANIFEST.MF", ("Main-Class: " + Probe.class.getName() + "\n").getBytes(UTF_8));
        for (Path file : Folder.filesIn(classes)) {
            entries.put(
                    Names.internal(Probe.class.getPackageName()) + "/" + file.getFileName(), Files.readAllBytes(file));
        }
        JobJar jar = new JobJar(Jars.write(job.folder.resolve("probe.jar"), entries), Packaging.UNKNOWN);

        Outcome.of(Request.forJob(job.settings.flinkVersion(flink).build(), jar, null))
                .isClean();
    }
}
