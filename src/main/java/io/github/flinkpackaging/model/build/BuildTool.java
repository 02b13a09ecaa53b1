package io.github.flinkpackaging.model.build;

/** Whose terms a fix is worded in. */
public enum BuildTool {
    MAVEN,
    GRADLE
}
