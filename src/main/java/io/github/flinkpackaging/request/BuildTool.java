package io.github.flinkpackaging.request;

/** Whose terms a fix is worded in. */
public enum BuildTool {
    MAVEN,
    GRADLE
}
