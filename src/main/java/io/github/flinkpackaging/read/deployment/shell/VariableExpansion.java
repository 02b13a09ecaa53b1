package io.github.flinkpackaging.read.deployment.shell;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.model.Wildcard;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Fills in variables as a shell, Docker and Compose do. What only the build or the cluster knows stays as it is
 * written, as <code>${NAME}</code> or <code>$(...)</code>, which is how a value is later told to be unknown.
 */
public final class VariableExpansion {
    public static final String UNKNOWN = "${?}";

    /** Values that repeat each other must not grow without end. */
    private static final int LONGEST_VALUE = 1 << 16;

    private static final int LONGEST_TRIMMED = 1024;
    private static final int DEEPEST_NESTING = 20;
    private static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w*|[\\d@*]");
    private static final Pattern BRACED = Pattern.compile("(\\w+|[@*])(:?[-+?]|%%?|##?|$)(.*)", Pattern.DOTALL);

    private final Map<String, String> values = new HashMap<>();
    private int nesting;

    public static boolean isKnown(String text) {
        return !text.contains("${") && !text.contains("$(");
    }

    /** The text with {@code *} for each part that is not known. */
    public static String asGlob(String text) {
        return isKnown(text) ? text : text.replaceAll("\\$\\{[^}]*}|\\$\\([^)]*\\)", "*");
    }

    /** A word without its outer quotes, in which nothing is filled in: a shell that is given it does that. */
    public static String unquoted(String word) {
        if (word.length() < 2 || "'\"".indexOf(word.charAt(0)) < 0 || ShellQuoting.endOf(word, 0) < word.length()) {
            return word.replace("\"", "").replace("'", "");
        }
        String inner = word.substring(1, word.length() - 1);
        return word.startsWith("'") ? inner : inner.replace("\\\"", "\"");
    }

    public VariableExpansion copy() {
        VariableExpansion copy = new VariableExpansion();
        copy.values.putAll(values);
        return copy;
    }

    public @Nullable String get(String name) {
        return values.get(name);
    }

    public void set(String name, @Nullable String value) {
        if (value == null || value.length() > LONGEST_VALUE) {
            values.remove(name);
        } else {
            values.put(name, value);
        }
    }

    /** Text in which quotes mean nothing, and {@code $$} is a dollar sign, as in a Compose file. */
    public String fill(String text) {
        StringBuilder filled = new StringBuilder();
        int at = 0;
        while (at < text.length()) {
            if (text.startsWith("$$", at)) {
                filled.append('$');
                at += 2;
            } else {
                at = appendNext(text, at, filled);
            }
        }
        return filled.toString();
    }

    /** A shell word without its quotes, in one piece. */
    public String word(String written) {
        return String.join(" ", fields(written));
    }

    /** A shell word without its quotes, split where a variable outside quotes holds blanks. */
    public List<String> fields(String written) {
        String word = written.replace("\\\n", "");
        List<String> fields = new ArrayList<>();
        StringBuilder field = new StringBuilder();
        boolean inQuotes = false;
        int at = 0;
        while (at < word.length()) {
            char next = word.charAt(at);
            if (next == '"') {
                inQuotes = !inQuotes;
                at++;
            } else if (next == '\'' && !inQuotes) {
                int end = ShellQuoting.endOf(word, at);
                field.append(word, at + 1, Math.max(at + 1, end - 1));
                at = end;
            } else if (next == '\\' && at + 1 < word.length() && (!inQuotes || isSpecial(word.charAt(at + 1)))) {
                field.append(word.charAt(at + 1));
                at += 2;
            } else {
                StringBuilder value = new StringBuilder();
                int end = appendNext(word, at, value);
                boolean splits =
                        end > at + 1 && (!inQuotes || word.substring(at, end).contains("@"));
                String[] parts = splits ? value.toString().split("\\s+", -1) : new String[] {value.toString()};
                for (int i = 0; i < parts.length; i++) {
                    if (i > 0 && field.length() > 0) {
                        fields.add(field.toString());
                        field.setLength(0);
                    }
                    field.append(parts[i]);
                }
                at = end;
            }
        }
        if (field.length() > 0 || (fields.isEmpty() && word.matches("[^@]*[\"']"))) {
            fields.add(field.toString());
        }
        return fields;
    }

    private static boolean isSpecial(char character) {
        return "$`\"\\".indexOf(character) >= 0;
    }

    /** Appends one character or one variable's value, and returns where the text goes on. */
    private int appendNext(String text, int at, StringBuilder out) {
        char next = text.charAt(at);
        if (next == '`' || text.startsWith("${", at) || text.startsWith("$(", at)) {
            int end = ShellQuoting.endOf(text, at);
            int start = next == '`' ? at + 1 : at + 2;
            String inner = text.substring(start, Math.max(start, end - 1));
            if (nesting > DEEPEST_NESTING || out.length() > LONGEST_VALUE) {
                out.append(UNKNOWN);
                return end;
            }
            nesting++;
            out.append(text.startsWith("${", at) ? braced(inner) : substituted(inner.strip()));
            nesting--;
            return end;
        }
        if (next == '$') {
            Matcher name = NAME.matcher(text).region(at + 1, text.length());
            if (name.lookingAt()) {
                out.append(out.length() > LONGEST_VALUE ? UNKNOWN : braced(name.group()));
                return name.end();
            }
        }
        out.append(next);
        return at + 1;
    }

    private String substituted(String command) {
        if (command.matches("mktemp(?: -d)?")) {
            return "/tmp/tmp." + values.size();
        }
        if (command.equals("pwd")) {
            return braced("PWD");
        }
        if (!command.startsWith("basename ")) {
            return "$(...)";
        }
        List<String> arguments = fields(command.substring("basename ".length()).strip());
        if (arguments.size() != 1 || arguments.get(0).contains(" ")) {
            return "$(...)";
        }
        return arguments.get(0).substring(arguments.get(0).lastIndexOf('/') + 1);
    }

    private String braced(String expression) {
        Matcher parts = BRACED.matcher(expression);
        if (!parts.matches()) {
            return UNKNOWN;
        }
        String value = values.get(parts.group(1));
        String operator = parts.group(2);
        String operand = word(parts.group(3));
        if (value != null && !isKnown(value) && operator.endsWith("+")) {
            return UNKNOWN;
        }
        boolean unset = value == null || (value.isEmpty() && operator.startsWith(":"));
        if (operator.endsWith("-")) {
            return unset ? operand : requireNonNull(value);
        }
        if (operator.endsWith("+")) {
            return unset ? "" : operand;
        }
        if (value == null) {
            return "${" + parts.group(1) + "}";
        }
        if (operator.isEmpty() || operator.endsWith("?")) {
            return value;
        }
        boolean isPlain = isKnown(value + operand) && !operand.contains("?") && !operand.contains("[");
        return isPlain && value.length() <= LONGEST_TRIMMED ? trimmed(value, operator, operand) : UNKNOWN;
    }

    /** {@code #} cuts a prefix and {@code %} a suffix; doubled, they cut the longest. */
    private static String trimmed(String value, String operator, String pattern) {
        String result = value;
        for (int length = 0; length <= value.length(); length++) {
            int rest = value.length() - length;
            boolean atStart = operator.startsWith("#");
            if (Wildcard.matches(pattern, atStart ? value.substring(0, length) : value.substring(rest))) {
                result = atStart ? value.substring(length) : value.substring(0, rest);
                if (operator.length() == 1) {
                    break;
                }
            }
        }
        return result;
    }
}
