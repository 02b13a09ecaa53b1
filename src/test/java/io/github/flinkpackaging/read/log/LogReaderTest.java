package io.github.flinkpackaging.read.log;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.Gson;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LogReaderTest {
    private static final String ROOT = "java.lang.ClassNotFoundException: org.zip.Codec";
    private static final String FAILED =
            "2026-01-05 10:00:01,000 WARN  org.apache.flink.runtime.taskmanager.Task [] - Map switched from RUNNING to FAILED with failure cause:\n";
    private static final String TRACE = """
        java.lang.NoClassDefFoundError: org/zip/Codec
        \tat com.acme.Step.open(Step.java:21) ~[job.jar:?]
        \tat org.apache.flink.runtime.taskmanager.Task.run(Task.java:575) [flink-dist-1.19.2.jar:1.19.2]
        \tSuppressed: java.io.IOException: closed
        \t\tat com.acme.Step.close(Step.java:30)
        \tCaused by: java.io.EOFException: early
        Caused by: %s
        \tat java.base/java.net.URLClassLoader.findClass(URLClassLoader.java:445) ~[?:?]
        \t... 12 more
        """.formatted(ROOT);

    private static JobLog read(String text) {
        return LogReader.read(new ByteArrayInputStream(text.getBytes(UTF_8)), "job.log");
    }

    private static List<String> rootCauses(String text) {
        return read(text).observed().stream()
                .map(failure -> failure.trace.root().firstLine())
                .toList();
    }

    private static Named<UnaryOperator<String>> eachLine(String name, UnaryOperator<String> change) {
        return Named.of(name, text -> text.lines().map(change).collect(Collectors.joining("\n")));
    }

    static List<Named<UnaryOperator<String>>> forms() {
        Gson json = new Gson();
        return List.of(
                eachLine("CRLF", line -> line + "\r"),
                eachLine("Compose", line -> "jobmanager-1  | " + line),
                eachLine("kubectl", line -> "[pod/payments-0/flink] 2026-01-05T10:00:01.000000001Z " + line),
                eachLine("colours", line -> "\u001B[31m" + line + "\u001B[0m"),
                eachLine("blanks for tabs", line -> line.replace("\t", "    ")),
                eachLine("Docker's JSON", line -> json.toJson(Map.of("log", line + "\n"))),
                Named.of("CR", text -> text.replace("\n", "\r")),
                Named.of("zeros of a crash", text -> text + "\0\0\0"),
                Named.of("byte order mark", text -> "\uFEFF" + text),
                Named.of("REST", text -> json.toJson(Map.of("errors", List.of("Internal server error.", text)))),
                Named.of("operator", text -> "  error: '" + json.toJson(Map.of("stackTrace", text)) + "'"),
                Named.of(
                        "JSON that is cut off",
                        text -> json.toJson(Map.of("root-exception", text)).replaceFirst("12 more.*", "")),
                Named.of("a paste without its start", text -> text.substring(text.indexOf("Caused by: java.lang"))));
    }

    @ParameterizedTest
    @MethodSource("forms")
    void everyFormGivesTheSameRootCause(UnaryOperator<String> form) {
        assertThat(rootCauses(form.apply(FAILED + TRACE))).containsExactly(ROOT);
    }

    @Test
    void readsTheExceptionOfAJsonLayout() {
        assertThat(rootCauses("""
            {"level":"ERROR","message":"Fatal","thrown":{"name":"java.lang.RuntimeException","message":"outer",\
            "cause":{"name":"java.lang.ClassNotFoundException","message":"org.zip.Codec"}}}""")).containsExactly(ROOT);
    }

    @Test
    void tellsARepeatOnceWithItsFirstLine() {
        JobLog log = read((FAILED + TRACE).repeat(3));
        assertThat(log.failures).singleElement().satisfies(logged -> {
            assertThat(logged.count).isEqualTo(3);
            assertThat(logged.failure.trace.root().location).hasToString("job.log:8");
        });
        assertThat(log.flink).hasToString("1.19.2");
    }

    @Test
    void readsWhatAProcessSaysOfItself() {
        JobLog log = read("""
            10:00:00 INFO  Entrypoint [] -  Starting StandaloneSessionClusterEntrypoint (Version: 1.20.1, Scala: 2.12, Rev:cb1e7b5)
            10:00:00 INFO  Entrypoint [] -  JVM: OpenJDK 64-Bit Server VM - Eclipse Adoptium - 17/17.0.14+7
            10:00:00 INFO  Entrypoint [] -  Classpath: /opt/flink/lib/flink-csv-1.20.1.jar:/opt/flink/lib/flink-dist-1.20.1.jar:::
            10:00:00 INFO  HadoopModuleFactory [] - Cannot create Hadoop Security Module because Hadoop cannot be found in the Classpath.
            10:00:00 INFO  FileSystem [] - Hadoop is not in the classpath/dependencies.
            java.lang.ClassNotFoundException: org.apache.hadoop.conf.Configuration
            \tat java.lang.Class.forName(Class.java:1)
            """);
        assertThat(log.flink).hasToString("1.20.1");
        assertThat(log.java).isEqualTo(17);
        assertThat(log.jars).containsExactly("flink-csv-1.20.1.jar", "flink-dist-1.20.1.jar");
        assertThat(log.failures).isEmpty();
    }

    @Test
    void findsAFaultAmongAnyNumberOfOtherFailures() {
        String others = java.util.stream.IntStream.range(0, 500)
                .mapToObj(i -> FAILED + "java.io.IOException: key "
                        + Integer.toString(i, 2).replace('0', 'a').replace('1', 'b') + "\n\tat a.B.c(B.java:1)\n")
                .collect(Collectors.joining());
        assertThat(rootCauses(others + FAILED + TRACE + others.replace("key", "value")))
                .hasSize(5)
                .startsWith(ROOT);
    }

    @Test
    void refusesWhatIsNoLog() {
        assertThatThrownBy(() -> read(" \n")).hasMessageContaining("it is empty");
        assertThatThrownBy(() -> LogReader.read(new ByteArrayInputStream(TRACE.getBytes(UTF_16)), "job.log"))
                .hasMessageContaining("not UTF-8 text");
        assertThatThrownBy(() -> LogReader.read(Path.of("absent.log"), "absent.log"))
                .hasMessageContaining("does not exist");
    }

    @Provide
    Arbitrary<String> noise() {
        return Arbitraries.of(
                        "Caused by: ",
                        "\tat ",
                        "a.B.c(",
                        "B.java:99999999999)",
                        "java.lang.Error",
                        ": ",
                        "\n",
                        "\n",
                        "{\"",
                        "\"}",
                        "\":\"",
                        "\\n",
                        "cause",
                        "Suppressed: ",
                        "10:00:00 ERROR ",
                        " | ",
                        "\u001B[",
                        "(Version: 9",
                        " ~[",
                        "[",
                        "]",
                        "NoSuchMethodError: ")
                .list()
                .ofMaxSize(40)
                .map(parts -> String.join("", parts));
    }

    @Property(seed = "1", tries = 500)
    void noTextBeforeATraceHidesIt(@ForAll("noise") String noise) {
        assertThat(rootCauses(noise + "\n" + FAILED + TRACE)).contains(ROOT);
    }

    @Property(seed = "1", tries = 200)
    void aLogThatIsCutAnywhereIsRead(@ForAll @net.jqwik.api.constraints.IntRange(min = 1, max = 500) int length) {
        String text = FAILED + TRACE;
        assertThat(rootCauses(text.substring(0, Math.min(length, text.length()))))
                .hasSizeLessThan(2);
    }
}
