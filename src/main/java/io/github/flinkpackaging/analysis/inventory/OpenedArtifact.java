package io.github.flinkpackaging.analysis.inventory;

import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.analysis.facts.Component;
import org.jspecify.annotations.Nullable;

/** A component, with its classes where they could be opened. */
public final class OpenedArtifact {
    public final Component component;
    public final @Nullable ClassSource source;

    public OpenedArtifact(Component component, @Nullable ClassSource source) {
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
