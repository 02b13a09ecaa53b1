package io.github.flinkpackaging.read.bytecode.strings;

import io.github.flinkpackaging.model.SymbolicString;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Cell;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Chars;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ways in which Java, Kotlin and Scala join items into one string. */
final class JoinCalls {
    /** A StringJoiner or a joining collector starts with its separator, its prefix and its suffix. */
    private static final int FRAME = 3;

    private static final AbstractValue NOTHING = new Chars(SymbolicString.EMPTY);

    private JoinCalls() {}

    static boolean isJoiner(String type) {
        return type.equals("java/util/StringJoiner");
    }

    /** The call's result; null where it joins nothing. */
    static @Nullable AbstractValue apply(MethodCall call) {
        boolean onJoiner = call.argument(0) instanceof Cell && isJoiner(((Cell) call.argument(0)).type);
        int count = call.arguments.size();
        switch (call.target.name) {
            case "<init>":
                return onJoiner ? call.change(frame(call.arguments.subList(1, count))) : null;
            case "toString":
                return onJoiner ? joinFramed(call.items(0), call) : null;
            case "joining":
                return frame(call.arguments);
            case "collect":
                boolean joins = call.argument(1) instanceof CollectionItems;
                return joins ? joinFramed(call.items(1).plus(call.items(0)), call) : null;
            case "join":
                return call.target.owner.equals("java/lang/String") ? join(call.items(1), call.text(0), call) : null;
            case "mkString":
                List<AbstractValue> frame = count > 2
                        ? List.of(call.argument(2), call.argument(1), call.argument(3))
                        : call.arguments.subList(1, count);
                return joinFramed(frame(frame).plus(call.items(0)), call);
            case "joinToString":
                return inKotlin(call);
            default:
                return null;
        }
    }

    static List<SymbolicString> texts(CollectionItems items, MethodCall call) {
        List<SymbolicString> texts = new ArrayList<>();
        for (AbstractValue value : items.values) {
            texts.add(call.evaluator.textOf(value, call.site));
        }
        return texts;
    }

    /** Its arguments are the items, separator, prefix, suffix, limit, ellipsis and a function, each null by default. */
    private static AbstractValue inKotlin(MethodCall call) {
        List<AbstractValue> frame =
                new ArrayList<>(List.of(new Chars(SymbolicString.of(", ", null)), NOTHING, NOTHING));
        for (int i = 0; i < FRAME; i++) {
            if (call.argument(i + 1) != AbstractValue.NULL) {
                frame.set(i, call.argument(i + 1));
            }
        }
        AbstractValue function = call.argument(6);
        CollectionItems items =
                function == AbstractValue.NULL ? call.items(0) : CollectionCalls.map(call.items(0), function, call);
        return joinFramed(frame(frame).plus(items), call);
    }

    private static CollectionItems frame(List<AbstractValue> given) {
        List<AbstractValue> frame = new ArrayList<>(given);
        while (frame.size() < FRAME) {
            frame.add(NOTHING);
        }
        return CollectionItems.exactly(frame);
    }

    private static AbstractValue joinFramed(CollectionItems framed, MethodCall call) {
        if (framed.values.size() < FRAME) {
            return Chars.UNKNOWN;
        }
        List<SymbolicString> frame = texts(CollectionItems.exactly(framed.values.subList(0, FRAME)), call);
        CollectionItems items = framed.with(framed.values.subList(FRAME, framed.values.size()));
        return new Chars(frame.get(1).plus(join(items, frame.get(0), call).text).plus(frame.get(2)));
    }

    private static Chars join(CollectionItems items, SymbolicString separator, MethodCall call) {
        call.evaluator.budget.spend(items.values.size());
        List<SymbolicString> parts = texts(items, call);
        SymbolicString joined = SymbolicString.EMPTY;
        for (int i = 0; i < parts.size(); i++) {
            joined = joined.plus(i == 0 ? SymbolicString.EMPTY : separator).plus(parts.get(i));
        }
        return new Chars(joined);
    }
}
