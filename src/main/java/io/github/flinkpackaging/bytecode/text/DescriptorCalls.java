package io.github.flinkpackaging.bytecode.text;

import io.github.flinkpackaging.bytecode.text.FlowValue.Shape;
import io.github.flinkpackaging.model.Place;
import io.github.flinkpackaging.model.Text;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Follows TableDescriptor and FormatDescriptor by writing their options as SQL would. */
final class DescriptorCalls {
    private static final String TABLE = "org/apache/flink/table/api/TableDescriptor";
    private static final String FORMAT = "org/apache/flink/table/api/FormatDescriptor";

    private DescriptorCalls() {}

    /** The call's result; null where it has nothing to do with descriptors. */
    static @Nullable FlowValue apply(Call call) {
        FlowValue receiver = call.argument(0);
        if (call.target.owner.startsWith(FORMAT)) {
            // A format descriptor matters only for its identifier, so it is that text.
            return receiver.shape == Shape.TEXT ? receiver : FlowValue.UNKNOWN;
        }
        if (!call.target.owner.startsWith(TABLE)) {
            return null;
        }
        if (call.target.name.equals("forConnector")) {
            return FlowValue.of(Shape.DESCRIPTOR, option(Text.of("connector", call.place), call.text(0)), call.target);
        }
        if (receiver.shape != Shape.DESCRIPTOR) {
            return FlowValue.UNKNOWN;
        }
        Text last = call.text(call.arguments.size() - 1);
        switch (call.target.name) {
            case "option":
                return receiver.withText(receiver.text.plus(option(keyOf(call.argument(1), call.place), last)));
            case "format":
                // The key may be a ConfigOption, such as that of key.format; each is looked up in the same way.
                String key = call.arguments.size() == 2 ? "format" : "value.format";
                return receiver.withText(receiver.text.plus(option(Text.of(key, call.place), last)));
            default:
                return call.target.desc.contains(")L" + TABLE) ? receiver : FlowValue.UNKNOWN;
        }
    }

    /** Flink names its options' fields after their keys, as in VALUE_FORMAT. */
    private static Text keyOf(FlowValue key, Place place) {
        return key.shape == Shape.NAMED_CONSTANT
                ? Text.of(key.text.toString().toLowerCase(Locale.ROOT).replace('_', '.'), place)
                : key.asText();
    }

    private static Text option(Text key, Text value) {
        boolean quotes = value.toString().indexOf('\'') >= 0;
        return Text.of("'", null)
                .plus(key)
                .plus("'='")
                .plus(quotes ? Text.UNKNOWN : value)
                .plus("',");
    }
}
