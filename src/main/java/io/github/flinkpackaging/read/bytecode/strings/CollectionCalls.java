package io.github.flinkpackaging.read.bytecode.strings;

import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Cell;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Chars;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Instance;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Int;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Named;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Pair;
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
    static CollectionItems itemsOf(AbstractValue value, AbstractHeap heap) {
        CollectionItems all = null;
        for (AbstractValue each : value.alternatives()) {
            AbstractValue content = heap.open(each instanceof Instance ? ((Instance) each).base : each);
            if (content != AbstractValue.NULL) {
                CollectionItems items = content instanceof CollectionItems
                        ? (CollectionItems) content
                        : CollectionItems.someOf(List.of(content));
                all = all == null ? items : all.or(items);
            }
        }
        return all == null ? CollectionItems.someOf(List.of()) : all;
    }

    /** The call's result; null where the function is not modelled. */
    static @Nullable AbstractValue apply(MethodCall call) {
        if (!isLibrary(call.target.owner) && !call.target.owner.startsWith("java/lang/")) {
            return null;
        }
        AbstractValue result = JoinCalls.apply(call);
        if (result == null && isLibrary(call.target.owner)) {
            result = CollectionFactories.apply(call);
        }
        if (result != null || !isLibrary(call.target.owner)) {
            return result;
        }
        AbstractValue content = call.content(0);
        if (content instanceof Pair) {
            return onPair((Pair) content, call);
        }
        result = withFunction(call);
        if (result == null && content instanceof CollectionItems) {
            result = read((CollectionItems) content, call);
        }
        if (result == null && content instanceof CollectionItems && call.argument(0) instanceof Cell) {
            result = write((CollectionItems) content, call);
        }
        return result;
    }

    static CollectionItems map(CollectionItems items, AbstractValue function, MethodCall call) {
        boolean takesEntry = call.target.desc.contains("/BiConsumer;");
        List<AbstractValue> results = new ArrayList<>();
        for (AbstractValue value : items.values) {
            List<AbstractValue> arguments = takesEntry ? List.of(keyOf(value), valueOf(value)) : List.of(value);

            results.add(call.evaluator.apply(function, arguments, call.site));
        }
        return items.with(results);
    }

    static boolean isLibrary(String type) {
        return Names.startsWithAny(type, LIBRARIES) || type.contains("com/google/common/collect/");
    }

    private static @Nullable AbstractValue onPair(Pair pair, MethodCall call) {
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
                return pair.key instanceof CollectionItems
                        ? onIterator((CollectionItems) pair.key, pair.value, call)
                        : null;
        }
    }

    private static @Nullable AbstractValue onIterator(CollectionItems items, AbstractValue position, MethodCall call) {
        if (!(position instanceof Int)) {
            return call.target.name.equals("next") ? items.any() : Chars.UNKNOWN;
        }
        int index = ((Int) position).value;
        if (call.target.name.equals("hasNext")) {
            return AbstractValue.of(index < items.values.size());
        }
        if (!call.target.name.equals("next") || index >= items.values.size()) {
            return null;
        }
        call.evaluator.itemsRead++;
        call.change(new Pair(items, new Int(index + 1)));
        return items.values.get(index);
    }

    private static @Nullable AbstractValue withFunction(MethodCall call) {
        AbstractValue function = call.argument(1);
        switch (call.target.name) {
            case "map":
            case "forEach":
            case "foreach":
            case "ifPresent":
                return map(call.items(0), function, call);
            case "filter":
                return filter(call.items(0), map(call.items(0), function, call));
            case "flatMap":
                CollectionItems all = CollectionItems.someOf(List.of());
                for (AbstractValue part : map(call.items(0), function, call).values) {
                    all = all.plus(itemsOf(part, call.site.heap));
                }
                return all;
            default:
                return null;
        }
    }

    private static CollectionItems filter(CollectionItems items, CollectionItems jarResults) {
        List<AbstractValue> kept = new ArrayList<>();
        for (int i = 0; i < items.values.size(); i++) {
            if (!Boolean.TRUE.equals(jarResults.values.get(i).isSameAs(AbstractValue.of(false)))) {
                kept.add(items.values.get(i));
            }
        }
        return CollectionItems.someOf(kept);
    }

    private static @Nullable AbstractValue read(CollectionItems items, MethodCall call) {
        AbstractHeap heap = call.site.heap;
        switch (call.target.name) {
            case "size":
                return items.size();
            case "isEmpty":
                return items.isExact ? AbstractValue.of(items.values.isEmpty()) : Chars.UNKNOWN;
            case "get":
            case "apply":
            case "getProperty":
            case "getString":
            case "getOrDefault":
                call.evaluator.itemsRead++;
                AbstractValue absent = call.arguments.size() > 2 ? call.argument(2) : AbstractValue.NULL;
                if (call.arguments.size() == 1 || call.target.desc.startsWith("(I)")) {
                    return items.at(call.argument(1));
                }
                // An option of Flink's has a default of its own.
                return call.argument(1) instanceof Named ? Chars.UNKNOWN : items.valueOf(call.argument(1), absent);
            case "keySet":
            case "stringPropertyNames":
            case "values":
                List<AbstractValue> parts = new ArrayList<>();
                for (AbstractValue entry : items.values) {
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

    private static @Nullable AbstractValue write(CollectionItems items, MethodCall call) {
        switch (call.target.name) {
            case "add":
            case "addLast":
            case "$plus$eq":
                CollectionItems added = CollectionItems.exactly(List.of(call.last()));
                return changed(
                        call.arguments.size() == 2
                                ? items.plus(added)
                                : items.plus(CollectionItems.someOf(added.values)),
                        call);
            case "put":
            case "setProperty":
            case "setString":
            case "set":
                return call.target.desc.startsWith("(I")
                        ? changed(items.withAt(call.argument(1), call.last()), call)
                        : changed(
                                items.plus(CollectionItems.exactly(
                                        List.of(CollectionFactories.entry(call.argument(1), call.last(), call)))),
                                call);
            case "putIfAbsent":
                AbstractValue value = items.valueOf(call.argument(1), call.last());
                return changed(
                        items.plus(CollectionItems.exactly(
                                List.of(CollectionFactories.entry(call.argument(1), value, call)))),
                        call);
            case "remove":
                CollectionItems rest = items.without(call.argument(1));
                return rest == null ? null : changed(rest, call);
            case "addAll":
            case "putAll":
                return changed(items.plus(call.items(call.arguments.size() - 1)), call);
            case "clear":
                return changed(CollectionItems.NONE, call);
            default:
                return null;
        }
    }

    /** A builder returns itself. */
    private static AbstractValue changed(CollectionItems items, MethodCall call) {
        AbstractValue collection = call.change(items);
        return call.target.desc.endsWith(")L" + call.target.owner + ";") ? collection : Chars.UNKNOWN;
    }

    private static AbstractValue keyOf(AbstractValue entry) {
        return entry instanceof Pair ? ((Pair) entry).key : Chars.UNKNOWN;
    }

    private static AbstractValue valueOf(AbstractValue entry) {
        return entry instanceof Pair ? ((Pair) entry).value : Chars.UNKNOWN;
    }
}
