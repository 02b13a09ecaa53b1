package io.github.flinkpackaging.goals.fix.pom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A job, its parent, a BOM and a library, in poms that have no blanks between their tags. */
abstract class PomFixture {
    @TempDir
    Path folder;

    FakeModule job;
    final PomDraft draft = new PomDraft();

    @BeforeEach
    void createBuild() throws IOException {
        job = new FakeModule(write("job", ""), write("parent", ""));
        job.siblings.put("acme:bom", new FakeModule(write("bom", "")));
        job.siblings.put("acme:library", new FakeModule(write("library", "")));
    }

    Path write(String module, String content) throws IOException {
        Path pom = Files.createDirectories(folder.resolve(module)).resolve("pom.xml");
        return Files.writeString(pom, "<project>" + content.replaceAll("\\s*\n\\s*", "") + "</project>");
    }

    void apply(EditScope editScope, Edit... edits) {
        draft.apply(Fix.sure(edits), job, editScope);
    }

    /** The content of each changed pom, by module. */
    Map<String, String> changes() {
        return draft.changed().stream()
                .collect(Collectors.toMap(
                        pom -> pom.path.getParent().getFileName().toString(),
                        pom -> new String(pom.bytes(), UTF_8).replaceAll("</?project>", "")));
    }

    void assertOnly(String module, String content) {
        assertThat(changes()).isEqualTo(Map.of(module, content.replaceAll("\\s*\n\\s*", "")));
    }

    /** Takes group:artifact and the rest of the entry. */
    static String entry(String key, String rest) {
        String[] parts = key.split(":", -1);
        return "<dependency><groupId>%s</groupId><artifactId>%s</artifactId>%s</dependency>"
                .formatted(parts[0], parts[1], rest);
    }

    static String declared(String... entries) {
        return "<dependencies>" + String.join("", entries) + "</dependencies>";
    }

    static String managed(String... entries) {
        return "<dependencyManagement>" + declared(entries) + "</dependencyManagement>";
    }
}
