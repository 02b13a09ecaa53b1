package io.github.flinkpackaging.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Outcome;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PolicyTest extends JobFixture {
    private static final String PROVIDED = "connector-provided " + KAFKA;

    private Outcome check(Policy policy) {
        return Outcome.of(
                job.depend(job.kafka(), Scope.PROVIDED)
                        .table("'connector'='kafka'")
                        .build(),
                policy);
    }

    @ParameterizedTest
    @CsvSource({"error, error, true", "error, warning, false", "warning, warning, true", "never, error, false"})
    void failOnAndRules(String failOn, String severity, boolean fails) {
        Outcome outcome = check(new Policy(failOn, Map.of("connector-provided", severity)))
                .has(severity + " " + PROVIDED);
        assertThat(!outcome.result.failures().isEmpty()).isEqualTo(fails);
    }

    @Test
    void aRuleThatIsOffDoesNotComeBackAsItsSymptoms() {
        check(new Policy(null, Map.of("connector-provided", "off"))).isClean();
    }

    @Test
    void ignoreTakesOnlyItsRuleAndSubject() {
        check(new Policy(null, null)
                        .ignore("connector-provided", "*:flink-connector-j*", null)
                        .ignore("linkage", "*", null))
                .has("error " + PROVIDED)
                .says("The ignore for linkage matches no finding");
    }

    @Test
    void ignoreWithAWildcard() {
        check(new Policy(null, null).ignore("connector-provided", "org.apache.*:*kafka", "the image has it"))
                .isClean()
                .doesNotSay("matches no finding");
    }

    @Test
    void badValuesNameTheParameterAndWhatItTakes() {
        assertThatThrownBy(() -> new Policy("always", null))
                .hasMessage("failOn is 'always', but it takes error, warning or never.");
        assertThatThrownBy(() -> new Policy(null, Map.of("linkage", "info")))
                .hasMessageContaining("rules: linkage is 'info'");
        assertThatThrownBy(() -> new Policy(null, Map.of("linkeage", "off")))
                .hasMessageContaining("Did you mean linkage?");
        assertThatThrownBy(() -> new Policy(null, null).ignore("linkage", " ", null))
                .hasMessageContaining("has no subject");
        assertThatThrownBy(() -> job.settings.flinkVersion("v1_20")).hasMessageStartingWith("flinkVersion is 'v1_20'");
        assertThatThrownBy(() -> job.settings.clusterJava("eleven")).hasMessageStartingWith("clusterJava is 'eleven'");
        assertThatThrownBy(() -> job.settings.clusterProvides(List.of("kafka")))
                .hasMessageStartingWith("clusterProvides is 'kafka'");
    }
}
