package io.github.flinkpackaging.read.log;

import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.flink.ObservedFailure;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a log of Flink says of its process and of its failures. */
public final class JobLog {
    private static final int MOST_SHOWN = 5;
    private static final Pattern FLINK_JAR =
            Pattern.compile("flink-(?:dist|table|runtime|clients|core)[\\w.-]*?-(\\d\\.\\d+\\.\\d+)\\.jar");

    /** For a failure that was seen without a log. */
    public static final JobLog EMPTY = new JobLog(List.of(), null, null, List.of(), Source.FLINK);

    /** Who wrote it, which decides how its reader can add a jar. */
    public enum Source {
        FLINK,
        SQL_CLIENT,
        PYFLINK
    }

    /** Those that matter: packaging faults first, and the earliest first. */
    public final List<LoggedFailure> failures;

    public final @Nullable FlinkVersion flink;
    public final @Nullable Integer java;

    /** The names of the jars on the class path, and of those that frames name. */
    public final Set<String> jars;

    public final Source source;

    JobLog(
            List<LoggedFailure> all,
            @Nullable FlinkVersion stated,
            @Nullable Integer java,
            List<String> classPath,
            Source source) {
        Set<String> named = new LinkedHashSet<>(classPath);
        all.forEach(logged -> logged.failure.trace.frames().forEach(frame -> named.add(frame.jar)));
        named.remove("");
        boolean anyIsFatal = all.stream().anyMatch(logged -> logged.isFatal);
        this.failures = all.stream()
                .filter(logged -> logged.isFatal || !anyIsFatal)
                .sorted(Comparator.comparing(logged -> !logged.failure.isOfPackaging()))
                .limit(MOST_SHOWN)
                .collect(Collectors.toUnmodifiableList());
        this.jars = Collections.unmodifiableSet(named);
        this.flink = stated != null ? stated : versionAmong(named);
        this.java = java;
        this.source = source;
    }

    public List<ObservedFailure> observed() {
        return failures.stream().map(logged -> logged.failure).collect(Collectors.toList());
    }

    private static @Nullable FlinkVersion versionAmong(Set<String> jars) {
        return jars.stream()
                .map(FLINK_JAR::matcher)
                .filter(Matcher::matches)
                .map(jar -> FlinkVersion.parse(jar.group(1)))
                .findFirst()
                .orElse(null);
    }
}
