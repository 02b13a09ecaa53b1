package io.github.flinkpackaging.bytecode.text;

import io.github.flinkpackaging.bytecode.text.FlowValue.Chars;
import io.github.flinkpackaging.bytecode.text.FlowValue.Named;
import io.github.flinkpackaging.bytecode.text.FlowValue.Pair;
import io.github.flinkpackaging.model.Text;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Follows the descriptors of tables, formats, models and catalogs by writing their options as SQL would. */
final class DescriptorCalls {
    private static final String TABLE = "org/apache/flink/table/api/TableDescriptor";
    private static final String MODEL = "org/apache/flink/table/api/ModelDescriptor";
    private static final String FORMAT = "org/apache/flink/table/api/FormatDescriptor";
    private static final String CATALOG = "org/apache/flink/table/catalog/CatalogDescriptor";
    private static final String CATALOG_TABLE = "org/apache/flink/table/catalog/CatalogTable";
    private static final String FACTORY_UTIL = "org/apache/flink/table/factories/FactoryUtil";

    private DescriptorCalls() {}

    /** The call's result; null where it has nothing to do with descriptors. */
    static @Nullable FlowValue apply(Call call) {
        String owner = call.target.owner;
        if (owner.startsWith(FORMAT)) {
            // A format descriptor matters only for its identifier, so it is that text.
            return call.target.desc.contains(")L" + FORMAT) ? call.argument(0) : Chars.UNKNOWN;
        }
        if (owner.equals(CATALOG) && call.target.name.equals("of")) {
            return new Chars(options(call.items(1), call));
        }
        if (owner.startsWith(CATALOG_TABLE)
                && call.target.desc.contains("Ljava/util/Map;")
                && !call.target.desc.endsWith("Map;")) {
            int index = List.of(Type.getArgumentTypes(call.target.desc)).indexOf(Type.getType(Map.class));
            Chars options = new Chars(options(call.items(call.receivers() + index), call));
            return call.receivers() == 0 ? options : call.change(options);
        }
        if (owner.equals(CATALOG_TABLE + "$Builder")) {
            return onBuilder(call);
        }
        if (owner.equals(FACTORY_UTIL) && call.target.name.equals("createCatalog")) {
            List<FlowValue> described = List.of(call.argument(0), new Chars(options(call.items(1), call)));
            return call.evaluator.outside.take(new Call(call.evaluator, call.target, described, call.site));
        }
        return owner.startsWith(TABLE) || owner.startsWith(MODEL) ? onBuilder(call) : null;
    }

    /** Flink names its options' fields after their keys, as in VALUE_FORMAT. */
    static FlowValue keyOf(FlowValue key) {
        if (!(key instanceof Named)) {
            return key;
        }
        String name = ((Named) key).name.replace("CATALOG_TYPE", "TYPE");
        return new Chars(Text.of(name.toLowerCase(Locale.ROOT).replace('_', '.'), null));
    }

    private static FlowValue onBuilder(Call call) {
        Heap heap = call.site.heap;
        switch (call.target.name) {
            case "forConnector":
                return heap.create("", new Chars(option(Text.of("connector", null), call.text(0))));
            case "forProvider":
                return heap.create("", new Chars(option(Text.of("provider", null), call.text(0))));
            case "forManaged":
                return heap.create("", new Chars(Text.EMPTY));
            case "toBuilder":
                return heap.create("", call.content(0));
            case "build":
                return call.content(0);
            case "option":
                return add(call, call.evaluator.textOf(keyOf(call.argument(1)), call.site));
            case "format":
                // The key may be a ConfigOption, such as that of key.format; each is looked up in the same way.
                return add(call, Text.of(call.arguments.size() == 2 ? "format" : "value.format", null));
            default:
                return call.target.desc.endsWith("$Builder;") ? call.argument(0) : Chars.UNKNOWN;
        }
    }

    private static FlowValue add(Call call, Text key) {
        return call.change(new Chars(call.text(0).plus(option(key, call.text(call.arguments.size() - 1)))));
    }

    private static Text options(Items entries, Call call) {
        Text options = Text.EMPTY;
        for (FlowValue entry : entries.values) {
            if (entry instanceof Pair) {
                Text key = call.evaluator.textOf(((Pair) entry).key, call.site);
                options = options.plus(option(key, call.evaluator.textOf(((Pair) entry).value, call.site)));
            } else {
                options = options.plus(Text.UNKNOWN);
            }
        }
        return options;
    }

    private static Text option(Text key, Text value) {
        Text quoted = TextEdits.replace(value, "'", Text.of("''", null));
        return Text.of("'", null).plus(key).plus("'='").plus(quoted).plus("',");
    }
}
