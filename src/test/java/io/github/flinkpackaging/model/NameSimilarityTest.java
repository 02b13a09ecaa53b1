package io.github.flinkpackaging.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NameSimilarityTest {
    @ParameterizedTest
    @CsvSource({
        "com/fasterxml/jackson/core/TreeNode, com.fasterxml.jackson.core, jackson-core, jackson-databind",
        "com/fasterxml/jackson/databind/JsonNode, com.fasterxml.jackson.core, jackson-databind, jackson-core",
        "com/fasterxml/jackson/annotation/JsonKey, com.fasterxml.jackson.core, jackson-annotations, jackson-core",
        "kotlin/jvm/internal/Intrinsics, org.jetbrains.kotlin, kotlin-stdlib, kotlin-stdlib-common"
    })
    void prefersTheArtifactThatThePackageIsNamedAfter(String className, String group, String right, String wrong) {
        assertThat(NameSimilarity.of(className, group, right))
                .isGreaterThan(NameSimilarity.of(className, group, wrong));
    }

    @Test
    void commonWordsTellNothing() {
        assertThat(NameSimilarity.of("org/apache/commons/io/IOUtils", "org.apache.commons", "commons-lang3"))
                .isZero();
    }
}
