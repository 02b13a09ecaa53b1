package io.github.flinkpackaging.model;

import org.apache.maven.artifact.versioning.ComparableVersion;

/** Compares the versions of one artifact as Maven does. */
public final class Versions {
    private Versions() {}

    public static int compare(String one, String other) {
        return new ComparableVersion(one).compareTo(new ComparableVersion(other));
    }

    /** Whether a version is the wanted one, or a later patch release of the same minor. */
    public static boolean patches(String version, String wanted) {
        return minorOf(version).equals(minorOf(wanted)) && compare(version, wanted) >= 0;
    }

    /**
     * The version of a family's release, for a module that is now at another. Jackson gives a fourth number, as in 2.12.7.1,
     * only to the one module that it patches.
     */
    public static String releaseOf(String version, String current) {
        boolean isPatchOfOneModule = version.matches("\\d+(?:\\.\\d+){3}") && !current.matches("\\d+(?:\\.\\d+){3}");
        return isPatchOfOneModule ? version.substring(0, version.lastIndexOf('.')) : version;
    }

    private static String minorOf(String version) {
        return version.replaceFirst("^(\\d+\\.\\d+).*", "$1");
    }
}
