package io.github.flinkpackaging.analysis.inventory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.jar.Attributes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JarNamesTest {
    @ParameterizedTest
    @CsvSource({
        "flink-sql-connector-kafka-3.2.0-1.19.jar, org.apache.flink:flink-sql-connector-kafka:3.2.0-1.19",
        "flink-connector-hbase-2.2-3.0.0-1.17.jar, org.apache.flink:flink-connector-hbase-2.2:3.0.0-1.17",
        "flink-sql-connector-hive-3.1.3_2.12-1.20.1.jar, org.apache.flink:flink-sql-connector-hive-3.1.3_2.12:1.20.1",
        "iceberg-flink-runtime-1.20-1.7.1.jar, org.apache.iceberg:iceberg-flink-runtime-1.20:1.7.1",
        "paimon-flink-1.20.jar, org.apache.paimon:paimon-flink-1.20",
        "flink-dist_2.12-1.14.6.jar, org.apache.flink:flink-dist_2.12:1.14.6",
        "commons-logging-1.2.jar, commons-logging:1.2",
        "driver.jar, driver"
    })
    void fileName(String file, String coordinates) {
        assertThat(JarNames.fromFileName(file)).hasToString(coordinates);
    }

    @Test
    void renamedJarIsToldByItsManifest() {
        Attributes manifest = new Attributes();
        manifest.putValue("Implementation-Title", "Flink : Connectors : SQL : Kafka");
        manifest.putValue("Implementation-Version", "3.2.0-1.19");
        assertThat(JarNames.refine(JarNames.fromFileName("kafka.jar"), manifest))
                .hasToString("org.apache.flink:flink-sql-connector-kafka:3.2.0-1.19");
    }
}
