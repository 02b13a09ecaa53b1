package io.github.flinkpackaging.read.bytecode.strings;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.model.SymbolicString;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.read.bytecode.Signature;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Chars;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Instance;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Works out the strings that a job's code hands to Flink and to libraries, without running it. */
public final class StringAnalysis {

    /** For a method that is seen by itself. Its texts may be long though its code is short. */
    private static final int MAX_STEPS_PER_METHOD = 20_000;

    private static final int MAX_STEPS_PER_INSTRUCTION = 200;

    private final CodeEvaluator evaluator;
    private final Predicate<ClassFile> matters;

    /** What was handed over from each method that was started from, with nothing known of its arguments. */
    private final Map<InterpretedMethod, List<SinkCall>> starts = new LinkedHashMap<>();

    /** The starts that a call may mean without saying with what, so that no other call takes their place. */
    private final Set<InterpretedMethod> calledBlindly = new HashSet<>();

    /** The starts that a later one has called. */
    private final Set<InterpretedMethod> superseded = new HashSet<>();

    private final Set<InterpretedMethod> entered = new HashSet<>();
    private final Set<InterpretedMethod> uncalled = new LinkedHashSet<>();
    private final List<SinkCall> ofInitializers = new ArrayList<>();
    private boolean isInUncalledCode;

    /**
     * Creates a flow that follows calls into the classes that {@code files} finds.
     *
     * @param inUse the classes that an object of unknown origin may have
     * @param matters whether a class can make a call that is of interest
     * @param maxSteps the instructions after which calls are no longer followed
     */
    public StringAnalysis(
            Function<String, @Nullable ClassFile> files,
            Collection<ClassFile> inUse,
            Predicate<ClassFile> matters,
            int maxSteps) {
        this.evaluator = new CodeEvaluator(new InterpretedClasses(files, inUse), new InstructionBudget(maxSteps));
        this.matters = matters;
    }

    /** Follows the methods with an accepted signature that no call has led into yet, as code that is known to run. */
    public void followCalled(ClassFile file, Predicate<Signature> signatures) {
        follow(file, signatures, Chars.UNKNOWN);
    }

    /** Follows the rest of a class, which nothing is known to call. This comes last. */
    public void followUncalled(ClassFile file) {
        isInUncalledCode = true;
        follow(file, signature -> true, new Chars(SymbolicString.NEVER_PASSED));
    }

    /** The calls of the code that is known to run. */
    public List<SinkCall> sinkCalls() {
        List<SinkCall> all = new ArrayList<>(ofInitializers);
        for (InterpretedMethod start : starts.keySet()) {
            if (!uncalled.contains(start)) {
                all.addAll(sinkCallsFrom(start));
            }
        }
        return all;
    }

    public List<SinkCall> uncalledSinkCalls() {
        List<SinkCall> all = new ArrayList<>();
        for (InterpretedMethod start : uncalled) {
            all.addAll(sinkCallsFrom(start));
        }
        return all;
    }

    /** The names of the resources that the code opens. */
    public List<SymbolicString> resources() {
        return Collections.unmodifiableList(evaluator.outside.resources);
    }

    /** The classes with code that could not be followed. */
    public SortedSet<String> notFollowed() {
        return Collections.unmodifiableSortedSet(evaluator.classes.damaged);
    }

    /** What the code replaces in texts that are not known. */
    public Set<String> replacedWords() {
        return Collections.unmodifiableSet(evaluator.replacedWords);
    }

    private List<SinkCall> sinkCallsFrom(InterpretedMethod start) {
        boolean counts = calledBlindly.contains(start) || !superseded.contains(start);
        return counts ? requireNonNull(starts.get(start)) : List.of();
    }

    private void follow(ClassFile file, Predicate<Signature> signatures, AbstractValue parameter) {
        for (InterpretedMethod method : evaluator.classes.decode(file).methods()) {
            boolean isNew = !entered.contains(method) && !starts.containsKey(method);
            if (isNew && method.hasCode() && signatures.test(method.signature())) {
                start(method, parameter);
                followSkipped();
            }
        }
    }

    private void followSkipped() {
        while (!evaluator.skipped.isEmpty()) {
            InterpretedMethod method = evaluator.skipped.pop();
            boolean mayTakeSql = matters.test(method.owner.file) || method.node.desc.contains("Ljava/lang/String;");
            if (mayTakeSql && calledBlindly.add(method)) {
                start(method, Chars.UNKNOWN);
            }
        }
    }

    private void start(InterpretedMethod method, AbstractValue parameter) {
        if (!evaluator.followsCalls) {
            evaluator.budget.refill(
                    MAX_STEPS_PER_METHOD + (long) MAX_STEPS_PER_INSTRUCTION * method.node.instructions.size());
        }
        try {
            run(method, parameter);
            collect(method);
        } catch (InstructionBudget.Exhausted tooMuchWork) {
            collect(method);
            if (evaluator.followsCalls) {
                evaluator.followsCalls = false;
                start(method, parameter);
            } else {
                evaluator.classes.damaged.add(method.owner.file.name);
            }
        } catch (RuntimeException malformed) {
            evaluator.classes.damaged.add(method.owner.file.name);
        }
    }

    private void run(InterpretedMethod method, AbstractValue parameter) {
        if (method.node.name.equals("<clinit>") && evaluator.followsCalls) {
            evaluator.initialize(method.owner);
            return;
        }
        AbstractHeap heap = new AbstractHeap(evaluator.budget);
        AbstractValue result = evaluator.run(method, method.arguments(receiverOf(method, heap), parameter), heap, null);
        evaluator.outside.release(result, new InstructionSite(method.owner.file, method.lastLine(), heap, null));
        heap.settleAsPossible();
    }

    /** Of an object from anywhere, the final fields are known that its only constructor sets by itself. */
    private AbstractValue receiverOf(InterpretedMethod method, AbstractHeap heap) {
        Instance instance = new Instance(method.owner, false);
        if (method.isStatic() || method.isConstructor()) {
            return instance;
        }
        InterpretedMethod constructor = method.owner.soleConstructor();
        if (constructor == null || !evaluator.followsCalls) {
            return Chars.UNKNOWN;
        }
        evaluator.run(constructor, constructor.arguments(instance, Chars.UNKNOWN), heap, null);
        evaluator.outside.release(instance, new InstructionSite(method.owner.file, 0, heap, null));
        return instance;
    }

    private void collect(InterpretedMethod start) {
        if (starts.putIfAbsent(start, new ArrayList<>()) == null && isInUncalledCode) {
            uncalled.add(start);
        }
        for (SinkCall sinkCall : evaluator.outside.sinkCalls) {
            if (sinkCall.initialising.isEmpty() || isInUncalledCode) {
                requireNonNull(starts.get(start)).add(sinkCall);
            } else {
                ofInitializers.add(sinkCall);
            }
        }
        for (InterpretedMethod method : evaluator.entered) {
            entered.add(method);
            if (method != start && !calledBlindly.contains(start) && (!isInUncalledCode || uncalled.contains(method))) {
                superseded.add(method);
            }
        }
        evaluator.outside.sinkCalls.clear();
        evaluator.entered.clear();
    }
}
