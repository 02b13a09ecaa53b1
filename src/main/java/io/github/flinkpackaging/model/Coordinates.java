package io.github.flinkpackaging.model;

/** An artifact's Maven coordinates. The group or version is empty where a file name does not tell it. */
public final class Coordinates {
    public final String group;
    public final String artifact;
    public final String version;

    public Coordinates(String group, String artifact, String version) {
        this.group = group;
        this.artifact = artifact;
        this.version = version;
    }

    public Coordinates withVersion(String other) {
        return new Coordinates(group, artifact, other);
    }

    /** {@code group:artifact}. */
    public String key() {
        return group.isEmpty() ? artifact : group + ":" + artifact;
    }

    /** The Scala suffix, such as {@code _2.12}, or nothing. */
    public String scalaSuffix() {
        int start = artifact.length() - "_2.12".length();
        return artifact.startsWith("_2.1", start) ? artifact.substring(start) : "";
    }

    /** The artifact without its Scala suffix. */
    public String baseName() {
        return artifact.substring(0, artifact.length() - scalaSuffix().length());
    }

    @Override
    public String toString() {
        return version.isEmpty() ? key() : key() + ":" + version;
    }
}
