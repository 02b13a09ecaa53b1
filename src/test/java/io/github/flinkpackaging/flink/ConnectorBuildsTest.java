package io.github.flinkpackaging.flink;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.model.Coordinates;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConnectorBuildsTest {
    @ParameterizedTest
    @CsvSource({
        "jdbc, CONNECTOR, 1.20, 0, flink-connector-jdbc:3.4.0-1.20",
        "jdbc, CONNECTOR, 2.2, 0, flink-connector-jdbc-core:4.1.0-2.2",
        "jdbc, CATALOG, 1.18, 0, flink-connector-jdbc:3.2.0-1.18",
        "jdbc, CATALOG, 1.19, 0, flink-connector-jdbc-core:3.3.0-1.19",
        "kinesis, CONNECTOR, 1.18, 0, flink-connector-kinesis:4.3.0-1.18",
        "kinesis, CONNECTOR, 2.0, 0, flink-connector-aws-kinesis-streams:6.0.0-2.0",
        "kinesis-legacy, CONNECTOR, 1.16, 0, none",
        "pulsar, CONNECTOR, 1.16, 0, none",
        "dynamic-kafka, CONNECTOR, 2.0, 0, none",
        "dynamic-kafka, CONNECTOR, 2.1, 0, flink-connector-kafka:5.0.0-2.1",
        "elasticsearch-8, CONNECTOR, 1.20, 0, none",
        "iceberg, FACTORY, 1.20, 0, iceberg-flink-runtime-1.20:1.10.2",
        "iceberg, FACTORY, 1.20, 17, iceberg-flink-runtime-1.20:1.11.0",
        "iceberg, CATALOG, 1.19, 8, iceberg-flink-runtime-1.19:1.6.1",
        "paimon, FACTORY, 2.2, 0, paimon-flink-2.2:2.0.0",
        "fluss, FACTORY, 1.20, 0, fluss-flink-1.20:0.9.1-incubating",
        "bigquery, CONNECTOR, 1.20, 0, flink-1.17-connector-bigquery:1.1.0",
        "parquet, FORMAT, 1.14.6, 0, flink-parquet_2.12:1.14.6",
        "avro, FORMAT, 2.3, 0, flink-avro:2.3.0"
    })
    void anIdentifierGetsABuildThatServesIt(String identifier, FactoryRole role, String flink, int java, String build) {
        assertThat(name(ConnectorBuilds.serving(identifier, role, FlinkVersion.parse(flink), java)))
                .isEqualTo(build);
    }

    @Test
    void aBuildSaysWhichJavaItNeedsWhereNoneFits() {
        assertThat(ConnectorBuilds.of("iceberg-flink-runtime-{minor}", FlinkVersion.parse("2.1"), 11).java)
                .isEqualTo(17);
    }

    @Test
    void aConnectorWithoutABuildMayHaveASuccessor() {
        Coordinates jdbc = DataFile.coordinates("org.apache.flink:flink-connector-jdbc:3.3.0-1.20");
        FlinkVersion flink = FlinkVersion.parse("2.0");
        assertThat(ConnectorBuilds.replacing(jdbc, flink, 0)).isNull();
        assertThat(name(ConnectorBuilds.succeeding(jdbc, flink, 0))).isEqualTo("flink-connector-jdbc-core:4.0.0-2.0");
    }

    @Test
    void anArtifactForSeveralMinorsIsReplacedByTheNext() {
        Coordinates old = DataFile.coordinates("com.clickhouse.flink:flink-connector-clickhouse-1.17:0.2.0");
        assertThat(name(ConnectorBuilds.replacing(old, FlinkVersion.parse("2.0"), 17)))
                .isEqualTo("flink-connector-clickhouse-2.0.0:0.2.0");
    }

    @ParameterizedTest
    @CsvSource({
        "org/apache/hadoop/conf/Configuration, hadoop-client-api",
        "org/apache/flink/shaded/guava31/com/google/common/base/Joiner, flink-shaded-guava:31.1-jre-17.0",
        "org.postgresql.Driver, org.postgresql:postgresql:42.7.4",
        "org/apache/hadoop/hive/conf/HiveConf, []"
    })
    void aWellKnownClassNamesItsLibrary(String className, String library) {
        assertThat(KnownLibraries.holding(className).toString()).contains(library);
    }

    private static String name(ConnectorBuild build) {
        return build == null ? "none" : build.coordinates.artifact + ":" + build.coordinates.version;
    }
}
