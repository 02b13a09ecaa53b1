package io.github.flinkpackaging.testing;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Flink's real API jars, from the tests' own class path. */
public final class Flink {
    public static final String VERSION = "1.20.1";
    public static final String FACTORIES = "META-INF/services/org.apache.flink.table.factories.Factory";

    /** What only a running Flink needs. */
    private static final String RUNTIME =
            "flink-(clients|optimizer|datastream|cep|connector-files|table-planner-loader|table-runtime)";

    public static final List<Path> JARS = jarsNamed("flink-.*-" + VERSION + ".jar").stream()
            .filter(jar -> !artifactOf(jar).matches(RUNTIME))
            .toList();

    private Flink() {}

    /** All that it takes to plan a job. */
    public static List<Path> runnable() {
        return jarsNamed("(flink|kryo|minlog|objenesis|chill|commons|javassist|snakeyaml-engine|slf4j-api)-.*");
    }

    private static List<Path> jarsNamed(String pattern) {
        return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(Path::of)
                .filter(jar -> jar.getFileName().toString().matches(pattern))
                .toList();
    }

    public static String artifactOf(Path jar) {
        return jar.getFileName().toString().replace("-" + VERSION + ".jar", "");
    }

    /** The source of a factory for sources and sinks, whose creating methods run the given statements. */
    public static String factory(String className, String identifier, String statements) {
        int dot = className.lastIndexOf('.');
        return """
                package %s;
                import java.util.*;
                import org.apache.flink.configuration.ConfigOption;
                import org.apache.flink.table.connector.sink.DynamicTableSink;
                import org.apache.flink.table.connector.source.DynamicTableSource;
                import org.apache.flink.table.factories.*;
                public class %s implements DynamicTableSourceFactory, DynamicTableSinkFactory {
                    public String factoryIdentifier() { return "%s"; }
                    public Set<ConfigOption<?>> requiredOptions() { return null; }
                    public Set<ConfigOption<?>> optionalOptions() { return null; }
                    public DynamicTableSource createDynamicTableSource(Context context) { return null; }
                    public DynamicTableSink createDynamicTableSink(Context context) { %s return null; }
                }
                """.formatted(className.substring(0, dot), className.substring(dot + 1), identifier, statements);
    }
}
