package io.github.flinkpackaging.adapter.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineGoalsTest {
    @ParameterizedTest
    @CsvSource({
        "verify flink-packaging:summary, summary",
        "clean install io.github.flinkpackaging:flink-packaging-maven-plugin:0.2.0:summary, summary",
        "verify io.github.flinkpackaging:flink-packaging-maven-plugin:baseline sonar:sonar, baseline",
        "verify,",
        "verify other:summary,",
        "verify flink-packaging:factories,",
        "flink-packaging:summary verify,",
        "deploy flink-packaging:summary,",
        "verify flink-packaging:summary deploy:deploy,"
    })
    void boundCheckStandsBackOnlyForALaterGoalInABuildThatDoesNotDeploy(String goals, String expected) {
        assertThat(CommandLineGoals.takingOver(List.of(goals.split(" ", -1)))).isEqualTo(expected);
    }
}
