package io.github.flinkpackaging.bytecode.text;

import io.github.flinkpackaging.model.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Formats and replaces in texts that have holes and choices. */
final class TextEdits {
    private static final Pattern CONVERSION =
            Pattern.compile("%(?:(\\d{1,3})\\$)?[-#+ 0,(]*\\d*(?:\\.\\d+)?([a-zA-Z%])");

    private TextEdits() {}

    static Text replace(Text text, String literal, Text replacement) {
        return replace(text, Pattern.compile(literal, Pattern.LITERAL), replacement, Integer.MAX_VALUE);
    }

    static Text replace(Text text, Pattern pattern, Text replacement, int times) {
        List<Text> edited = new ArrayList<>();
        boolean changes = false;
        for (Text variant : text.variants()) {
            TextEditor editor = new TextEditor(variant);
            Matcher match = pattern.matcher(variant.toString());
            for (int done = 0; done < times && match.find(); done++) {
                editor.replace(match.start(), match.end(), replacement);
                changes = true;
            }
            edited.add(editor.finish());
        }
        return changes ? Text.anyOf(edited) : text;
    }

    /** As {@link String#format}. */
    static Text format(Text template, List<Text> values) {
        List<Text> edited = new ArrayList<>();
        for (Text variant : template.variants()) {
            TextEditor editor = new TextEditor(variant);
            int next = 0;
            for (Matcher match = CONVERSION.matcher(variant.toString()); match.find(); ) {
                char conversion = match.group(2).charAt(0);
                if (conversion == '%' || conversion == 'n') {
                    editor.replace(match.start(), match.end(), Text.of(conversion == '%' ? "%" : "\n", null));
                } else {
                    int index = match.group(1) == null ? next++ : Integer.parseInt(match.group(1)) - 1;
                    boolean isKnown = conversion == 's' && index >= 0 && index < values.size();
                    editor.replace(match.start(), match.end(), isKnown ? values.get(index) : Text.UNKNOWN);
                }
            }
            edited.add(editor.finish());
        }
        return Text.anyOf(edited);
    }

    /** As {@link java.text.MessageFormat}, in which a quote is written twice. */
    static Text formatMessage(Text template, List<Text> values) {
        Text filled = replace(template, "''", Text.of("'", null));
        for (int i = 0; i < values.size(); i++) {
            filled = replace(filled, "{" + i + "}", values.get(i));
        }
        return filled;
    }

    /** Applies trim, strip, toLowerCase or toUpperCase. */
    static Text normalise(Text text, String method) {
        List<Text> edited = new ArrayList<>();
        boolean changes = false;
        for (Text variant : text.variants()) {
            String constant = variant.constant();
            Text result = variant;
            if (method.endsWith("Case")) {
                result = constant == null
                        ? Text.UNKNOWN
                        : Text.of(
                                inCase(constant, method),
                                variant.pieces().get(0).place());
            } else if (constant != null && constant.strip().length() < constant.length()) {
                int start = constant.length() - constant.stripLeading().length();
                int end = Math.max(start, constant.stripTrailing().length());
                result = new TextEditor(variant)
                        .replace(0, start, Text.EMPTY)
                        .replace(end, constant.length(), Text.EMPTY)
                        .finish();
            }
            changes |= result != variant;
            edited.add(result);
        }
        return changes ? Text.anyOf(edited) : text;
    }

    private static String inCase(String text, String method) {
        return method.equals("toLowerCase") ? text.toLowerCase(Locale.ROOT) : text.toUpperCase(Locale.ROOT);
    }
}
