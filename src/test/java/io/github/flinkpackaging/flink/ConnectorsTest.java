package io.github.flinkpackaging.flink;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.model.Coordinates;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConnectorsTest {
    @ParameterizedTest
    @CsvSource({
        "org.apache.flink, flink-connector-kafka, 3.3.0-1.20, 1.20",
        "org.apache.flink, flink-connector-kafka, 4.0.1-2.0-SNAPSHOT, 2.0",
        "org.apache.flink, flink-connector-kafka_2.12, 1.14.6, 1.14",
        "org.apache.flink, flink-connector-kafka, 1.17.1-amzn-1, 1.17",
        "org.apache.flink, flink-connector-hive_2.12, 1.20.1-csa1.15.2.0, 1.20",
        "com.alibaba.ververica, ververica-connector-kafka, 1.20-vvr-11.5.1-jdk11, 1.20",
        "org.apache.flink, flink-connector-opensearch, 1.2.0-1.19, 1.19",
        "org.apache.flink, flink-connector-hbase-2.2, 3.0.0-1.17, 1.17",
        "org.apache.iceberg, iceberg-flink-runtime-1.20, 1.7.1, 1.20",
        "org.apache.paimon, paimon-flink-2.0, 1.2.0, 2.0",
        "org.apache.doris, flink-doris-connector-1.20, 25.0.0, 1.20",
        "org.apache.hudi, hudi-flink1.15-bundle, 0.13.0, 1.15",
        "com.google.cloud.flink, flink-1.17-connector-bigquery, 1.1.0, 1.15 to 1.20",
        "com.google.cloud.flink, flink-2.1-connector-bigquery, 1.2.0, 2.1",
        "com.clickhouse.flink, flink-connector-clickhouse-1.17, 0.2.0, 1.17 to 1.20",
        "com.starrocks, flink-connector-starrocks, 1.2.9_flink-1.17, 1.17",
        "org.apache.flink, flink-connector-mysql-cdc, 3.1.1, 1.16 to 1.19",
        "org.apache.flink, flink-sql-connector-mysql-cdc, 3.5.0, 1.19 to 1.20",
        "org.apache.flink, flink-connector-mysql-cdc, 3.6.0-1.20, 1.20",
        "com.ververica, flink-connector-mysql-cdc, 2.4.2, null",
        "org.apache.flink, flink-shaded-guava, 31.1-jre-17.0, null",
        "org.other, flink-connector-hbase-2.2, 1.0, null",
        "org.other, flink-connector-ledger_2.12, 1.15.0, null"
    })
    void builtFor(String group, String artifact, String version, String minors) {
        assertThat(String.valueOf(Connectors.builtFor(new Coordinates(group, artifact, version))))
                .isEqualTo(minors);
    }

    @Test
    void everySuggestedBuildPassesTheVersionRule() {
        int builds = 0;
        for (String minor : List.of("1.14", "1.15", "1.16", "1.17", "1.18", "1.19", "1.20", "2.0", "2.1", "2.2")) {
            FlinkVersion flink = FlinkVersion.parse(minor);
            for (String[] row : DataFile.rows("connectors.tsv")) {
                ConnectorBuild build = ConnectorBuilds.of(row[1], flink, 0);
                MinorRange minors = build == null ? null : Connectors.builtFor(build.coordinates);
                if (minors != null) {
                    assertThat(minors.contains(flink))
                            .as(build.coordinates + " on " + flink)
                            .isTrue();
                    builds++;
                }
            }
        }
        assertThat(builds).isGreaterThan(200);
    }

    @Test
    void everyIdentifierAndDialectNamesAKnownArtifact() {
        assertThat(ConnectorCatalog.entries())
                .allSatisfy(entry -> assertThat(ConnectorCatalog.groupsOf(entry.family))
                        .as(entry.family)
                        .isNotEmpty());
        assertThat(DataFile.rows("dialects.tsv"))
                .allSatisfy(row ->
                        assertThat(ConnectorCatalog.groupsOf(row[1])).as(row[1]).isNotEmpty());
    }

    @ParameterizedTest
    @CsvSource({"1.18, false", "1.19, true", "9.9, true"})
    void stockLibDependsOnTheVersion(String version, boolean hasDatagen) {
        FlinkModule datagen = FlinkModule.of(new Coordinates("org.apache.flink", "flink-connector-datagen", ""));
        assertThat(new StockDistribution(FlinkVersion.parse(version)).holds(datagen))
                .isEqualTo(hasDatagen);
    }
}
