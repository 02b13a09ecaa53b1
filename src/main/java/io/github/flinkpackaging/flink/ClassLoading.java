package io.github.flinkpackaging.flink;

import io.github.flinkpackaging.flink.FlinkConfiguration.Setting;
import io.github.flinkpackaging.model.Names;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a cluster loads a job's classes: Flink's defaults, and the settings that change them. */
public final class ClassLoading {
    public static final String RESOLVE_ORDER = "classloader.resolve-order";

    /** The default of classloader.parent-first-patterns.default. */
    private static final List<String> PARENT_FIRST = List.of(
            "org/apache/flink/",
            "java/",
            "scala/",
            "com/esotericsoftware/kryo",
            "org/apache/hadoop/",
            "javax/annotation/",
            "org/xml",
            "javax/xml",
            "org/apache/xerces",
            "org/w3c",
            "org/rocksdb/",
            "org/slf4j",
            "org/apache/log4j",
            "org/apache/logging",
            "org/apache/commons/logging",
            "ch/qos/logback");

    private static final List<String> IN_JAVA_8_ONLY = List.of(
            "javax/xml/bind/",
            "javax/activation/",
            "javax/xml/ws/",
            "javax/xml/soap/",
            "javax/jws/",
            "javax/transaction/",
            "org/omg/");

    public static final ClassLoading DEFAULT = new ClassLoading(FlinkConfiguration.EMPTY);

    private final @Nullable Setting parentFirstOrder;
    private final @Nullable Setting additional;
    private final List<String> additionalPrefixes;
    private final List<String> defaultPrefixes;
    private final boolean jobOnSystemClassPath;
    private final boolean jobComesLast;

    public ClassLoading(FlinkConfiguration configuration) {
        this(configuration, putsJobOnSystemClassPath(configuration));
    }

    private ClassLoading(FlinkConfiguration configuration, boolean jobOnSystemClassPath) {
        Setting order = configuration.get(RESOLVE_ORDER);
        parentFirstOrder = order != null && order.value.equalsIgnoreCase("parent-first") ? order : null;
        additional = configuration.get("classloader.parent-first-patterns.additional");
        additionalPrefixes = additional == null ? List.of() : prefixes(additional);
        Setting replaced =
                configuration.get("classloader.parent-first-patterns.default", "classloader.parent-first-patterns");
        defaultPrefixes = replaced == null ? PARENT_FIRST : prefixes(replaced);
        this.jobOnSystemClassPath = jobOnSystemClassPath;
        Setting inclusion = inclusionIn(configuration);
        this.jobComesLast = inclusion != null && inclusion.value.equalsIgnoreCase("LAST");
    }

    /** For a job whose own jar is put into lib/. */
    public static ClassLoading withJobInLib(FlinkConfiguration configuration) {
        return new ClassLoading(configuration, true);
    }

    /** Whether lib/ wins over the job jar for a class. */
    public boolean prefersCluster(String className) {
        return parentFirstOrder != null
                || Names.startsWithAny(className, defaultPrefixes)
                || Names.startsWithAny(className, additionalPrefixes);
    }

    /** The setting that makes lib/ win for a class that Flink would otherwise take from the job jar. */
    public @Nullable Setting settingThatPrefersCluster(String className) {
        if (Names.startsWithAny(className, defaultPrefixes)) {
            return null;
        }
        return Names.startsWithAny(className, additionalPrefixes) ? additional : parentFirstOrder;
    }

    /** Whether the classes of lib/ can see those of the job jar, as on YARN. */
    public boolean clusterSeesJob() {
        return jobOnSystemClassPath;
    }

    /** Whether the job's copy of a class hides flink-dist's from Flink itself. That jar comes last on the class path. */
    public boolean jobPrecedesDist() {
        return jobOnSystemClassPath && !jobComesLast;
    }

    private static @Nullable Setting inclusionIn(FlinkConfiguration configuration) {
        return configuration.get("yarn.classpath.include-user-jar", "yarn.per-job-cluster.include-user-jar");
    }

    private static boolean putsJobOnSystemClassPath(FlinkConfiguration configuration) {
        Setting target = configuration.get("execution.target");
        Setting inclusion = inclusionIn(configuration);
        if (inclusion != null && inclusion.value.equalsIgnoreCase("DISABLED")) {
            return false;
        }
        // A YARN session starts before there is a job.
        return target == null
                ? inclusion != null
                : target.value.equals("yarn-application") || target.value.equals("yarn-per-job");
    }

    private static List<String> prefixes(Setting patterns) {
        List<String> prefixes = new ArrayList<>();
        for (String pattern : patterns.items()) {
            prefixes.add(Names.internal(pattern));
        }
        return prefixes;
    }

    /** Whether a class is one that Java 11 dropped from the JDK. */
    public static boolean isInJava8Only(String className) {
        return Names.startsWithAny(className, IN_JAVA_8_ONLY);
    }

    /** Whether Flink puts a jar inside a job jar on the class path. */
    public static boolean isLoadedNestedJar(String entry) {
        return entry.startsWith("lib/") && entry.endsWith(".jar");
    }
}
