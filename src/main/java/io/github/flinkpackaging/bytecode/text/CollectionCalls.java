package io.github.flinkpackaging.bytecode.text;

import io.github.flinkpackaging.bytecode.text.FlowValue.Cell;
import io.github.flinkpackaging.bytecode.text.FlowValue.Chars;
import io.github.flinkpackaging.bytecode.text.FlowValue.Instance;
import io.github.flinkpackaging.bytecode.text.FlowValue.Int;
import io.github.flinkpackaging.bytecode.text.FlowValue.Named;
import io.github.flinkpackaging.bytecode.text.FlowValue.Pair;
import io.github.flinkpackaging.model.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the lists, maps and streams of Java, Guava, Kotlin and Scala do with their items. */
final class CollectionCalls {
    static final String CONFIGURATION = "org/apache/flink/configuration/Configuration";
    private static final List<String> LIBRARIES =
            List.of("java/util/", "java/lang/Iterable", "kotlin/", "scala/", "[", CONFIGURATION);

    /** Methods whose result has the items of their first argument, in some order. */
    private static final Set<String> VIEWS = Set.of(
            "asList",
            "stream",
            "entrySet",
            "sorted",
            "distinct",
            "toList",
            "toSeq",
            "toMap",
            "unmodifiableList",
            "unmodifiableSet",
            "unmodifiableMap",
            "unmodifiableCollection",
            "copyOf",
            "build",
            "ofEntries");

    private CollectionCalls() {}

    /** An object that is not known stands for each of its items, which come from where it came from. */
    static Items itemsOf(FlowValue value, Heap heap) {
        Items all = null;
        for (FlowValue each : value.alternatives()) {
            FlowValue content = heap.open(each instanceof Instance ? ((Instance) each).base : each);
            if (content != FlowValue.NULL) {
                Items items = content instanceof Items ? (Items) content : Items.someOf(List.of(content));
                all = all == null ? items : all.or(items);
            }
        }
        return all == null ? Items.someOf(List.of()) : all;
    }

    /** The call's result; null where the function is not modelled. */
    static @Nullable FlowValue apply(Call call) {
        if (!isLibrary(call.target.owner) && !call.target.owner.startsWith("java/lang/")) {
            return null;
        }
        FlowValue result = Joins.apply(call);
        if (result == null && isLibrary(call.target.owner)) {
            result = NewCollections.apply(call);
        }
        if (result != null || !isLibrary(call.target.owner)) {
            return result;
        }
        FlowValue content = call.content(0);
        if (content instanceof Pair) {
            return onPair((Pair) content, call);
        }
        result = withFunction(call);
        if (result == null && content instanceof Items) {
            result = read((Items) content, call);
        }
        if (result == null && content instanceof Items && call.argument(0) instanceof Cell) {
            result = write((Items) content, call);
        }
        return result;
    }

    static Items map(Items items, FlowValue function, Call call) {
        boolean takesEntry = call.target.desc.contains("/BiConsumer;");
        List<FlowValue> results = new ArrayList<>();
        for (FlowValue value : items.values) {
            List<FlowValue> arguments = takesEntry ? List.of(keyOf(value), valueOf(value)) : List.of(value);

            results.add(call.evaluator.apply(function, arguments, call.site));
        }
        return items.with(results);
    }

    static boolean isLibrary(String type) {
        return Names.startsWithAny(type, LIBRARIES) || type.contains("com/google/common/collect/");
    }

    private static @Nullable FlowValue onPair(Pair pair, Call call) {
        switch (call.target.name) {
            case "getKey":
            case "_1":
            case "component1":
                return pair.key;
            case "getValue":
            case "_2":
            case "component2":
                return pair.value;
            default:
                return pair.key instanceof Items ? onIterator((Items) pair.key, pair.value, call) : null;
        }
    }

    private static @Nullable FlowValue onIterator(Items items, FlowValue position, Call call) {
        if (!(position instanceof Int)) {
            return call.target.name.equals("next") ? items.any() : Chars.UNKNOWN;
        }
        int index = ((Int) position).value;
        if (call.target.name.equals("hasNext")) {
            return FlowValue.of(index < items.values.size());
        }
        if (!call.target.name.equals("next") || index >= items.values.size()) {
            return null;
        }
        call.evaluator.itemsRead++;
        call.change(new Pair(items, new Int(index + 1)));
        return items.values.get(index);
    }

