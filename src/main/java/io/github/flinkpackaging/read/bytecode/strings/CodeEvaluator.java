package io.github.flinkpackaging.read.bytecode.strings;

import io.github.flinkpackaging.model.SymbolicString;
import io.github.flinkpackaging.read.bytecode.Signature;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Cell;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Chars;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Closure;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Instance;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Int;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/** Works out what code does with strings, by going through it with what is known. No class is loaded. */
final class CodeEvaluator {
    static final int MAX_CALL_DEPTH = 48;
    private static final MethodInsnNode TO_STRING =
            new MethodInsnNode(Opcodes.INVOKEVIRTUAL, "java/lang/Object", "toString", "()Ljava/lang/String;");

    /** The methods of functional interfaces, with what they return. */
    private static final Map<String, String> FUNCTION_METHODS = new TreeMap<>(
            Map.of("apply", "Ljava/lang/Object;", "invoke", "Ljava/lang/Object;", "accept", "V", "test", "Z"));

    final InterpretedClasses classes;
    final InstructionBudget budget;
    final FieldAccess fields = new FieldAccess(this);
    final ExternalCallModel outside = new ExternalCallModel(this);

    /** The methods that a call has led into. */
    final Set<InterpretedMethod> entered = new HashSet<>();

    /** The methods that a call may have meant and was not followed into, in order. */
    final Deque<InterpretedMethod> skipped = new ArrayDeque<>();

    /** What the code replaces in texts that are not known. */
    final Set<String> replacedWords = new HashSet<>();

    /** Tells a loop over items from one that only counts. */
    long itemsRead;

    /** Without it, each method is seen by itself, which takes linear time. */
    boolean followsCalls = true;

    private int depth;

    CodeEvaluator(InterpretedClasses classes, InstructionBudget budget) {
        this.classes = classes;
        this.budget = budget;
    }

    /** An object before its constructor has run. */
    AbstractValue create(String type, AbstractHeap heap) {
        InterpretedClass code = classes.named(type);
        if (code == null) {
            return heap.create(type, Chars.UNKNOWN);
        }
        return new Instance(code, true);
    }

    void initialize(InterpretedClass type) {
        if (type.isInitialized) {
            return;
        }
        type.isInitialized = true;
        InterpretedMethod initialiser = type.method(Signature.INITIALIZER);
        if (initialiser != null && mayEnter(initialiser)) {
            AbstractHeap heap = new AbstractHeap(budget);
            String outer = outside.initialising;
            outside.initialising = type.file.name;
            try {
                enter(initialiser, List.of(), heap, null);
                heap.settle();
            } finally {
                outside.initialising = outer;
            }
        }
    }

    boolean mayEnter(InterpretedMethod method) {
        return followsCalls && depth < MAX_CALL_DEPTH && !method.isActive;
    }

    AbstractValue enter(
            InterpretedMethod method, List<AbstractValue> arguments, AbstractHeap heap, @Nullable Object survivingTry) {
        AbstractValue result = run(method, arguments, heap, survivingTry);
        entered.add(method);
        return result;
    }

    AbstractValue run(
            InterpretedMethod method, List<AbstractValue> arguments, AbstractHeap heap, @Nullable Object survivingTry) {
        depth++;
        method.isActive = true;
        try {
            return new MethodExecution(this, method, survivingTry).run(arguments, heap);
        } catch (InstructionBudget.Exhausted exhausted) {
            throw exhausted;
        } catch (AnalyzerException | RuntimeException | AssertionError malformed) {
            // ASM answers a damaged descriptor with an AssertionError.
            classes.damaged.add(method.owner.file.name);
            return Chars.UNKNOWN;
        } finally {
            method.isActive = false;
            depth--;
        }
    }

    /** Calls a lambda, or an object that is a function. Anything else gives an unknown result. */
    AbstractValue apply(AbstractValue function, List<AbstractValue> arguments, InstructionSite site) {
        List<AbstractValue> all = new ArrayList<>(arguments);
        MethodInsnNode method =
                function instanceof Instance ? functionMethod((Instance) function, arguments.size()) : null;
        if (method != null) {
            all.add(0, function);
            return new MethodCall(this, method, all, site).run();
        }
        if (!(function instanceof Closure) || depth >= MAX_CALL_DEPTH) {
            outside.release(function, site);
            outside.release(CollectionItems.exactly(arguments), site);
            return Chars.UNKNOWN;
        }
        Closure closure = (Closure) function;
        all.addAll(0, closure.captured);
        boolean constructs = closure.target.getTag() == Opcodes.H_NEWINVOKESPECIAL;
        if (constructs) {
            all.add(0, create(closure.target.getOwner(), site.heap));
        }
        depth++;
        try {
            AbstractValue result = new MethodCall(this, MethodCall.targetOf(closure.target), all, site).run();
            return constructs ? all.get(0) : result;
        } finally {
            depth--;
        }
    }

    private @Nullable MethodInsnNode functionMethod(Instance function, int arity) {
        String parameters = "(" + "Ljava/lang/Object;".repeat(arity) + ")";
        for (Map.Entry<String, String> method : FUNCTION_METHODS.entrySet()) {
            String descriptor = parameters + method.getValue();
            if (classes.method(function.type.file.name, new Signature(method.getKey(), descriptor)) != null) {
                return new MethodInsnNode(Opcodes.INVOKEVIRTUAL, function.type.file.name, method.getKey(), descriptor);
            }
        }
        return null;
    }

    /** What concatenation makes of a value of a declared type. */
    SymbolicString textOf(AbstractValue value, Type type, InstructionSite site) {
        if (value instanceof Int && type.getSort() == Type.CHAR) {
            return SymbolicString.of(String.valueOf((char) ((Int) value).value), site.location());
        }
        if (value instanceof Int && type.getSort() == Type.INT) {
            return SymbolicString.of(String.valueOf(((Int) value).value), site.location());
        }
        return textOf(value, site);
    }

    SymbolicString textOf(AbstractValue value, InstructionSite site) {
        if (value instanceof Chars) {
            return ((Chars) value).text;
        }
        List<SymbolicString> texts = new ArrayList<>();
        for (AbstractValue each : value.alternatives()) {
            AbstractValue content = site.heap.open(each);
            if (each instanceof Instance || (each instanceof Cell && JoinCalls.isJoiner(((Cell) each).type))) {
                content = new MethodCall(this, TO_STRING, List.of(each), site).run();
            }
            if (content instanceof Chars) {
                texts.add(((Chars) content).text);
            } else if (content != AbstractValue.NULL) {
                texts.add(SymbolicString.UNKNOWN);
            }
        }
        return SymbolicString.anyOf(texts);
    }
}
