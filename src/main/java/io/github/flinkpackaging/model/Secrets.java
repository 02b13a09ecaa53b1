package io.github.flinkpackaging.model;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Masks credentials in text that comes from a job, from its files or from Flink. */
public final class Secrets {
    private static final String MASK = "******";

    /** A shorter value is masked only as a whole word, or it would be found all over the text. */
    private static final int SHORTEST_UNIQUE_VALUE = 8;

    private static final Pattern NO_SECRET = Pattern.compile("(?i)|true|false|null|none|\\*+|.");

    /** The longest first, since one may contain another. */
    private final SortedSet<String> values =
            new TreeSet<>(Comparator.comparing(String::length).reversed().thenComparing(Comparator.naturalOrder()));

    /** Masks what the text itself marks as a credential. Safe for any text, the plugin's own wording included. */
    public static String maskMarked(String text) {
        boolean mayHaveOne =
                text.indexOf('=') >= 0 || text.indexOf('@') >= 0 || text.contains("\":") || text.contains("--");
        return mayHaveOne ? maskAll(text, SecretPatterns.IN_ANY_TEXT) : text;
    }

    /** Learns the values of the sensitive keys, and the credentials inside any other value. */
    public Secrets withSettings(Map<String, String> settings) {
        settings.forEach((key, value) -> {
            if (SecretPatterns.SENSITIVE_KEY.matcher(key).find()) {
                value.lines().forEach(this::add);
            }
            withText(value);
        });
        return this;
    }

    /** Takes {@code --key value} and {@code --key=value}. */
    public Secrets withArguments(List<String> arguments) {
        for (int i = 0; i < arguments.size(); i++) {
            String[] keyAndValue = arguments.get(i).split("=", 2);
            if (keyAndValue.length == 2) {
                withSettings(Map.of(keyAndValue[0], keyAndValue[1]));
            } else if (keyAndValue[0].startsWith("-")
                    && i + 1 < arguments.size()
                    && !arguments.get(i + 1).startsWith("--")) {
                withSettings(Map.of(keyAndValue[0], arguments.get(i + 1)));
            }
            withText(arguments.get(i));
        }
        return this;
    }

    /** Learns the credentials that a text marks as such, since they may come back without the mark. */
    public Secrets withText(String text) {
        for (Pattern pattern : SecretPatterns.IN_ANY_TEXT) {
            pattern.matcher(text).results().forEach(found -> add(found.group(1)));
        }
        return this;
    }

    /** Masks a job's output or an exception's message: the values that are known, and whatever looks like a credential. */
    public String mask(String text) {
        String masked = maskAll(text, SecretPatterns.IN_FOREIGN_TEXT);
        for (String value : values) {
            masked = value.length() < SHORTEST_UNIQUE_VALUE
                    ? masked.replaceAll("(?<![\\w.])" + Pattern.quote(value) + "(?!\\w)", MASK)
                    : masked.replace(value, MASK);
        }
        return maskMarked(masked);
    }

    private void add(String value) {
        if (!NO_SECRET.matcher(value.strip()).matches()) {
            values.add(value.strip());
        }
    }

    private static String maskAll(String text, List<Pattern> patterns) {
        String masked = text;
        for (Pattern pattern : patterns) {
            masked = pattern.matcher(masked).replaceAll(Secrets::withoutSecret);
        }
        return masked;
    }

    private static String withoutSecret(MatchResult found) {
        String before = found.group().substring(0, found.start(1) - found.start());
        return Matcher.quoteReplacement(before + MASK + found.group().substring(found.end(1) - found.start()));
    }
}
