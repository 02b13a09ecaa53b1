package io.github.flinkpackaging.model;

import java.util.Collection;
import java.util.List;

/** Numbers and lists in a sentence. */
public final class Words {
    private Words() {}

    /** Such as "1 error" or "2 classes". */
    public static String count(int number, String noun) {
        String plural = noun.endsWith("s") ? "es" : "s";
        return number + " " + noun + (number == 1 ? "" : plural);
    }

    /** Such as "a, b and 3 more". */
    public static String few(Collection<String> items, int most) {
        List<String> all = List.copyOf(items);
        if (all.size() <= most) {
            return String.join(", ", all);
        }
        return String.join(", ", all.subList(0, most)) + " and " + (all.size() - most) + " more";
    }
}
