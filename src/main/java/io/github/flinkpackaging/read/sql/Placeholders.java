package io.github.flinkpackaging.read.sql;

import io.github.flinkpackaging.model.SymbolicString;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;

/** Knows what stands for text that is filled in later, among the tokens of a statement and in an option's value. */
public final class Placeholders {
    /** No identifier has any of these, and templates mark their names with them: ${a}, {{ a }}, %s, @a@, :a. */
    private static final String MARKS = SymbolicString.HOLE + "${}%@#<>[]?:~^&|!*";

    /** Looking only this far for the end keeps stray openers from making the work quadratic. */
    private static final int MAX_LENGTH = 200;

    private final Set<String> replacedWords;
    private final Predicate<String> isIdentifier;

    /**
     * Creates the placeholders of one job.
     *
     * @param replacedWords the plain words that its code replaces
     * @param isIdentifier whether some factory has an identifier
     */
    public Placeholders(Set<String> replacedWords, Predicate<String> isIdentifier) {
        this.replacedWords = replacedWords;
        this.isIdentifier = isIdentifier;
    }

    /** Whether a value has a hole, or a name that is marked as a template's. */
    public static boolean isMarked(String value) {
        for (int i = 0; i < value.length(); i++) {
            if (MARKS.indexOf(value.charAt(i)) >= 0) {
                return true;
            }
        }
        return value.startsWith("__");
    }

    /** A word in capitals, such as SOURCE_TYPE, is a template's too, unless it is an identifier in the wrong case. */
    public boolean standsIn(String value) {
        String lower = value.toLowerCase(Locale.ROOT);
        boolean inCapitals = !value.equals(lower) && value.equals(value.toUpperCase(Locale.ROOT));
        return isMarked(value) || replacedWords.contains(value) || (inCapitals && !isIdentifier.test(lower));
    }

    /** Where a hole, ${name}, #{name}, {{ name }}, {% tag %} or %s that starts at an offset ends; 0 for anything else. */
    static int endOfToken(String text, int start) {
        char first = text.charAt(start);
        if (first == SymbolicString.HOLE) {
            return start + 1;
        }
        if (first == '%' && text.startsWith("%s", start)) {
            return start + 2;
        }
        if (first != '{' && !((first == '$' || first == '#') && text.startsWith("{", start + 1))) {
            return 0;
        }
        String closer = text.startsWith("{{", start) ? "}}" : "}";
        int end = findOnLine(text, closer, start);
        return end < 0 ? 0 : end + closer.length();
    }

    static int findOnLine(String text, String closer, int from) {
        for (int at = from; at < Math.min(text.length(), from + MAX_LENGTH) && text.charAt(at) != '\n'; at++) {
            if (text.startsWith(closer, at)) {
                return at;
            }
        }
        return -1;
    }
}
