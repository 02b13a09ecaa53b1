package io.github.flinkpackaging.analysis.discovery;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.flink.FactoryKind;
import io.github.flinkpackaging.testing.JobFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FactoryReaderTest extends JobFixture {
    private static final String SINK = "org.apache.flink.connector.blackhole.table.BlackHoleTableSinkFactory";

    private FactoryClass read(String service) {
        job.resource("META-INF/services/org.apache.flink.table.factories." + service, "com.acme.Own");
        return job.check().snapshot().tables.factories.stream()
                .filter(factory -> factory.className.equals("com.acme.Own"))
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            { }|blackhole
            { static String id = "field"; public String factoryIdentifier() { return id; } }|field
            { static final String A = "a".trim(); public String factoryIdentifier() { return A + "-b"; } }|a-b
            { enum Db { MYSQL } public String factoryIdentifier() { return Db.MYSQL.name().toLowerCase(); } }|mysql
            { String id() { return "delegated"; } public String factoryIdentifier() { return id(); } }|delegated
            { public String factoryIdentifier() { return System.getenv("ID"); } }|
            { public String factoryIdentifier() { return Math.random() > 1 ? "a" : "b"; } }|
            """)
    void identifier(String body, String expected) {
        job.source("package com.acme; public class Own extends " + SINK + body);
        FactoryClass factory = read("Factory");
        assertThat(factory.identifier).isEqualTo(expected);
        assertThat(factory.kinds).containsExactly(FactoryKind.SINK);
    }

    @Test
    void constantHandedToTheSuperclass() {
        job.source(
                        "package com.acme; class Base extends " + SINK
                                + " { final String id; Base(int n, String id) { this.id = id; } public String factoryIdentifier() { return id; } }")
                .source("package com.acme; public class Own extends Base { public Own() { super(7, \"search-7\"); } }");
        assertThat(read("Factory").identifier).isEqualTo("search-7");
    }

    @Test
    void legacyCatalog() {
        job.source(
                "package com.acme; public class Own implements org.apache.flink.table.factories.CatalogFactory {"
                        + " public java.util.Map<String, String> requiredContext() { return java.util.Map.of(\"type\", \"lake\", \"property-version\", \"1\"); } }");
        FactoryClass factory = read("TableFactory");
        assertThat(factory.identifier).isEqualTo("lake");
        assertThat(factory.kinds).containsExactly(FactoryKind.CATALOG);
    }
}
