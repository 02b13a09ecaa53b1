package io.github.flinkpackaging.flink;

import org.jspecify.annotations.Nullable;

/** A range of Flink minors, written {@code 1.20}, {@code 1.15..1.17}, {@code 1.19..}, or {@code -} for none. */
public final class MinorRange {
    private final String text;
    private final int first;
    private final int last;

    MinorRange(String text) {
        this.text = text;
        int dots = text.indexOf("..");
        if (text.equals("-")) {
            first = 1;
            last = 0;
        } else if (dots < 0) {
            first = rank(text);
            last = first;
        } else {
            first = rank(text.substring(0, dots));
            last = text.endsWith("..") ? Integer.MAX_VALUE : rank(text.substring(dots + 2));
        }
    }

    public boolean contains(FlinkVersion version) {
        return first <= version.rank() && version.rank() <= last;
    }

    /** Whether a row for these minors holds for a cluster. With no version known, any row may. */
    boolean appliesTo(@Nullable FlinkVersion version) {
        return version == null ? first <= last : contains(version.nearestKnown());
    }

    public boolean isEarlierInMajorOf(FlinkVersion version) {
        return last < version.rank() && last / 100 == version.major;
    }

    private static int rank(String minor) {
        int dot = minor.indexOf('.');
        return Integer.parseInt(minor.substring(0, dot)) * 100 + Integer.parseInt(minor.substring(dot + 1));
    }

    @Override
    public String toString() {
        return text.replace("..", " to ");
    }
}
