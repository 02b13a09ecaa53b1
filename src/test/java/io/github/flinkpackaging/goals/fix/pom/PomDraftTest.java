package io.github.flinkpackaging.goals.fix.pom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.rules.fix.Edit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PomDraftTest extends PomFixture {
    private static final Edit UPGRADE = new Edit.SetVersion(FakeModule.dependency(Scope.COMPILE, "a:b:1"), "2");

    @Test
    void nothingIsWrittenOverSomebodyElsesChange() throws IOException {
        write("parent", declared(entry("a:b", "<version>1</version>")));
        apply(EditScope.BUILD, UPGRADE, new Edit.AddShade());
        write("parent", "<name>theirs</name>");

        assertThatThrownBy(draft::write).hasMessageContaining("has changed since it was read");
        assertThat(job.poms.get(0)).hasContent("<project></project>");
    }

    @Test
    void aReadOnlyPomIsLeftWithTheReason() {
        assertThat(job.poms.get(0).toFile().setReadOnly()).isTrue();
        assertThatThrownBy(() -> apply(EditScope.BUILD, UPGRADE)).hasMessageContaining("read-only");
        assertThat(changes()).isEmpty();
    }

    @Test
    void theDifferenceIsAUnifiedDiff() throws IOException {
        Files.writeString(
                job.poms.get(0), "<project>\n" + declared(entry("a:b", "\n<version>1</version>\n")) + "</project>");
        apply(EditScope.BUILD, UPGRADE);

        assertThat(draft.changed().get(0).difference().unified("pom.xml"))
                .startsWith("--- a/pom.xml", "+++ b/pom.xml", "@@ -1,4 +1,4 @@", " <project>")
                .endsWith(
                        "-<version>1</version>",
                        "+<version>2</version>",
                        " </dependency></dependencies></project>",
                        "\\ No newline at end of file");
    }

    @Test
    void aPomKeepsItsOwner() throws IOException {
        Path pom = job.poms.get(0);
        assumeTrue(Files.getOwner(pom).getName().equals("root"));
        Files.setAttribute(pom, "unix:uid", 1234);
        Files.setAttribute(pom, "unix:gid", 1235);
        apply(EditScope.BUILD, UPGRADE);
        draft.write();
        assertThat(Files.readAttributes(pom, "unix:uid,gid")).isEqualTo(Map.of("uid", 1234, "gid", 1235));
        assertThat(pom).content().contains("<version>2</version>");
    }
}
