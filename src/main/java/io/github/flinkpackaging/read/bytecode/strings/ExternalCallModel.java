package io.github.flinkpackaging.read.bytecode.strings;

import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.SymbolicString;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Cell;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Chars;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Choice;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Closure;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Instance;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Pair;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What becomes of the values that are given to code that is not followed, and what can come back from it. */
final class ExternalCallModel {
    /** Methods that only look at a value, or show it to a person. */
    private static final Set<String> HARMLESS_METHODS = Set.of(
            "equals",
            "contains",
            "containsKey",
            "indexOf",
            "length",
            "charAt",
            "size",
            "isEmpty",
            "hashCode",
            "toString",
            "toByteArray",
            "close",
            "flush",
            "getClass",
            "print",
            "println",
            "printf",
            "trace",
            "debug",
            "info",
            "warn",
            "warning",
            "error",
            "fatal",
            "severe",
            "checkArgument",
            "checkState",
            "require");

    /** What they take is a pattern, or another database's SQL, or comes back in their result. */
    private static final List<String> HARMLESS_CLASSES = List.of(
            "java/util/regex/", "java/sql/", "org/springframework/jdbc/", "kotlin/jvm/internal/", "kotlin/text/");

    private static final String STREAM_API = "org/apache/flink/streaming/api/";
    private static final String TABLE_API = "org/apache/flink/table/";

    final List<SinkCall> sinkCalls = new ArrayList<>();

    /** The names of the resources that the code opens. */
    final List<SymbolicString> resources = new ArrayList<>();

    /** The class whose static initialiser is being run. */
    String initialising = "";

    private final CodeEvaluator evaluator;

    /** Values may refer to each other. */
    private final Set<AbstractValue> beingReleased = new HashSet<>();

    ExternalCallModel(CodeEvaluator evaluator) {
        this.evaluator = evaluator;
    }

    /** A call of a library or of Flink. */
    AbstractValue take(MethodCall call) {
        SymbolicString name = ValueOrigins.resourceOpenedBy(call);
        if (name != null) {
            resources.add(name);
        }
        SymbolicString made = name == null ? ValueOrigins.ofResult(call) : SymbolicString.resource(name);
        if (isHarmless(call)) {
            return finish(call, made);
        }
        List<SymbolicString> texts = new ArrayList<>();
        boolean isTelling = call.target.owner.startsWith(TABLE_API);
        for (int i = call.receivers(); i < call.arguments.size(); i++) {
            SymbolicString text = call.plainText(i);
            texts.add(text);
            isTelling |= !text.isHole();
        }
        if (isTelling) {
            add(call.target.owner, call.target.name, call.target.desc, texts, call.site);
        }
        for (AbstractValue argument : call.arguments) {
            if (argument instanceof Closure) {
                // Flink runs a function in a task, far from the job's SQL.
                if (!call.target.owner.startsWith(STREAM_API)) {
                    callBack((Closure) argument, new Chars(made), call.site);
                }
            } else if (!(call.site.heap.open(argument) instanceof Chars)) {
                release(argument, call.site);
            }
        }
        return finish(call, made);
    }

    /** A call of the job's own code that cannot be followed. */
    AbstractValue skip(MethodCall call) {
        for (AbstractValue argument : call.arguments) {
            release(argument, call.site);
        }
        return Chars.UNKNOWN;
    }

    /** A value goes where it is not followed: its texts may be used, its functions called and its content changed. */
    void release(AbstractValue value, InstructionSite site) {
        evaluator.budget.spend(1);
        if (value instanceof Chars) {
            if (!((Chars) value).text.isHole()) {
                add("", "", "", List.of(((Chars) value).text), site);
            }
        } else if (beingReleased.size() < CodeEvaluator.MAX_CALL_DEPTH && beingReleased.add(value)) {
            try {
                releaseParts(value, site);
            } finally {
                beingReleased.remove(value);
            }
        }
    }

