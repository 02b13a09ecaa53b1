package io.github.flinkpackaging.bytecode.text;

import io.github.flinkpackaging.bytecode.text.FlowValue.Cell;
import io.github.flinkpackaging.bytecode.text.FlowValue.Chars;
import io.github.flinkpackaging.bytecode.text.FlowValue.Int;
import io.github.flinkpackaging.bytecode.text.FlowValue.Named;
import io.github.flinkpackaging.model.Text;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the string functions of Java, Kotlin and Scala return. */
final class TextCalls {
    /** Methods that give their first argument back, as it is or in a wrapper. */
    private static final Set<String> IDENTITIES = Set.of(
            "requireNonNull",
            "checkNotNull",
            "quoteReplacement",
            "augmentString",
            "ArrowAssoc",
            "wrapRefArray",
            "genericWrapArray",
            "refArrayOps");

    private static final Set<String> BUILDERS = Set.of(
            "java/lang/StringBuilder",
            "java/lang/StringBuffer",
            "java/io/StringWriter",
            "java/io/ByteArrayOutputStream",
            "scala/collection/mutable/StringBuilder");

    private TextCalls() {}

    static boolean isBuilder(String type) {
        return BUILDERS.contains(type);
    }

    /** The call's result; null where the function is not modelled. */
    static @Nullable FlowValue apply(Call call) {
        String owner = call.target.owner;
        String name = call.target.name;
        FlowValue first = call.argument(0);
        if (first instanceof Cell && isBuilder(((Cell) first).type) && call.receivers() == 1) {
            return onBuilder(call);
        }
        if (first instanceof Named && call.receivers() == 1) {
            return onConstant((Named) first, name, call);
        }
        if (IDENTITIES.contains(name)
                || (name.equals("toString") && call.arguments.size() == 1 && first instanceof Chars)) {
            return first;
        }
        if (name.equals("equals") || name.equals("areEqual")) {
            Boolean same = first.isSameAs(call.argument(1));
            return same == null ? null : FlowValue.of(same);
        }
        if (owner.equals("java/text/MessageFormat") && call.receivers() == 0) {
            return new Chars(TextEdits.formatMessage(call.text(0), Joins.texts(call.items(1), call)));
        }
        if (owner.startsWith("kotlin/Lazy")) {
            // A lazy value is worked out at once, and is its own holder.
            return name.equals("lazy") ? call.evaluator.apply(call.last(), List.of(), call.site) : first;
        }
        if (owner.startsWith("scala/")) {
            return inScala(call);
        }
        boolean isStringFunction = owner.equals("java/lang/String") || owner.startsWith("kotlin/text/");
        return isStringFunction || name.equals("stringPlus") ? onString(call) : null;
    }

    private static @Nullable FlowValue onConstant(Named constant, String name, Call call) {
        if (name.equals("ordinal")) {
            return constant.ordinal;
        }
        // A constant of a class that is not followed may have a toString of its own.
        boolean givesName = name.equals("name")
                || (name.equals("getName") && call.target.owner.equals("java/lang/Class"))
                || (name.equals("toString") && constant.ordinal instanceof Int);
        if (givesName) {
            return new Chars(Text.of(constant.name, call.site.place()));
        }
        return name.equals("key") ? DescriptorCalls.keyOf(constant) : null;
    }

    private static @Nullable FlowValue onBuilder(Call call) {
        Text text = call.text(0);
        boolean fromStart = Boolean.TRUE.equals(call.argument(1).isSameAs(new Int(0)));
        switch (call.target.name) {
            case "<init>":
                return call.change(new Chars(call.target.desc.startsWith("(L") ? call.text(1) : Text.EMPTY));
            case "append":
                Text added = call.arguments.size() > 2 ? call.text(1).altered() : call.lastAsText();
                return call.change(new Chars(text.plus(added)));
            case "insert":
                return fromStart ? call.change(new Chars(call.lastAsText().plus(text))) : null;
            case "setLength":
            case "delete":
                // Anything but emptying it is mostly the removal of a trailing comma.
                return call.change(new Chars(fromStart ? Text.EMPTY : shortened(text)));
            case "deleteCharAt":
                return call.change(new Chars(shortened(text)));
            case "toString":
            case "result":
                return new Chars(text);
            default:
                return onString(call);
        }
    }

