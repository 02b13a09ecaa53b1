package io.github.flinkpackaging.bytecode.text;

import io.github.flinkpackaging.bytecode.text.FlowValue.Shape;
import io.github.flinkpackaging.model.Text;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the string functions of Java, Kotlin and Scala return. */
final class TextCalls {
    private static final Pattern CONVERSION =
            Pattern.compile("%(?:(\\d{1,3})\\$)?[-#+ 0,(]*\\d*(?:\\.\\d+)?([a-zA-Z%])");

    private TextCalls() {}

    /** The call's result or, for a builder, its new state; null where the function is not modelled. */
    static @Nullable FlowValue apply(Call call) {
        String owner = call.target.owner;
        String name = call.target.name;
        if (call.argument(0).shape == Shape.BUILDER && call.receivers() == 1) {
            return onBuilder(name, call);
        }
        if (owner.startsWith("scala/")) {
            // Scala calls extension methods on a module, which carries nothing.
            int module = owner.endsWith("$") ? call.receivers() : 0;
            return inScala(name.replace("$extension", ""), call.arguments.subList(module, call.arguments.size()));
        }
        if (owner.equals("java/lang/String") || owner.startsWith("kotlin/text/") || name.equals("stringPlus")) {
            return onString(name.replace("$default", ""), call.arguments);
        }
        if (name.equals("name") && call.argument(0).shape == Shape.NAMED_CONSTANT) {
            return FlowValue.of(call.argument(0).text);
        }
        return owner.startsWith("java/") ? inJdk(name, call) : null;
    }

    private static @Nullable FlowValue inJdk(String name, Call call) {
        FlowValue first = call.argument(0);
        switch (name) {
            case "toString":
            case "requireNonNull":
                return first.shape == Shape.TEXT ? first : null;
            case "asList":
            case "copyOf":
                return first.shape == Shape.ELEMENTS ? first : null;
            default:
                return null;
        }
    }

    private static FlowValue onBuilder(String name, Call call) {
        FlowValue builder = call.argument(0);
        boolean takesCharacter = call.target.desc.startsWith("(C)") && call.argument(1).shape == Shape.NUMBER;
        switch (name) {
            case "<init>":
                return call.target.desc.startsWith("(L") ? builder.withText(call.text(1)) : builder;
            case "append":
                Text added = call.arguments.size() > 2 ? Text.UNKNOWN : call.text(1);
                return builder.withText(builder.text.plus(
                        takesCharacter ? Text.of(String.valueOf((char) call.argument(1).number), call.place) : added));
            case "toString":
            case "result":
                return FlowValue.of(builder.text);
            case "length":
            case "charAt":
                return FlowValue.UNKNOWN;
            default:
                // Mostly the removal of a trailing comma.
                return builder.withText(builder.text.plus(Text.UNKNOWN));
        }
    }

    private static @Nullable FlowValue inScala(String name, List<FlowValue> arguments) {
        switch (name) {
            case "augmentString":
            case "wrapRefArray":
            case "genericWrapArray":
                return arguments.size() == 1 ? arguments.get(0) : null;
            case "<init>":
                // StringOps wraps a string, and StringContext the parts of an interpolation.
                boolean wraps = arguments.size() == 2 && arguments.get(0).identity != null;
                FlowValue wrapped = arguments.get(arguments.size() - 1);
                if (wraps && wrapped.shape == Shape.ELEMENTS) {
                    return FlowValue.elements(wrapped.elements, arguments.get(0).identity);
                }
                return wraps ? FlowValue.of(Shape.TEXT, wrapped.asText(), arguments.get(0).identity) : null;
            case "s":
            case "raw":
                return arguments.size() == 2 ? interpolate(arguments.get(0).elements, arguments.get(1).elements) : null;
            default:
                return onString(name, arguments);
        }
    }

