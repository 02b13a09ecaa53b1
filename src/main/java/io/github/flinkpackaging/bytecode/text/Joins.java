package io.github.flinkpackaging.bytecode.text;

import io.github.flinkpackaging.bytecode.text.FlowValue.Cell;
import io.github.flinkpackaging.bytecode.text.FlowValue.Chars;
import io.github.flinkpackaging.model.Text;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ways in which Java, Kotlin and Scala join items into one string. */
final class Joins {
    /** A StringJoiner or a joining collector starts with its separator, its prefix and its suffix. */
    private static final int FRAME = 3;

    private static final FlowValue NOTHING = new Chars(Text.EMPTY);

    private Joins() {}

    static boolean isJoiner(String type) {
        return type.equals("java/util/StringJoiner");
    }

    /** The call's result; null where it joins nothing. */
    static @Nullable FlowValue apply(Call call) {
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
                boolean joins = call.argument(1) instanceof Items;
                return joins ? joinFramed(call.items(1).plus(call.items(0)), call) : null;
            case "join":
                return call.target.owner.equals("java/lang/String") ? join(call.items(1), call.text(0), call) : null;
            case "mkString":
                List<FlowValue> frame = count > 2
                        ? List.of(call.argument(2), call.argument(1), call.argument(3))
                        : call.arguments.subList(1, count);
                return joinFramed(frame(frame).plus(call.items(0)), call);
            case "joinToString":
                return inKotlin(call);
            default:
                return null;
        }
    }

    static List<Text> texts(Items items, Call call) {
        List<Text> texts = new ArrayList<>();
        for (FlowValue value : items.values) {
            texts.add(call.evaluator.textOf(value, call.site));
        }
        return texts;
    }

    /** Its arguments are the items, separator, prefix, suffix, limit, ellipsis and a function, each null by default. */
    private static FlowValue inKotlin(Call call) {
        List<FlowValue> frame = new ArrayList<>(List.of(new Chars(Text.of(", ", null)), NOTHING, NOTHING));
        for (int i = 0; i < FRAME; i++) {
            if (call.argument(i + 1) != FlowValue.NULL) {
                frame.set(i, call.argument(i + 1));
            }
        }
        FlowValue function = call.argument(6);
        Items items = function == FlowValue.NULL ? call.items(0) : CollectionCalls.map(call.items(0), function, call);
        return joinFramed(frame(frame).plus(items), call);
    }

    private static Items frame(List<FlowValue> given) {
        List<FlowValue> frame = new ArrayList<>(given);
        while (frame.size() < FRAME) {
            frame.add(NOTHING);
        }
        return Items.exactly(frame);
    }

    private static FlowValue joinFramed(Items framed, Call call) {
        if (framed.values.size() < FRAME) {
            return Chars.UNKNOWN;
        }
        List<Text> frame = texts(Items.exactly(framed.values.subList(0, FRAME)), call);
        Items items = framed.with(framed.values.subList(FRAME, framed.values.size()));
        return new Chars(frame.get(1).plus(join(items, frame.get(0), call).text).plus(frame.get(2)));
    }

    private static Chars join(Items items, Text separator, Call call) {
        call.evaluator.budget.spend(items.values.size());
        List<Text> parts = texts(items, call);
        Text joined = Text.EMPTY;
        for (int i = 0; i < parts.size(); i++) {
            joined = joined.plus(i == 0 ? Text.EMPTY : separator).plus(parts.get(i));
        }
        return new Chars(joined);
    }
}
