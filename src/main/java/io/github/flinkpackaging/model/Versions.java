package io.github.flinkpackaging.model;

import java.util.Arrays;

/** Compares the versions of one artifact by their numbers. Words such as jre or Final do not count. */
public final class Versions {
    private Versions() {}

    public static int compare(String one, String other) {
        return Arrays.compare(numbers(one), numbers(other));
    }

    /** Whether a version is the wanted one, or a later patch release of the same minor. */
    public static boolean patches(String version, String wanted) {
        return Arrays.equals(numbers(version), 0, 2, numbers(wanted), 0, 2) && compare(version, wanted) >= 0;
    }

    private static long[] numbers(String version) {
        long[] numbers = new long[5];
        int index = 0;
        for (int i = 0; i < version.length() && index < numbers.length; i++) {
            char next = version.charAt(i);
            if (Character.isDigit(next)) {
                numbers[index] = numbers[index] * 10 + Character.digit(next, 10);
            } else if (i > 0 && Character.isDigit(version.charAt(i - 1))) {
                index++;
            }
        }
        return numbers;
    }
}
