package io.github.flinkpackaging.read.bytecode.strings;

import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Chars;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Pair;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The constructors and factory methods of collections, and of the entries of maps. */
final class CollectionFactories {
    private static final List<String> KINDS = List.of("List", "Set", "Map", "Deque", "Vector", "/Properties", "Buffer");

    /** Methods that make a collection of their arguments. */
    private static final Set<String> MAKERS = Set.of(
            "singleton",
            "singletonList",
            "singletonMap",
            "emptyList",
            "emptyMap",
            "builder",
            "newArrayList",
            "newHashMap",
            "listOf",
            "setOf",
            "mapOf",
            "mutableListOf",
            "mutableMapOf",
            "fromMap");

    private CollectionFactories() {}

    static boolean isCollection(String type) {
        if (type.equals(CollectionCalls.CONFIGURATION)) {
            return true;
        }
        for (String kind : KINDS) {
            if (type.endsWith(kind) && CollectionCalls.isLibrary(type)) {
                return true;
            }
        }
        return false;
    }

    /** The call's result; null where it makes neither. */
    static @Nullable AbstractValue apply(MethodCall call) {
        String name = call.target.name;
        if (name.equals("<init>")) {
            return construct(call);
        }
        if (name.equals("apply")
                && call.target.owner.startsWith("scala/collection/")
                && call.target.desc.contains("Seq;)")) {
            return call.site.heap.create("", call.items(call.arguments.size() - 1));
        }
        if (call.receivers() == 1) {
            return null;
        }
        if (name.equals("entry") || name.equals("to") || name.equals("$minus$greater")) {
            return new Pair(call.argument(0), call.argument(1));
        }
        if (name.equals("of")) {
            return itemsGivenTo(call);
        }
        return MAKERS.contains(name) ? call.site.heap.create("", itemsGivenTo(call)) : null;
    }

    static Pair entry(AbstractValue key, AbstractValue value, MethodCall call) {
        if (key instanceof Chars && value instanceof Chars) {
            call.evaluator.outside.notePut(((Chars) key).text, ((Chars) value).text, call.site);
        }
        return new Pair(
                call.target.owner.equals(CollectionCalls.CONFIGURATION) ? DescriptorCalls.keyOf(key) : key, value);
    }

    private static @Nullable AbstractValue construct(MethodCall call) {
        String owner = call.target.owner;
        if (owner.startsWith("scala/Tuple2") || owner.equals("kotlin/Pair") || owner.endsWith("Entry")) {
            return call.change(new Pair(call.argument(1), call.argument(2)));
        }
        if (owner.endsWith("/$colon$colon")) {
            return call.change(
                    CollectionItems.exactly(List.of(call.argument(1))).plus(call.items(2)));
        }
        if (!isCollection(owner)) {
            return null;
        }
        boolean copies = call.target.desc.startsWith("(L") && !call.target.desc.contains("Comparator");
        return call.change(copies ? call.items(1) : CollectionItems.NONE);
    }

    private static CollectionItems itemsGivenTo(MethodCall call) {
        String types = call.target.desc;
        if (types.startsWith("([") || types.contains("Map;)") || types.contains("Iterable;)")) {
            return call.items(0);
        }
        if (!types.endsWith("Map;") || call.arguments.size() < 2) {
            return CollectionItems.exactly(call.arguments);
        }
        List<AbstractValue> entries = new ArrayList<>();
        for (int i = 0; i < call.arguments.size(); i += 2) {
            entries.add(entry(call.argument(i), call.argument(i + 1), call));
        }
        return CollectionItems.exactly(entries);
    }
}
