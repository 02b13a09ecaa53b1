package io.github.flinkpackaging.flink;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** The options with which Flink's JVMs open the JDK's modules; see module-options.tsv. */
public final class ModuleOptions {
    private static final Pattern JVM_OPTIONS_KEY =
            Pattern.compile("env\\.java\\.(?:default-)?opts(?:\\.all|\\.client|\\.jobmanager)?");
    private static final Pattern MODULE_OPTION =
            Pattern.compile("(--add-(?:opens|exports))[= ]+([\\w.]+/[\\w.]+=[\\w.,-]+)");

    private ModuleOptions() {}

    /** Those of a stock distribution, and those that a configuration gives the process which runs a job's main method. */
    public static Set<String> of(FlinkConfiguration configuration) {
        Set<String> options = new LinkedHashSet<>();
        DataFile.rows("module-options.tsv").forEach(row -> options.add(row[0]));
        for (FlinkConfiguration.Setting setting : configuration.all()) {
            if (JVM_OPTIONS_KEY.matcher(setting.key).matches()) {
                MODULE_OPTION
                        .matcher(setting.value)
                        .results()
                        .forEach(found -> options.add(found.group(1) + "=" + found.group(2)));
            }
        }
        return options;
    }
}