    private static @Nullable FlowValue inScala(Call call) {
        switch (call.target.name) {
            case "<init>":
                // StringOps wraps a string, ArrayOps an array, and StringContext the parts of an interpolation.
                boolean wraps = call.target.owner.contains("Ops") || call.target.owner.endsWith("/StringContext");
                return wraps ? call.change(call.content(1)) : null;
            case "s":
            case "raw":
                return call.content(0) instanceof Items ? new Chars(interpolate(call)) : null;
            default:
                return call.target.owner.contains("/String") ? onString(call) : null;
        }
    }

    private static @Nullable FlowValue onString(Call call) {
        String name = call.target.name;
        if (call.arguments.isEmpty() || name.equals("<init>")) {
            return null;
        }
        Text text = call.text(0);
        call.evaluator.budget.spendOnCopying(text.length());
        int count = call.arguments.size();
        switch (name) {
            case "valueOf":
                return new Chars(call.lastAsText());
            case "intern":
            case "stripIndent":
            case "trimIndent":
                return new Chars(text);
            case "trim":
            case "strip":
            case "toLowerCase":
            case "toUpperCase":
                return new Chars(TextEdits.normalise(text, name));
            case "concat":
            case "stringPlus":
                return new Chars(text.plus(call.text(1)));
            case "substring":
                boolean cutsEnd =
                        count == 3 && Boolean.TRUE.equals(call.argument(1).isSameAs(new Int(0)));
                return cutsEnd ? new Chars(shortened(text)) : null;
            case "stripMargin":
            case "trimMargin":
                return new Chars(TextEdits.replace(text, margin(call), Text.EMPTY, Integer.MAX_VALUE));
            case "format":
            case "formatted":
                return new Chars(
                        TextEdits.format(call.text(Math.max(0, count - 2)), Joins.texts(call.items(count - 1), call)));
            case "replace":
            case "replaceAll":
            case "replaceFirst":
                return replaced(text, call);
            default:
                return answer(text, call);
        }
    }

    /** The questions that conditions and switches ask of a constant. */
    private static @Nullable FlowValue answer(Text text, Call call) {
        String constant = text.constant();
        if (constant == null) {
            return answerInPart(text, call.target.name);
        }
        switch (call.target.name) {
            case "hashCode":
                return new Int(constant.hashCode());
            case "length":
                return new Int(constant.length());
            case "isEmpty":
                return FlowValue.of(constant.isEmpty());
            case "equalsIgnoreCase":
                String other = call.text(1).constant();
                return other == null ? null : FlowValue.of(constant.equalsIgnoreCase(other));
            default:
                return null;
        }
    }

    private static @Nullable FlowValue answerInPart(Text text, String question) {
        if (!question.equals("length") && !question.equals("isEmpty")) {
            return null;
        }
        if (text.toString().replace(String.valueOf(Text.HOLE), "").isEmpty()) {
            return Chars.UNKNOWN;
        }
        return question.equals("length") ? FlowValue.POSITIVE : FlowValue.of(false);
    }

    /** A text without some of its end. */
    private static Text shortened(Text text) {
        boolean endsInHole = text.toString().stripTrailing().endsWith(String.valueOf(Text.HOLE));
        boolean endsStatement = text.toString().stripTrailing().endsWith(";");
        return endsInHole || endsStatement ? text : text.plus(Text.UNKNOWN);
    }

    /** Scala gives another margin as a character, and Kotlin as a string. */
    private static Pattern margin(Call call) {
        FlowValue given = call.argument(1);
        String mark = given instanceof Int
                ? String.valueOf((char) ((Int) given).value)
                : call.text(1).constant();
        return Pattern.compile("^[ \\t]*" + Pattern.quote(mark == null ? "|" : mark), Pattern.MULTILINE);
    }

    private static @Nullable FlowValue replaced(Text text, Call call) {
        String name = call.target.name;
        String target = call.text(1).constant();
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
        if (!text.isConstant()) {
            call.evaluator.replacedWords.add(literal);
        }
        int times = name.equals("replaceFirst") ? 1 : Integer.MAX_VALUE;
        return new Chars(TextEdits.replace(text, Pattern.compile(literal, Pattern.LITERAL), call.text(2), times));
    }

    private static Text interpolate(Call call) {
        List<Text> values = Joins.texts(call.items(1), call);
        List<Text> parts = Joins.texts(call.items(0), call);
        Text joined = Text.EMPTY;
        for (int i = 0; i < parts.size(); i++) {
            joined = joined.plus(parts.get(i));
            if (i + 1 < parts.size()) {
                joined = joined.plus(i < values.size() ? values.get(i) : Text.UNKNOWN);
            }
        }
        return joined;
    }
}
