package io.github.flinkpackaging.model.build;

import java.util.Locale;

/** A dependency's Maven scope. System scope is provided scope with a path. */
public enum Scope {
    COMPILE,
    RUNTIME,
    PROVIDED,
    TEST;

    /** Whether packagers put such a dependency into the jar. */
    public boolean isPackaged() {
        return this == COMPILE || this == RUNTIME;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
