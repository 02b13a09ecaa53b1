package io.github.flinkpackaging.read.bytecode.strings;

import io.github.flinkpackaging.model.SymbolicString;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Formats and replaces in texts that have holes and choices. */
final class StringEdits {
    private static final Pattern CONVERSION =
            Pattern.compile("%(?:(\\d{1,3})\\$)?[-#+ 0,(]*\\d*(?:\\.\\d+)?([a-zA-Z%])");

    private StringEdits() {}

    static SymbolicString replace(SymbolicString text, String literal, SymbolicString replacement) {
        return replace(text, Pattern.compile(literal, Pattern.LITERAL), replacement, Integer.MAX_VALUE);
    }

    static SymbolicString replace(SymbolicString text, Pattern pattern, SymbolicString replacement, int times) {
        List<SymbolicString> edited = new ArrayList<>();
        boolean changes = false;
        for (SymbolicString variant : text.variants()) {
            SymbolicStringEditor editor = new SymbolicStringEditor(variant);
            Matcher match = pattern.matcher(variant.toString());
            for (int done = 0; done < times && match.find(); done++) {
                editor.replace(match.start(), match.end(), replacement);
                changes = true;
            }
            edited.add(editor.finish());
        }
        return changes ? SymbolicString.anyOf(edited) : text;
    }

    /** As {@link String#format}. */
    static SymbolicString format(SymbolicString template, List<SymbolicString> values) {
        List<SymbolicString> edited = new ArrayList<>();
        for (SymbolicString variant : template.variants()) {
            SymbolicStringEditor editor = new SymbolicStringEditor(variant);
            int next = 0;
            for (Matcher match = CONVERSION.matcher(variant.toString()); match.find(); ) {
                char conversion = match.group(2).charAt(0);
                if (conversion == '%' || conversion == 'n') {
                    editor.replace(match.start(), match.end(), SymbolicString.of(conversion == '%' ? "%" : "\n", null));
                } else {
                    int index = match.group(1) == null ? next++ : Integer.parseInt(match.group(1)) - 1;
                    boolean isKnown = conversion == 's' && index >= 0 && index < values.size();
                    editor.replace(match.start(), match.end(), isKnown ? values.get(index) : SymbolicString.UNKNOWN);
                }
            }
            edited.add(editor.finish());
        }
        return SymbolicString.anyOf(edited);
    }

    /** As {@link java.text.MessageFormat}, in which a quote is written twice. */
    static SymbolicString formatMessage(SymbolicString template, List<SymbolicString> values) {
        SymbolicString filled = replace(template, "''", SymbolicString.of("'", null));
        for (int i = 0; i < values.size(); i++) {
            filled = replace(filled, "{" + i + "}", values.get(i));
        }
        return filled;
    }

    /** Applies trim, strip, toLowerCase or toUpperCase. */
    static SymbolicString normalise(SymbolicString text, String method) {
        List<SymbolicString> edited = new ArrayList<>();
        boolean changes = false;
        for (SymbolicString variant : text.variants()) {
            String constant = variant.constant();
            SymbolicString result = variant;
            if (method.endsWith("Case")) {
                result = constant == null
                        ? SymbolicString.UNKNOWN
                        : SymbolicString.of(
                                inCase(constant, method),
                                variant.pieces().get(0).location());
            } else if (constant != null && constant.strip().length() < constant.length()) {
                int start = constant.length() - constant.stripLeading().length();
                int end = Math.max(start, constant.stripTrailing().length());
                result = new SymbolicStringEditor(variant)
                        .replace(0, start, SymbolicString.EMPTY)
                        .replace(end, constant.length(), SymbolicString.EMPTY)
                        .finish();
            }
            changes |= result != variant;
            edited.add(result);
        }
        return changes ? SymbolicString.anyOf(edited) : text;
    }

    private static String inCase(String text, String method) {
        return method.equals("toLowerCase") ? text.toLowerCase(Locale.ROOT) : text.toUpperCase(Locale.ROOT);
    }
}
