package io.github.flinkpackaging.inventory;

import io.github.flinkpackaging.classpath.ClassSource;
import io.github.flinkpackaging.snapshot.Component;
import org.jspecify.annotations.Nullable;

/** A component, with its classes where they could be opened. */
public final class Part {
    public final Component component;
    public final @Nullable ClassSource source;

    public Part(Component component, @Nullable ClassSource source) {
        this.component = component;
        this.source = source;
    }

    public boolean has(String className) {
        return source != null && source.has(className);
    }

    public boolean isDistribution() {
        return source != null && source.isDistribution;
    }
}
