package io.github.flinkpackaging.analysis.tables;

import io.github.flinkpackaging.model.NotAnalyzed;
import io.github.flinkpackaging.testing.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LoadedScriptsTest extends SqlFixture {
    private static final String OPEN = "java.io.InputStream in = Job.class.getResourceAsStream(\"/job.ddl\");";
    private static final String READER = "var reader = new java.io.BufferedReader(new java.io.InputStreamReader(in));";

    @ParameterizedTest
    @CsvSource({
        "META-INF/sql/job.sql, /META-INF/sql/job.sql",
        "tables.txt, /tables.txt",
        "ddl/tables, /ddl/tables",
        "com/acme/job.fql, job.fql"
    })
    void anyFolderAndSuffix(String entry, String name) {
        String code =
                "tables.executeSql(new String(Job.class.getResourceAsStream(\"" + name + "\").readAllBytes())); QUERY";
        job.resource(entry, "-- tables\n" + KAFKA_DDL);
        run(code).has(NO_KAFKA).says(entry + ":2");
        job.resource(entry, GOOD_DDL);
        assertPlainOk(run(code));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "for (String s : new String(in.readAllBytes()).replace(\"${a}\", args[0]).split(\";\")) tables.executeSql(s.trim());",
                "Arrays.stream(new String(in.readAllBytes()).split(\";\")).map(String::trim).filter(s -> !s.isEmpty()).forEach(tables::executeSql);",
                "for (Scanner s = new Scanner(in).useDelimiter(\";\"); s.hasNext(); ) tables.executeSql(s.next());",
                READER + "tables.executeSql(reader.lines().collect(Collectors.joining(\"\\n\")));",
                READER + "List<String> all = new ArrayList<>(); StringBuilder b = new StringBuilder();"
                        + "for (String line; (line = reader.readLine()) != null; ) { if (line.startsWith(\"--\")) continue; b.append(line).append('\\n');"
                        + " if (line.endsWith(\";\")) { all.add(b.toString()); b.setLength(0); } } for (String s : all) tables.executeSql(s);",
                "var out = new java.io.ByteArrayOutputStream(); byte[] buffer = new byte[99];"
                        + "for (int n; (n = in.read(buffer)) > 0; ) out.write(buffer, 0, n); tables.executeSql(out.toString(\"UTF-8\"));",
                "StringBuilder b = new StringBuilder(); for (char c : new String(in.readAllBytes()).toCharArray())"
                        + " { if (c == ';') { tables.executeSql(b.toString()); b = new StringBuilder(); } else b.append(c); }",
                "var m = java.util.regex.Pattern.compile(\"--.*\").matcher(new String(in.readAllBytes())); tables.executeSql(m.replaceAll(\"\"));"
            })
    void theUsualWaysToReadAndSplitAScript(String code) {
        job.resource("job.ddl", GOOD_DDL + ";" + QUERY);
        assertPlainOk(run(OPEN + code));
        job.resource("job.ddl", KAFKA_DDL + ";" + QUERY).check().has(NO_KAFKA);
    }

    @Test
    void aNameThatAnArgumentCompletes() {
        job.resource("sql/a.sql", GOOD_DDL + ";" + QUERY).resource("other.sql", "SELECT 1");
        String code =
                "tables.executeSql(new String(Job.class.getResourceAsStream(\"/sql/\" + args[0] + \".sql\").readAllBytes()));";
        assertPlainOk(run(code));
        job.resource("sql/b.sql", KAFKA_DDL + ";" + QUERY).check().has(NO_KAFKA);
    }

    @Test
    void sqlInsideAnotherKindOfFileIsNotRead() {
        job.resource("job.ddl", "sql = \"" + KAFKA_DDL + "\"");
        Outcome outcome =
                run(OPEN + "Properties p = new Properties(); p.load(in); tables.executeSql(p.getProperty(\"sql\"));");
        assertOnlyGap(outcome, NotAnalyzed.Kind.UNREAD_STATEMENT);
    }

    @Test
    void aScriptThatTheJobDoesNotLoad() {
        job.resource("old.sql", KAFKA_DDL + ";" + QUERY);
        execute("SELECT 1").has("warning factory-not-found kafka");
        run("tables.executeSql(args[0]);").has(NO_KAFKA);
    }

    @Test
    void aScriptPastTheLimitIsNotRead() {
        job.resource("job.sql", " ".repeat((32 << 20) + 1));
        Outcome outcome = execute("SELECT 1");
        assertOnlyGap(outcome, NotAnalyzed.Kind.UNREADABLE_SCRIPT);
        outcome.says("limit of 32 MiB");
    }
}
