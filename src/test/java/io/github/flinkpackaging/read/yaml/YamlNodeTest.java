package io.github.flinkpackaging.read.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.SourceLocation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class YamlNodeTest {
    private static String sinkOf(String text) {
        return YamlNode.documents(text, SourceLocation.inFile("a.yaml", 0))
                .get(0)
                .scalar("sink", "type")
                .value;
    }

    @Test
    void aliasesHaveNoLimitAndAreNotExpanded() {
        StringBuilder text = new StringBuilder("a0: &a0 {type: doris}\n");
        for (int i = 1; i < 200; i++) {
            text.append("a%d: &a%d [*a%d, *a%d]\n".formatted(i, i, i - 1, i - 1));
        }
        assertThat(sinkOf(text + "sink:\n  <<: *a0\n  all: *a199")).isEqualTo("doris");
    }

    @Test
    void valuesHaveALimit() {
        assertThat(sinkOf("route:\n" + "  - abcd\n".repeat(490_000) + "sink: {type: doris}"))
                .isEqualTo("doris");
        assertThatThrownBy(() -> sinkOf("sink:\n" + "  - abcd\n".repeat(510_000)))
                .hasMessageContaining("more than 500000 values");
    }

    @Test
    void tagsAndValuesThatHoldThemselvesAreRead() {
        assertThat(sinkOf("a: &a [*a, !reset null, !!com.acme.Type b]\nsink: {type: doris}"))
                .isEqualTo("doris");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sink: [", "sink: *absent", "a: b\n\tc: d"})
    void invalidYamlIsRefusedWithItsLine(String text) {
        assertThatThrownBy(() -> sinkOf(text))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("a.yaml is not valid YAML", "line ");
    }

    @Test
    void aLongValueIsValidAndALongLineOfValuesIsRefused() {
        assertThat(sinkOf("data: " + "QUJD".repeat(1 << 20) + "\nsink: {type: doris}"))
                .isEqualTo("doris");
        assertThatThrownBy(() -> sinkOf("data: [" + "a,".repeat(1 << 20) + "]"))
                .hasMessageContaining("a line of more than");
    }

    @Test
    void deepNestingIsRefused() {
        assertThatThrownBy(() -> sinkOf("sink: " + "[".repeat(10_000))).hasMessageContaining("nested more than");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a:\\n\\ts3.secret-key: hunter2|line 2, column 1: YAML is indented with spaces",
                "password: *hunter2|line 1, column 11",
                "password: \"hunter2\\q\"|line 1, column 20",
                "password: hunter2: b|line 1, column 18",
                "a: b\\npassword: hunter2\\b|line 2"
            })
    void invalidYamlIsNotQuoted(String text, String location) {
        String yaml = text.replace("\\n", "\n").replace("\\t", "\t").replace("\\b", "\b");
        assertThatThrownBy(() -> YamlNode.documents(yaml, SourceLocation.inFile("job.yaml", 0)))
                .hasMessageContaining(location)
                .hasMessageNotContaining("hunter2");
    }
}
