package io.github.flinkpackaging.read.bytecode.strings;

import io.github.flinkpackaging.model.SymbolicString;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Cell;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Chars;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Int;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Named;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the string functions of Java, Kotlin and Scala return. */
final class StringCalls {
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

    /** They change a builder in ways that are not followed. */
    private static final Set<String> CHANGING =
            Set.of("replace", "reverse", "setCharAt", "repeat", "clear", "reset", "update");

    private static final int LONGEST_SEPARATOR = 8;

    private StringCalls() {}

    static boolean isBuilder(String type) {
        return BUILDERS.contains(type);
    }

    /** The call's result; null where the function is not modelled. */
    static @Nullable AbstractValue apply(MethodCall call) {
        String owner = call.target.owner;
        String name = call.target.name;
        AbstractValue first = call.argument(0);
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
            return same == null ? null : AbstractValue.of(same);
        }
        if (owner.equals("java/text/MessageFormat") && call.receivers() == 0) {
            return new Chars(StringEdits.formatMessage(call.text(0), JoinCalls.texts(call.items(1), call)));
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

    private static @Nullable AbstractValue onConstant(Named constant, String name, MethodCall call) {
        if (name.equals("ordinal")) {
            return constant.ordinal;
        }
        // A constant of a class that is not followed may have a toString of its own.
        boolean givesName = name.equals("name")
                || (name.equals("getName") && call.target.owner.equals("java/lang/Class"))
                || (name.equals("toString") && constant.ordinal instanceof Int);
        if (givesName) {
            return new Chars(SymbolicString.of(constant.name, call.site.location()));
        }
        return name.equals("key") ? DescriptorCalls.keyOf(constant) : null;
    }

    private static @Nullable AbstractValue onBuilder(MethodCall call) {
        SymbolicString text = call.text(0);
        boolean fromStart = Boolean.TRUE.equals(call.argument(1).isSameAs(new Int(0)));
        switch (call.target.name) {
            case "<init>":
                return call.change(new Chars(call.target.desc.startsWith("(L") ? call.text(1) : SymbolicString.EMPTY));
            case "append":
                SymbolicString added = call.arguments.size() > 2 ? call.text(1).altered() : call.lastAsText();
                return call.change(new Chars(text.plus(added)));
            case "insert":
                return call.change(new Chars(fromStart ? call.lastAsText().plus(text) : SymbolicString.UNKNOWN));
            case "setLength":
                return call.change(new Chars(fromStart ? SymbolicString.EMPTY : shortened(text, call.argument(1))));
            case "delete":
            case "deleteCharAt":
                return call.change(new Chars(fromStart ? text.altered() : shortened(text, call.argument(1))));
            case "toString":
            case "result":
                return new Chars(text);
            case "length":
            case "isEmpty":
            case "substring":
                return onString(call);
            default:
                return CHANGING.contains(call.target.name) ? call.change(new Chars(SymbolicString.UNKNOWN)) : null;
        }
    }

    private static @Nullable AbstractValue inScala(MethodCall call) {
        switch (call.target.name) {
            case "<init>":
                // StringOps wraps a string, ArrayOps an array, and StringContext the parts of an interpolation.
                boolean wraps = call.target.owner.contains("Ops") || call.target.owner.endsWith("/StringContext");
                return wraps ? call.change(call.content(1)) : null;
            case "s":
            case "raw":
                return call.content(0) instanceof CollectionItems ? new Chars(interpolate(call)) : null;
            default:
                return call.target.owner.contains("/String") ? onString(call) : null;
        }
    }

    private static @Nullable AbstractValue onString(MethodCall call) {
        String name = call.target.name;
        if (call.arguments.isEmpty() || name.equals("<init>")) {
            return null;
        }
        SymbolicString text = call.text(0);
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
                return new Chars(StringEdits.normalise(text, name));
            case "concat":
            case "stringPlus":
                return new Chars(text.plus(call.text(1)));
            case "substring":
                boolean cutsEnd =
                        count == 3 && Boolean.TRUE.equals(call.argument(1).isSameAs(new Int(0)));
                return cutsEnd ? new Chars(shortened(text, call.argument(2))) : null;
            case "stripMargin":
            case "trimMargin":
                return new Chars(StringEdits.replace(text, margin(call), SymbolicString.EMPTY, Integer.MAX_VALUE));
            case "format":
            case "formatted":
                return new Chars(StringEdits.format(
                        call.text(Math.max(0, count - 2)), JoinCalls.texts(call.items(count - 1), call)));
            case "replace":
            case "replaceAll":
            case "replaceFirst":
                return replaced(text, call);
            default:
                return answer(text, call);
        }
    }

