package io.github.flinkpackaging.model;

import java.io.File;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Class names and misspelt names. An internal name has slashes, as in a class file. */
public final class Names {
    private static final List<String> RELOCATION_MARKS = List.of("/shaded/", "/shade/", "/relocated/", "/thirdparty/");

    private Names() {}

    public static String internal(String className) {
        return className.replace('.', '/');
    }

    public static String dotted(String internalName) {
        return internalName.replace('/', '.');
    }

    public static String simple(String name) {
        return name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('.')) + 1);
    }

    public static String packageOf(String internalName) {
        return internalName.substring(0, Math.max(0, internalName.lastIndexOf('/')));
    }

    public static boolean sharePackage(String one, String other) {
        int end = one.lastIndexOf('/');
        return end == other.lastIndexOf('/') && one.regionMatches(0, other, 0, end);
    }

    /** The first {@code count} segments of an internal name, or all of it. */
    public static String firstSegments(String internalName, int count) {
        int end = -1;
        for (int i = 0; i < count; i++) {
            end = internalName.indexOf('/', end + 1);
            if (end < 0) {
                return internalName;
            }
        }
        return internalName.substring(0, end);
    }

    /** Whether a class is a private copy of a library, by the package names that packagers give those. */
    public static boolean isRelocated(String internalName) {
        for (String mark : RELOCATION_MARKS) {
            if (internalName.contains(mark)) {
                return true;
            }
        }
        return false;
    }

    /** The name that users see for a constant, such as {@code missing-class}. */
    public static String label(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** A path as jars and reports write it, on any system. */
    public static String slashed(Path path) {
        return path.toString().replace(File.separatorChar, '/');
    }

    public static boolean startsWithAny(String name, List<String> prefixes) {
        for (String prefix : prefixes) {
            if (name.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }

    /** The candidate that the name is most likely a typo for, if any is close. */
    public static @Nullable String nearest(String name, Collection<String> candidates) {
        String wanted = name.trim().toLowerCase(Locale.ROOT);
        int best = wanted.length() < 6 ? 2 : 3;
        String nearest = null;
        for (String candidate : candidates) {
            if (Math.abs(candidate.length() - wanted.length()) < best && !isOtherVersion(wanted, candidate)) {
                int distance = distance(wanted, candidate.toLowerCase(Locale.ROOT));
                if (distance < best) {
                    best = distance;
                    nearest = candidate;
                }
            }
        }
        return nearest;
    }

    /** Whoever writes elasticsearch-8 has not mistyped elasticsearch-6. */
    private static boolean isOtherVersion(String one, String other) {
        String digits = one.replaceAll("\\D", "");
        String others = other.replaceAll("\\D", "");
        return !digits.isEmpty() && !others.isEmpty() && !digits.equals(others);
    }

    /** Edit distance, in which swapping two neighbours is one edit. */
    private static int distance(String from, String to) {
        int[][] edits = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++) {
            for (int j = 0; j <= to.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int replaced = edits[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(replaced, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1
                        && j > 1
                        && from.charAt(i - 1) == to.charAt(j - 2)
                        && from.charAt(i - 2) == to.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[from.length()][to.length()];
    }
}
