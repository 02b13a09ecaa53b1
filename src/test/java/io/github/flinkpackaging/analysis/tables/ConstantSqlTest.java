package io.github.flinkpackaging.analysis.tables;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** SQL and options that the job keeps in objects and collections. */
class ConstantSqlTest extends SqlFixture {
    private static final String TEMPLATE = "static void create(TableEnvironment in, String connector) {"
            + " in.executeSql(\"CREATE TABLE t (id INT) WITH ('connector'='\" + connector + \"')\"); }";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            enum Ddl { A(KAFKA_DDL), B(GOOD_DDL); final String sql; Ddl(String s) { sql = s; } }|Ddl.X.sql
            enum Ddl { A(KAFKA_DDL), B(GOOD_DDL); private String sql; Ddl(String s) { sql = s; } String get() { return sql; } }|Ddl.X.get()
            enum Ddl { A { String get() { return KAFKA_DDL; } }, B { String get() { return GOOD_DDL; } }; abstract String get(); }|Ddl.X.get()
            enum Ddl { A, B; String get() { switch (this) { case A: return KAFKA_DDL; default: return GOOD_DDL; } } }|Ddl.X.get()
            class Ddl { static String A = KAFKA_DDL, B = GOOD_DDL; }|Ddl.X
            class Ddl { static String A, B; static { A = KAFKA_DDL; B = GOOD_DDL; } }|Ddl.X
            class Ddl { static final List<String> A = List.of(KAFKA_DDL), B = Arrays.asList(GOOD_DDL); }|Ddl.X.get(0)
            class Ddl { static final String[] A = {KAFKA_DDL}, B = {GOOD_DDL}; }|Ddl.X[0]
            class Ddl { static final Map<String, String> ALL = Map.of("A", KAFKA_DDL, "B", GOOD_DDL); }|Ddl.ALL.get("X")
            class Ddl { static String of(String name) { switch (name) { case "A": return KAFKA_DDL; default: return GOOD_DDL; } } }|Ddl.of("X")
            class Ddl { private String sql; Ddl(String s) { sql = s; } String sql() { return sql; } static final Ddl A = new Ddl(KAFKA_DDL), B = new Ddl(GOOD_DDL); }|Ddl.X.sql()
            """)
    void onlyWhatTheJobTakesOfALibraryCounts(String type, String expression) {
        library(type);
        run("tables.executeSql(" + expression.replace("X", "A") + "); QUERY").has(NO_KAFKA);
        assertPlainOk(run("tables.executeSql(" + expression.replace("X", "B") + "); QUERY"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "for (String sql : Ddl.ALL) tables.executeSql(sql);",
                "for (int i = 0; i < Ddl.ALL.size(); i++) tables.executeSql(Ddl.ALL.get(i));",
                "Ddl.ALL.forEach(tables::executeSql);",
                "Ddl.ALL.forEach(new java.util.function.Consumer<String>() { public void accept(String sql) { tables.executeSql(sql); } });",
                "tables.executeSql(Ddl.valueOf(\"B\").sql);",
                "for (Ddl each : Ddl.values()) tables.executeSql(each.sql);",
                "Arrays.stream(Ddl.values()).map(each -> each.sql).forEach(sql -> tables.executeSql(sql));"
            })
    void allOfAListOrAnEnum(String code) {
        library("enum Ddl { A(\"SELECT 1\"), B(KAFKA_DDL); final String sql; Ddl(String s) { sql = s; }"
                + " static final List<String> ALL = new ArrayList<>(); static { ALL.add(A.sql); ALL.add(B.sql); } }");
        run(code + "QUERY").has(NO_KAFKA).doesNotSay("Not checked");
        job.bundle(job.kafka());
        assertPlainOk(job.check());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "String with = OPTIONS.entrySet().stream().map(e -> \"'\" + e.getKey() + \"'='\" + e.getValue() + \"'\").collect(Collectors.joining(\", \"));",
                "StringJoiner with = new StringJoiner(\",\"); OPTIONS.forEach((k, v) -> with.add(String.format(\"'%s'='%s'\", k, v)));",
                "List<String> all = new ArrayList<>(); for (String k : OPTIONS.keySet()) all.add(\"'\" + k + \"'='\" + OPTIONS.get(k) + \"'\"); String with = String.join(\",\", all);",
                "StringBuilder with = new StringBuilder(); for (var e : new HashMap<>(OPTIONS).entrySet()) with.append('\\'').append(e.getKey()).append(\"'='\").append(e.getValue()).append(\"',\"); with.setLength(with.length() - 1);",
                "Map<String, String> m = new HashMap<>() {{ put(\"topic\", args[0]); putAll(OPTIONS); }}; String with = \"\"; for (var e : m.entrySet()) with += (with.isEmpty() ? \"\" : \",\") + \"'\" + e.getKey() + \"'='\" + e.getValue() + \"'\";"
            })
    void optionsFromAConstantMap(String code) {
        job.members(expand(
                "static final Map<String, String> OPTIONS = Map.of(\"connector\", \"kafka\", \"format\", \"json\");"));
        run(code + "tables.executeSql(\"CREATE TABLE t (id INT) WITH (\" + with + \")\"); QUERY")
                .has(NO_KAFKA);
        job.bundle(job.kafka());
        assertPlainOk(job.check());
    }

    @Test
    void aDescriptorWithOptionsFromAMap() {
        String code = "TableDescriptor.Builder b = TableDescriptor.forConnector(\"filesystem\");"
                + "Map.of(\"path\", \"it's\", \"format\", \"%s\").forEach(b::option); tables.from(b.build());";
        run(code.formatted("avro")).has("error factory-not-found avro");
        assertPlainOk(run(code.formatted("csv")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Configuration c = new Configuration(); c.setString(\"type\", \"%s\");",
                "Configuration c = new Configuration().set(org.apache.flink.table.catalog.CommonCatalogOptions.CATALOG_TYPE, \"%s\");",
                "Configuration c = Configuration.fromMap(Map.of(\"type\", \"%s\", \"warehouse\", args[0]));"
            })
    void catalogDescriptor(String configuration) {
        String code = configuration.replace("Configuration", "org.apache.flink.configuration.Configuration")
                + "tables.createCatalog(\"c\", org.apache.flink.table.catalog.CatalogDescriptor.of(\"c\", c));";
        run(code.formatted("paimon")).has("error factory-not-found paimon");
        assertPlainOk(run(code.formatted("generic_in_memory")));
    }

    @Test
    void aTableThatIsPutIntoACatalog() {
        String code = """
                var table = org.apache.flink.table.catalog.CatalogTable.of(null, "", List.of(), Map.of("connector", "%s"));
                tables.getCatalog("c").get().createTable(null, table, false);""";
        run(code.formatted("kafka")).has(NO_KAFKA);
        assertPlainOk(run(code.formatted("datagen")));
    }

    @Test
    void aMapThatIsChanged() {
        job.members(TEMPLATE);
        String map = "Map<String, String> m = new HashMap<>(Map.of(\"c\", \"kafka\"));";
        String use = "create(tables, m.get(\"c\")); QUERY";
        run(map + "m.putIfAbsent(\"c\", \"datagen\");" + use).has(NO_KAFKA);
        assertPlainOk(run(map + "m.remove(\"c\"); m.putIfAbsent(\"c\", \"datagen\");" + use));
        run(map + "m.replace(\"c\", args[0]);" + use).has("warning factory-not-found kafka");
    }

    @Test
    void anIdentifierThatAConditionPicks() {
        assertPlainOk(
                run(
                        "String c = \"\"; if (args.length > 0) c = \"datagen\"; tables.executeSql(\"CREATE TABLE t WITH ('connector'='\" + c + \"')\"); QUERY"));
        job.members(TEMPLATE);
        String code = "create(tables, args.length > 0 ? \"%s\" : \"%s\"); QUERY";
        assertPlainOk(run(code.formatted("filesystem", "datagen")));
        run(code.formatted("kafka", "datagen"))
                .has("warning factory-not-found kafka")
                .says("may take a path");
        run(code.formatted("kafka", "jdbc")).has(NO_KAFKA, "error factory-not-found jdbc");
    }

    @Test
    void aConditionOnAConstantIsDecided() {
        job.members(TEMPLATE + "static String pick(boolean live) { return live ? \"kafka\" : \"datagen\"; }");
        run("create(tables, pick(true)); QUERY").has(NO_KAFKA);
        assertPlainOk(run("create(tables, pick(false)); QUERY"));
    }

    @Test
    void oneConditionThatPicksConnectorAndFormat() {
        job.bundle(job.kafka());
        assertPlainOk(
                run(
                        "boolean k = args.length > 0; tables.executeSql(\"CREATE TABLE t (id INT) WITH ('connector'='\""
                                + " + (k ? \"kafka\" : \"filesystem\") + \"', 'format'='\" + (k ? \"json\" : \"csv\") + \"')\"); QUERY"));
    }

    @Test
    void aFieldThatIsSetAgain() {
        job.members(TEMPLATE + "static String connector = \"kafka\"; String own = \"kafka\";");
        assertPlainOk(run("connector = \"datagen\"; create(tables, connector); QUERY"));
        assertPlainOk(
                run(
                        "Job held = new Job(); System.getProperties().put(\"job\", held); held.own = \"datagen\"; create(tables, held.own); QUERY"));
        run("Job filled = new Job(); System.getProperties().put(\"job\", filled); create(tables, filled.own); QUERY")
                .has("warning factory-not-found kafka")
                .says("only run time knows");
    }

    @Test
    void aFieldThatABaseClassMaySet() {
        job.bundle(job.lib("org.other:options:1")
                        .classes("package org.other; public class Options { public void parse() {} }"))
                .members("static class Own extends org.other.Options { boolean live; }");
        run("Own own = new Own(); own.parse(); if (own.live) tables.executeSql(KAFKA_DDL); QUERY")
                .has(NO_KAFKA);
        assertPlainOk(run("Own own = new Own(); if (own.live) tables.executeSql(KAFKA_DDL); QUERY"));
    }

    @Test
    void aBranchThatOnlyALaterPassOfALoopTakes() {
        run("for (int i = 0; i < args.length; i++) { if (i == 100) tables.executeSql(KAFKA_DDL); } QUERY")
                .has(NO_KAFKA);
        run("for (int i = 0; i < 30000; i++) { for (String s : args) { System.out.println(s); } } tables.executeSql(KAFKA_DDL); QUERY")
                .has(NO_KAFKA);
    }

    @Test
    void threeThousandConditionalAppends() {
        String appends = "if (a) b.append(\", c INT\");".repeat(3000);
        run("boolean a = args.length > 0; StringBuilder b = new StringBuilder(\"CREATE TABLE t (id INT\");" + appends
                        + "tables.executeSql(b + \") WITH ('connector'='kafka')\"); QUERY")
                .has(NO_KAFKA)
                .doesNotSay("Not checked");
    }

    @Test
    void callsThatMultiplyAreSeenOneByOne() {
        StringBuilder methods = new StringBuilder("static void m40(String s) {}");
        for (int i = 0; i < 40; i++) {
            methods.append("static void m%d(String s) { m%d(s); m%<d(s); }".formatted(i, i + 1));
        }
        job.members(methods.toString());
        run("m0(args[0]); tables.executeSql(KAFKA_DDL); QUERY").has(NO_KAFKA).doesNotSay("Not checked");
        library("class Flags { static final boolean SHARED = Math.random() > 0; final boolean own = SHARED; }");
        run("m0(args[0]); if (Flags.SHARED && new Flags().own) tables.executeSql(KAFKA_DDL); QUERY")
                .has(NO_KAFKA);
    }
}
