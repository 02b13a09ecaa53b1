package io.github.flinkpackaging.check;

import io.github.flinkpackaging.model.SourceLocation;

/**
 * An ignore or a file pattern that a module has from a parent pom. It may be meant for other modules, so only a view of
 * the whole build can tell that it is of no use.
 */
public final class InheritedSetting {
    public final String parameter;
    public final String value;
    public final SourceLocation location;

    /** Whether it matches something in this module. */
    public final boolean used;

    public InheritedSetting(String parameter, String value, SourceLocation location, boolean used) {
        this.parameter = parameter;
        this.value = value;
        this.location = location;
        this.used = used;
    }
}
