package io.github.flinkpackaging.read.services;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;

class SettingsFilePropertiesTest {
    @Property(tries = 200, seed = "1")
    void aJoinedFileHasTheLinesAndKeysOfEveryCopy(
            @ForAll @Size(max = 4)
                    List<@Chars({'a', 'b', '.', '=', '{', '}', '#', '\\', ' ', '\r', '\n', 'ü'}) String> texts,
            @ForAll boolean marked) {
        List<SettingsFile> copies = texts.stream()
                .map(text -> new SettingsFile(((marked ? "\uFEFF" : "") + text).getBytes(UTF_8)))
                .toList();
        byte[] content = SettingsFile.join(copies);
        SettingsFile joined = new SettingsFile(content);
        assertThat(new String(content, UTF_8)).doesNotContain("\uFEFF");
        for (SettingsFile copy : copies) {
            assertThat(joined.includes(copy)).isTrue();
            assertThat(copy.keyParts()).isSubsetOf(joined.keyParts());
        }
    }
}
