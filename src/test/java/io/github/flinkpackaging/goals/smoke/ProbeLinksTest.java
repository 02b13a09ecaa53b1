package io.github.flinkpackaging.goals.smoke;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.goals.smoke.probe.ProbeMain;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.build.JobJar;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.read.archive.ClassFolder;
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
        Path classes =
                Path.of(ProbeMain.class.getResource("ProbeMain.class").toURI()).getParent();
        Map<String, byte[]> entries = new HashMap<>();
        entries.put("META-INF/MANIFEST.MF", ("Main-Class: " + ProbeMain.class.getName() + "\n").getBytes(UTF_8));
        for (Path file : ClassFolder.filesIn(classes)) {
            entries.put(
                    Names.internal(ProbeMain.class.getPackageName()) + "/" + file.getFileName(),
                    Files.readAllBytes(file));
        }
        JobJar jar = new JobJar(Jars.write(job.folder.resolve("probe.jar"), entries), Packaging.UNKNOWN);

        Outcome.of(CheckRequest.forJob(job.settings.flinkVersion(flink).build(), jar, null, null))
                .isClean();
    }
}
