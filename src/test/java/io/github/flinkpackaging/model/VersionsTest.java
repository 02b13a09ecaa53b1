package io.github.flinkpackaging.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VersionsTest {
    @ParameterizedTest
    @CsvSource({
        "2.15.0-rc1, 2.15.0",
        "2.15.0-SNAPSHOT, 2.15.0",
        "2.9, 2.10",
        "2.12.7, 2.12.7.1",
        "4.1.9.Final, 4.1.10.Final",
        "31.1-jre, 32.0.0-jre"
    })
    void ranksAsMavenDoes(String older, String newer) {
        assertThat(Versions.compare(older, newer)).isNegative();
    }

    @ParameterizedTest
    @CsvSource({"1.7.36, 1.7.25, true", "1.7.25, 1.7.36, false", "2.0.9, 1.7.25, false", "1.7.0-rc1, 1.7.0, false"})
    void knowsALaterPatchRelease(String version, String wanted, boolean patches) {
        assertThat(Versions.patches(version, wanted)).isEqualTo(patches);
    }
}