    private static @Nullable FlowValue withFunction(Call call) {
        FlowValue function = call.argument(1);
        switch (call.target.name) {
            case "map":
            case "forEach":
            case "foreach":
            case "ifPresent":
                return map(call.items(0), function, call);
            case "filter":
                return filter(call.items(0), map(call.items(0), function, call));
            case "flatMap":
                Items all = Items.someOf(List.of());
                for (FlowValue part : map(call.items(0), function, call).values) {
                    all = all.plus(itemsOf(part, call.site.heap));
                }
                return all;
            default:
                return null;
        }
    }

    private static Items filter(Items items, Items verdicts) {
        List<FlowValue> kept = new ArrayList<>();
        for (int i = 0; i < items.values.size(); i++) {
            if (!Boolean.TRUE.equals(verdicts.values.get(i).isSameAs(FlowValue.of(false)))) {
                kept.add(items.values.get(i));
            }
        }
        return Items.someOf(kept);
    }

    private static @Nullable FlowValue read(Items items, Call call) {
        Heap heap = call.site.heap;
        switch (call.target.name) {
            case "size":
                return items.size();
            case "isEmpty":
                return items.isExact ? FlowValue.of(items.values.isEmpty()) : Chars.UNKNOWN;
            case "get":
            case "apply":
            case "getProperty":
            case "getString":
            case "getOrDefault":
                call.evaluator.itemsRead++;
                FlowValue absent = call.arguments.size() > 2 ? call.argument(2) : FlowValue.NULL;
                if (call.arguments.size() == 1 || call.target.desc.startsWith("(I)")) {
                    return items.at(call.argument(1));
                }
                // An option of Flink's has a default of its own.
                return call.argument(1) instanceof Named ? Chars.UNKNOWN : items.valueOf(call.argument(1), absent);
            case "keySet":
            case "stringPropertyNames":
            case "values":
                List<FlowValue> parts = new ArrayList<>();
                for (FlowValue entry : items.values) {
                    parts.add(call.target.name.equals("values") ? valueOf(entry) : keyOf(entry));
                }
                return items.with(parts);
            case "clone":
            case "toArray":
            case "collect":
                boolean keepsItems = !call.target.name.equals("collect") || call.target.owner.endsWith("/Stream");
                return keepsItems ? heap.create("", items) : null;
            case "iterator":
                return heap.create("", new Pair(items, new Int(0)));
            default:
                return VIEWS.contains(call.target.name) ? items : null;
        }
    }

    private static @Nullable FlowValue write(Items items, Call call) {
        switch (call.target.name) {
            case "add":
            case "addLast":
            case "$plus$eq":
                Items added = Items.exactly(List.of(call.last()));
                return changed(
                        call.arguments.size() == 2 ? items.plus(added) : items.plus(Items.someOf(added.values)), call);
            case "put":
            case "setProperty":
            case "setString":
            case "set":
                return call.target.desc.startsWith("(I")
                        ? changed(items.withAt(call.argument(1), call.last()), call)
                        : changed(
                                items.plus(Items.exactly(
                                        List.of(NewCollections.entry(call.argument(1), call.last(), call)))),
                                call);
            case "putIfAbsent":
                FlowValue value = items.valueOf(call.argument(1), call.last());
                return changed(
                        items.plus(Items.exactly(List.of(NewCollections.entry(call.argument(1), value, call)))), call);
            case "remove":
                Items rest = items.without(call.argument(1));
                return rest == null ? null : changed(rest, call);
            case "addAll":
            case "putAll":
                return changed(items.plus(call.items(call.arguments.size() - 1)), call);
            case "clear":
                return changed(Items.NONE, call);
            default:
                return null;
        }
    }

    /** A builder returns itself. */
    private static FlowValue changed(Items items, Call call) {
        FlowValue collection = call.change(items);
        return call.target.desc.endsWith(")L" + call.target.owner + ";") ? collection : Chars.UNKNOWN;
    }

    private static FlowValue keyOf(FlowValue entry) {
        return entry instanceof Pair ? ((Pair) entry).key : Chars.UNKNOWN;
    }

    private static FlowValue valueOf(FlowValue entry) {
        return entry instanceof Pair ? ((Pair) entry).value : Chars.UNKNOWN;
    }
}
