package io.github.flinkpackaging.read.bytecode.strings;

import io.github.flinkpackaging.model.SymbolicString;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Chars;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Named;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Pair;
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
    static @Nullable AbstractValue apply(MethodCall call) {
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
            List<AbstractValue> described = List.of(call.argument(0), new Chars(options(call.items(1), call)));
            return call.evaluator.outside.take(new MethodCall(call.evaluator, call.target, described, call.site));
        }
        return owner.startsWith(TABLE) || owner.startsWith(MODEL) ? onBuilder(call) : null;
    }

    /** Flink names its options' fields after their keys, as in VALUE_FORMAT. */
    static AbstractValue keyOf(AbstractValue key) {
        if (!(key instanceof Named)) {
            return key;
        }
        String name = ((Named) key).name.replace("CATALOG_TYPE", "TYPE");
        return new Chars(SymbolicString.of(name.toLowerCase(Locale.ROOT).replace('_', '.'), null));
    }

    private static AbstractValue onBuilder(MethodCall call) {
        AbstractHeap heap = call.site.heap;
        switch (call.target.name) {
            case "forConnector":
                return heap.create("", new Chars(option(SymbolicString.of("connector", null), call.text(0))));
            case "forProvider":
                return heap.create("", new Chars(option(SymbolicString.of("provider", null), call.text(0))));
            case "forManaged":
                return heap.create("", new Chars(SymbolicString.EMPTY));
            case "toBuilder":
                return heap.create("", call.content(0));
            case "build":
                return call.content(0);
            case "option":
                return add(call, call.evaluator.textOf(keyOf(call.argument(1)), call.site));
            case "format":
                // The key may be a ConfigOption, such as that of key.format; each is looked up in the same way.
                return add(call, SymbolicString.of(call.arguments.size() == 2 ? "format" : "value.format", null));
            default:
                return call.target.desc.endsWith("$Builder;") ? call.argument(0) : Chars.UNKNOWN;
        }
    }

    private static AbstractValue add(MethodCall call, SymbolicString key) {
        return call.change(new Chars(call.text(0).plus(option(key, call.text(call.arguments.size() - 1)))));
    }

    private static SymbolicString options(CollectionItems entries, MethodCall call) {
        SymbolicString options = SymbolicString.EMPTY;
        for (AbstractValue entry : entries.values) {
            if (entry instanceof Pair) {
                SymbolicString key = call.evaluator.textOf(((Pair) entry).key, call.site);
                options = options.plus(option(key, call.evaluator.textOf(((Pair) entry).value, call.site)));
            } else {
                options = options.plus(SymbolicString.UNKNOWN);
            }
        }
        return options;
    }

    private static SymbolicString option(SymbolicString key, SymbolicString value) {
        SymbolicString quoted = StringEdits.replace(value, "'", SymbolicString.of("''", null));
        return SymbolicString.of("'", null).plus(key).plus("'='").plus(quoted).plus("',");
    }
}
