package io.github.flinkpackaging.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PrintableTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"##vso[a]", "x###VSO[a]", "##teamcity[a]", "##[error]", "::error::a", "  ::set-output name=a::b"
            })
    void logCommandsAreBrokenUpOnce(String command) {
        String printable = Printable.of(command);
        assertThat(printable).doesNotContainPattern("##\\w*\\[|^ *::").contains("\\u00");
        assertThat(Printable.of(printable)).isEqualTo(printable);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Job::main", "http://[::1]:80", "## heading [a]", "a#b[0]", "Größe"})
    void ordinaryTextStays(String text) {
        assertThat(Printable.of(text)).isEqualTo(text);
    }
}
