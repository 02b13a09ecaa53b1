package io.github.flinkpackaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ChangelogTest {
    @Test
    void thePomsVersionHasASection() throws IOException {
        Matcher version =
                Pattern.compile("<version>(.*?)(?:-SNAPSHOT)?</version>").matcher(Files.readString(Path.of("pom.xml")));
        assertThat(version.find()).isTrue();
        assertThat(Path.of("CHANGELOG.md"))
                .content(UTF_8)
                .containsPattern("(?m)^## " + Pattern.quote(version.group(1)) + "\\R+(?!## )\\S");
    }
}
