package io.github.flinkpackaging.rules.finding;

import java.util.Locale;

/** From the most to the least serious. */
public enum Severity {
    ERROR,
    WARNING,
    INFO;

    public static Severity errorIf(boolean fatal) {
        return fatal ? ERROR : WARNING;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
