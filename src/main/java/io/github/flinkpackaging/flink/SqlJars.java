package io.github.flinkpackaging.flink;

import java.util.regex.Pattern;

/** How a connector's SQL jar relocates its client. Names are internal names. */
public final class SqlJars {
    private static final String MARK = "/shaded/";
    private static final Pattern ANY_PREFIX = Pattern.compile(FlinkModule.PACKAGE + "(?:\\w+/)+shaded/");

    private SqlJars() {}

    /** The package, named after the connector, below which an artifact's SQL jar puts its client. */
    public static String prefixOf(String artifact) {
        return FlinkModule.PACKAGE + artifact.substring(artifact.lastIndexOf('-') + 1) + MARK;
    }

    /** What the relocated name of a class or package ends with, whichever jar has relocated it. */
    public static String tailOf(String name) {
        return MARK + name;
    }

    /** A name or a descriptor as the thin jar has it. */
    public static String unrelocated(String text) {
        return ANY_PREFIX.matcher(text).replaceAll("");
    }
}