    private static @Nullable FlowValue onString(String name, List<FlowValue> arguments) {
        if (arguments.isEmpty()) {
            return null;
        }
        Text first = arguments.get(0).asText();
        FlowValue last = arguments.get(arguments.size() - 1);
        switch (name) {
            case "valueOf":
            case "toString":
            case "intern":
            case "stripIndent":
            case "trimIndent":
                return FlowValue.of(first);
            case "trim":
            case "strip":
            case "toLowerCase":
            case "toUpperCase":
                return mapped(first, name);
            case "concat":
            case "stringPlus":
                return FlowValue.of(first.plus(last.asText()));
            case "stripMargin":
            case "trimMargin":
                return FlowValue.of(replace(first, margin(arguments), Text.EMPTY, Integer.MAX_VALUE));
            case "format":
            case "formatted":
                return arguments.size() < 2
                        ? null
                        : FlowValue.of(
                                format(arguments.get(arguments.size() - 2).asText(), last.elements));
            case "join":
                return arguments.size() == 2 && last.shape == Shape.ELEMENTS
                        ? FlowValue.of(join(first, last.elements))
                        : null;
            case "replace":
            case "replaceAll":
            case "replaceFirst":
                return arguments.size() < 3
                        ? null
                        : replaced(
                                name,
                                first,
                                arguments.get(1).asText().constant(),
                                arguments.get(2).asText());
            default:
                return null;
        }
    }

    /** Scala gives another margin as a character, and Kotlin as a string. */
    private static Pattern margin(List<FlowValue> arguments) {
        FlowValue given = arguments.size() > 1 ? arguments.get(1) : FlowValue.UNKNOWN;
        String mark = given.shape == Shape.NUMBER
                ? String.valueOf((char) given.number)
                : given.asText().constant();
        return Pattern.compile("^[ \\t]*" + Pattern.quote(mark == null ? "|" : mark), Pattern.MULTILINE);
    }

    private static @Nullable FlowValue mapped(Text text, String name) {
        String constant = text.constant();
        if (!name.endsWith("Case")) {
            boolean changes =
                    constant != null && constant.length() != constant.strip().length();
            return FlowValue.of(constant != null && changes ? Text.of(constant.strip(), text.placeAt(0)) : text);
        }
        if (constant == null) {
            return null;
        }
        String changed =
                name.equals("toLowerCase") ? constant.toLowerCase(Locale.ROOT) : constant.toUpperCase(Locale.ROOT);
        return FlowValue.of(Text.of(changed, text.placeAt(0)));
    }

    private static @Nullable FlowValue replaced(String name, Text text, @Nullable String target, Text replacement) {
        if (target == null || target.isEmpty()) {
            return null;
        }
        String literal = target;
        if (!name.equals("replace")) {
            // The job's regular expressions are not run: only one that spells out a literal is followed.
            if (!target.matches("(?:[\\w#@%:<> -]|\\\\\\W){1,200}")) {
                return null;
            }
            literal = target.replaceAll("\\\\(\\W)", "$1");
        }
        int times = name.equals("replaceFirst") ? 1 : Integer.MAX_VALUE;
        return FlowValue.of(replace(text, Pattern.compile(literal, Pattern.LITERAL), replacement, times));
    }

    private static Text replace(Text text, Pattern pattern, Text replacement, int times) {
        Text.Editor editor = text.edit();
        Matcher match = pattern.matcher(text.toString());
        for (int done = 0; done < times && match.find(); done++) {
            editor.replace(match.start(), match.end(), replacement);
        }
        return editor.finish();
    }

    private static Text format(Text template, List<Text> values) {
        Text.Editor editor = template.edit();
        int next = 0;
        for (Matcher match = CONVERSION.matcher(template.toString()); match.find(); ) {
            char conversion = match.group(2).charAt(0);
            if (conversion == '%' || conversion == 'n') {
                editor.replace(match.start(), match.end(), Text.of(conversion == '%' ? "%" : "\n", null));
            } else {
                int index = match.group(1) == null ? next++ : Integer.parseInt(match.group(1)) - 1;
                boolean known = conversion == 's' && index >= 0 && index < values.size();
                editor.replace(match.start(), match.end(), known ? values.get(index) : Text.UNKNOWN);
            }
        }
        return editor.finish();
    }

    private static Text join(Text separator, List<Text> parts) {
        Text joined = Text.EMPTY;
        for (int i = 0; i < parts.size(); i++) {
            joined = joined.plus(i == 0 ? Text.EMPTY : separator).plus(parts.get(i));
        }
        return joined;
    }

    private static @Nullable FlowValue interpolate(List<Text> parts, List<Text> values) {
        Text joined = Text.EMPTY;
        for (int i = 0; i < parts.size(); i++) {
            joined = joined.plus(i == 0 ? Text.EMPTY : i <= values.size() ? values.get(i - 1) : Text.UNKNOWN)
                    .plus(parts.get(i));
        }
        return parts.isEmpty() ? null : FlowValue.of(joined);
    }
}
