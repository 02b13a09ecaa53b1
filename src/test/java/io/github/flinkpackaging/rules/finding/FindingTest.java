package io.github.flinkpackaging.rules.finding;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FindingTest {
    @ParameterizedTest
    @CsvSource({
        "target/orders-1.4-SNAPSHOT.jar, orders.jar",
        "/opt/flink/lib/flink-json-1.20.1.jar!/org/a/B.class, flink-json.jar!/org/a/B.class",
        "org.acme.jarvis.Job, org.acme.jarvis.Job",
        "org.apache.flink:flink-s3-fs-hadoop, org.apache.flink:flink-s3-fs-hadoop"
    })
    void idHasNoFolderOrVersionOfAJar(String subject, String stable) {
        assertThat(Finding.of(RuleId.JAR_UNREADABLE, Severity.ERROR, subject).build().id)
                .isEqualTo("jar-unreadable:" + stable);
    }
}
