package io.github.flinkpackaging.flink;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.model.Names;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class StockDistributionTest {
    private static final String OLD_SOURCE = "org/apache/flink/streaming/api/functions/source/SourceFunction";

    private static StockDistribution stock(String version) {
        return new StockDistribution(version == null ? null : FlinkVersion.parse(version));
    }

    private static Stream<String> releases() {
        return DataFile.rows("stock/releases.tsv").stream().map(row -> row[0]);
    }

    @Test
    void everyKnownMinorIsRecorded() {
        assertThat(releases()
                        .map(release -> FlinkVersion.parse(release).minorName())
                        .distinct())
                .startsWith(FlinkVersion.OLDEST_KNOWN.minorName())
                .endsWith(FlinkVersion.NEWEST_KNOWN.minorName())
                .hasSize(11);
    }

    @ParameterizedTest
    @CsvSource({
        "1.20.1, 1.20.1",
        "1.20.1-amzn-1, 1.20.1",
        "1.20.3, 1.20.1 1.20.5",
        "1.20.9, 1.20.5",
        "1.20, 1.20.0..1.20.5"
    })
    void releasesThatStandForAVersion(String version, String releases) {
        assertThat(StockReleases.standingFor(FlinkVersion.parse(version))).isEqualTo(StockReleases.parse(releases));
    }

    @ParameterizedTest
    @CsvSource({
        "1.14.6, " + OLD_SOURCE + ", true",
        "1.20, " + OLD_SOURCE + ", true",
        "2.0.0, " + OLD_SOURCE + ", false",
        "2.9, " + OLD_SOURCE + ", false",
        "1.13, " + OLD_SOURCE + ", true",
        ", " + OLD_SOURCE + ", true",
        "2.3, org/apache/flink/streaming/api/future/Thing, false",
        "2.9, org/apache/flink/streaming/api/future/Thing, true",
        "2.9, org/apache/flink/shaded/guava40/Thing, true",
        "2.9, org/apache/flink/connector/kafka/source/KafkaSource, false",
        "1.17.1, org/apache/flink/shaded/guava30/com/google/common/collect/Lists, true",
        "1.18.1, org/apache/flink/shaded/guava30/com/google/common/collect/Lists, false",
        "1.20.1, org/apache/flink/shaded/zookeeper3/Anything, true",
        "1.20.1, scala/collection/TraversableLike, true",
        "1.20.1, scala/collection/IterableOnce, false",
        "2.3.0, org/slf4j/spi/SLF4JServiceProvider, false",
        "2.3.0, javax/xml/bind/DatatypeConverter, true"
    })
    void classesByVersion(String version, String className, boolean held) {
        assertThat(stock(version).mayHold(className)).isEqualTo(held);
    }

    @ParameterizedTest
    @CsvSource({"1.20.1, false", "1.20.3, false", "1.20, false", "1.20.9, true", "1.20.1-csa1.15.2.0, true", "2.9, true"
    })
    void unrecordedReleasesMayHaveMoreApi(String version, boolean mayHaveMore) {
        assertThat(stock(version).mayHaveUnrecordedApi()).isEqualTo(mayHaveMore);
    }

    @Test
    void codeThatLinksAgainstOnePatchLinksAgainstTheBlend() {
        String block = """
                a/B
                1.20.0\tflink-dist\t10\tjava/lang/Object a/Old
                1.20.1..\tflink-dist\t401\ta/Base
                \tadded\t()V\t401\t1.20.1..
                \talways\t()V\t401
                \thidden\t()V\t1\t1.20.0
                \thidden\t()V\t2\t1.20.1..
                \tlater\t()V\t1\t2.0.0..""";
        StockClass blend = StockClass.parse(block, StockReleases.parse("1.20.0..1.20.1"));
        assertThat(blend.access).isEqualTo(Modifier.PUBLIC);
        assertThat(blend.supertypes).containsExactly("a/Base", "a/Old");
        assertThat(described(blend)).containsExactly("public added", "public abstract always", "public hidden");
        assertThat(described(StockClass.parse(block, StockReleases.parse("1.20.1"))))
                .containsExactly("public abstract added", "public abstract always", "private hidden");
        assertThat(StockClass.parse(block, StockReleases.parse("1.19.0"))).isNull();
    }

    private static Stream<String> described(StockClass type) {
        return type.members().stream().map(member -> Modifier.toString(member.access) + " " + member.name);
    }

    @Test
    void searchFindsEveryRecordedClass() {
        StockDistribution stock = stock("2.3.0");
        assertThat(stock.classes())
                .hasSizeGreaterThan(20_000)
                .allMatch(type -> stock.find(type.name) != null && stock.find(type.name + "_") == null);
    }

    @ParameterizedTest
    @CsvSource({
        "1.20.1, scala/collection/IterableOnce, org.scala-lang:scala-library:2.12.7",
        "2.2.0, scala/reflect/api/Types, org.scala-lang:scala-reflect:2.12.20",
        "1.16, org/apache/commons/lang3/StringUtils, org.apache.commons:commons-lang3:3.3.2",
        "2.2.0, com/fasterxml/jackson/core/JsonParser, null"
    })
    void libraryOfAClass(String version, String className, String library) {
        assertThat(String.valueOf(stock(version).libraryOf(className))).isEqualTo(library);
    }

    @Test
    void flinksCallsToItsLibraries() {
        assertThat(stock("1.20").libraryCalls())
                .anyMatch(call -> call.owner.equals("org/apache/commons/cli/Option")
                        && call.name.equals("builder")
                        && call.caller.endsWith("/CommandLineOptions"));
    }

    @ParameterizedTest
    @MethodSource("releases")
    void writtenTablesAgreeWithTheRecord(String release) {
        StockDistribution stock = stock(release);
        assertThat(stock.jars().stream()
                        .flatMap(jar -> stock.servicesOf(jar).getOrDefault(FlinkService.FACTORY, List.of()).stream()))
                .isNotEmpty()
                .allMatch(provider -> StockFactory.of(Names.internal(provider)) != null);
        assertThat(FlinkModule.all())
                .filteredOn(module -> module.marker != null && stock.holds(module))
                .allSatisfy(module ->
                        assertThat(stock.mayHold(module.marker)).as(module.name).isTrue());
    }
}