    /** The questions that conditions and switches ask of a constant. */
    private static @Nullable AbstractValue answer(SymbolicString text, MethodCall call) {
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
                return AbstractValue.of(constant.isEmpty());
            case "equalsIgnoreCase":
                String other = call.text(1).constant();
                return other == null ? null : AbstractValue.of(constant.equalsIgnoreCase(other));
            default:
                return null;
        }
    }

    private static @Nullable AbstractValue answerInPart(SymbolicString text, String question) {
        if (!question.equals("length") && !question.equals("isEmpty")) {
            return null;
        }
        if (text.toString().replace(String.valueOf(SymbolicString.HOLE), "").isEmpty()) {
            return Chars.UNKNOWN;
        }
        return question.equals("length") ? AbstractValue.POSITIVE : AbstractValue.of(false);
    }

    /** A text without its end, from a position on. One that is not known is mostly that of a trailing comma. */
    private static SymbolicString shortened(SymbolicString text, AbstractValue position) {
        if (position instanceof Int
                && text.isConstant()
                && text.length() - ((Int) position).value > LONGEST_SEPARATOR) {
            return SymbolicString.UNKNOWN;
        }
        boolean endsInHole = text.toString().stripTrailing().endsWith(String.valueOf(SymbolicString.HOLE));
        boolean endsStatement = text.toString().stripTrailing().endsWith(";");
        return endsInHole || endsStatement ? text : text.plus(SymbolicString.UNKNOWN);
    }

    /** Scala gives another margin as a character, and Kotlin as a string. */
    private static Pattern margin(MethodCall call) {
        AbstractValue given = call.argument(1);
        String mark = given instanceof Int
                ? String.valueOf((char) ((Int) given).value)
                : call.text(1).constant();
        return Pattern.compile("^[ \\t]*" + Pattern.quote(mark == null ? "|" : mark), Pattern.MULTILINE);
    }

    private static @Nullable AbstractValue replaced(SymbolicString text, MethodCall call) {
        String name = call.target.name;
        String target = call.text(1).constant();
        if (target == null || target.isEmpty()) {
            return null;
        }
        String literal = target;
        if (!name.equals("replace")) {
            // The job's regular expressions are not run: only one that spells out a literal is followed.
            if (!target.matches("(?:[\\w#@%:<> -]|\\\\\\W){1,200}")) {
                return keepsStatements(target, call.text(2)) ? null : Chars.UNKNOWN;
            }
            literal = target.replaceAll("\\\\(\\W)", "$1");
        }
        if (!text.isConstant()) {
            call.evaluator.replacedWords.add(literal);
        }
        int times = name.equals("replaceFirst") ? 1 : Integer.MAX_VALUE;
        return new Chars(StringEdits.replace(text, Pattern.compile(literal, Pattern.LITERAL), call.text(2), times));
    }

    /** Whether a replacement only takes out comments and blanks, or fills in a placeholder. */
    private static boolean keepsStatements(String pattern, SymbolicString replacement) {
        boolean removes = replacement.isConstant() && replacement.toString().isBlank();
        return removes
                ? pattern.matches("(?s).*(?:--|/\\\\\\*|#|\\\\[snrt]|[;\\n]).*")
                : pattern.matches("(?s).*(?:\\\\[${]|[#%@<]).*");
    }

    private static SymbolicString interpolate(MethodCall call) {
        List<SymbolicString> values = JoinCalls.texts(call.items(1), call);
        List<SymbolicString> parts = JoinCalls.texts(call.items(0), call);
        SymbolicString joined = SymbolicString.EMPTY;
        for (int i = 0; i < parts.size(); i++) {
            joined = joined.plus(parts.get(i));
            if (i + 1 < parts.size()) {
                joined = joined.plus(i < values.size() ? values.get(i) : SymbolicString.UNKNOWN);
            }
        }
        return joined;
    }
}
