package io.github.flinkpackaging.goals.fix.pom;

/** How much else may feel an edit, from most to least. */
public enum EditScope {
    /** The edit goes where the value is set: a property, a parent, a BOM or a sibling module. */
    BUILD,
    /** Only the module's own pom changes, where it may override a property. */
    MODULE,
    /** Only the module's own pom changes, and no property. */
    DECLARATION
}