    /** An entry of a map, which may be a setting of a connector's client. */
    void notePut(SymbolicString key, SymbolicString value, InstructionSite site) {
        if (key.isConstant() && !value.isHole()) {
            add("java/util/Map", "put", "", List.of(key, value), site);
        }
    }

    private void releaseParts(AbstractValue value, InstructionSite site) {
        if (value instanceof Cell) {
            AbstractValue content = site.heap.open(value);
            release(content, site);
            mayChange((Cell) value, SymbolicString.UNKNOWN, site.heap);
        } else if (value instanceof Closure) {
            callBack((Closure) value, Chars.UNKNOWN, site);
        } else if (value instanceof Instance) {
            escape((Instance) value, site.heap);
        } else if (value instanceof Pair) {
            release(((Pair) value).value, site);
        } else if (value instanceof CollectionItems || value instanceof Choice) {
            for (AbstractValue part :
                    value instanceof CollectionItems ? ((CollectionItems) value).values : value.alternatives()) {
                release(part, site);
            }
        }
    }

    /** A framework may fill the object in, and the objects in its fields. */
    private void escape(Instance instance, AbstractHeap heap) {
        Set<AbstractValue> seen = new HashSet<>();
        Deque<AbstractValue> pending = new ArrayDeque<>(List.of(instance));
        while (!pending.isEmpty()) {
            AbstractValue next = pending.pop();
            evaluator.budget.spend(1);
            if (next instanceof Instance && seen.add(next)) {
                pending.addAll(FieldAccess.expose((Instance) next, heap));
            } else if (next instanceof Cell) {
                mayChange((Cell) next, SymbolicString.UNKNOWN, heap);
            }
        }
    }

    private void callBack(Closure function, AbstractValue argument, InstructionSite site) {
        AbstractHeap called = site.heap.inner();
        release(
                evaluator.apply(function, Collections.nCopies(function.arity, argument), site.on(called)),
                site.on(called));
        called.merge(site.heap.inner());
        called.commit();
    }

    /** Puts what a call has made into the object that it constructs, and into the buffers that it may fill. */
    private static AbstractValue finish(MethodCall call, SymbolicString made) {
        boolean stores = call.target.name.equals("set") && call.content(0) instanceof Chars;
        if (call.target.name.equals("<init>") || stores) {
            return call.change(new Chars(made));
        }
        if (!HARMLESS_METHODS.contains(call.target.name) && !call.target.owner.equals("java/lang/String")) {
            for (AbstractValue argument : call.arguments) {
                if (argument instanceof Cell && call.site.heap.open(argument) instanceof Chars) {
                    mayChange((Cell) argument, made, call.site.heap);
                }
            }
        }
        return new Chars(made);
    }

    private static void mayChange(Cell cell, SymbolicString added, AbstractHeap heap) {
        AbstractValue content = heap.open(cell);
        boolean isResource = added.isFromResource();
        if (content instanceof CollectionItems) {
            heap.write(cell, ((CollectionItems) content).opened());
        } else if (content instanceof Chars && StringCalls.isBuilder(cell.type)) {
            heap.write(cell, new Chars(((Chars) content).text.plus(isResource ? added : SymbolicString.UNKNOWN)));
        } else if (isResource) {
            heap.write(cell, new Chars(added));
        }
    }

    private static boolean isHarmless(MethodCall call) {
        String owner = call.target.owner;
        return HARMLESS_METHODS.contains(call.target.name)
                || Names.startsWithAny(owner, HARMLESS_CLASSES)
                || owner.equals("java/lang/String")
                || owner.endsWith("Logger")
                || owner.endsWith("Exception")
                || owner.endsWith("Error");
    }

    private void add(
            String receiver, String method, String types, List<SymbolicString> arguments, InstructionSite site) {
        sinkCalls.add(new SinkCall(receiver, method, types, arguments, site, initialising));
    }
}
