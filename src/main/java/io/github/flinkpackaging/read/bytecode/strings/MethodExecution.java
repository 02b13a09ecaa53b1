package io.github.flinkpackaging.read.bytecode.strings;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.read.bytecode.ControlFlow;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Chars;
import io.github.flinkpackaging.read.bytecode.strings.AbstractValue.Int;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;

/**
 * Runs a method once, on what is known of its arguments. It takes both ways of a condition that is not known, and joins
 * them where they meet. A loop over known items is run for each; any other, until nothing in it rests on its counter.
 */
final class MethodExecution {
    /** A loop that only counts is rarely about SQL, and may count to a billion. */
    private static final int MAX_COUNTED_PASSES = 8;

    private final CodeEvaluator evaluator;
    private final InterpretedMethod method;
    private final MethodStructure structure;
    private final ControlFlow flow;
    private final @Nullable Object callersTry;
    private final InstructionInterpreter interpreter;

    /** The paths that wait, in the order of the code. One that jumps back waits at the end of its loop. */
    private final NavigableMap<Stop, Path> waiting = new TreeMap<>();

    private final NavigableMap<Integer, Loop> loops = new TreeMap<>();
    private final Map<LabelNode, Object> enteredTries = new HashMap<>();
    private @Nullable AbstractValue result;
    private @Nullable AbstractHeap heapOnReturn;

    MethodExecution(CodeEvaluator evaluator, InterpretedMethod method, @Nullable Object callersTry) {
        this.evaluator = evaluator;
        this.method = method;
        this.structure = method.controlFlow();
        this.flow = structure.flow;
        this.callersTry = callersTry;
        this.interpreter = new InstructionInterpreter(evaluator);
    }

    /** Leaves the method's effects in the heap. */
    AbstractValue run(List<AbstractValue> arguments, AbstractHeap heap) throws AnalyzerException {
        jump(new Path(entryFrame(arguments), heap.inner()), -1, 0);
        while (!waiting.isEmpty()) {
            Map.Entry<Stop, Path> next = waiting.pollFirstEntry();
            Stop stop = next.getKey();
            if (stop.loopHead == Stop.NO_LOOP) {
                runFrom(stop.position, next.getValue());
            } else {
                repeat(stop.loopHead, next.getValue());
            }
        }
        if (heapOnReturn != null) {
            heapOnReturn.commit();
        }
        return result == null ? Chars.UNKNOWN : result;
    }

    private Frame<AbstractValue> entryFrame(List<AbstractValue> arguments) {
        Frame<AbstractValue> frame = new Frame<>(method.node.maxLocals, method.node.maxStack + 1);
        for (int i = 0; i < frame.getLocals(); i++) {
            frame.setLocal(i, AbstractValue.UNSET);
        }
        Iterator<AbstractValue> given = arguments.iterator();
        int slot = 0;
        if (!method.isStatic()) {
            frame.setLocal(slot++, given.hasNext() ? given.next() : Chars.UNKNOWN);
        }
        for (Type parameter : Type.getArgumentTypes(method.node.desc)) {
            AbstractValue value = given.hasNext() ? given.next() : Chars.UNKNOWN;
            frame.setLocal(slot, InstructionInterpreter.sized(value, parameter));
            slot += parameter.getSize();
        }
        return frame;
    }

    private void runFrom(int start, Path path) throws AnalyzerException {
        if (flow.loops.startAt(start)) {
            loopAt(start).begin(path.copy(), evaluator.itemsRead);
        }
        for (int position = start; position < flow.instructions.length; position++) {
            AbstractInsnNode instruction = flow.instructions[position];
            if (position > start && structure.isJumpTarget(position)) {
                jump(path, position - 1, position);
                return;
            }
            if (instruction instanceof LabelNode) {
                enterTries((LabelNode) instruction, path, position);
            } else if (instruction.getOpcode() >= 0 && !execute(instruction, path, position)) {
                return;
            }
        }
    }

    /** Returns whether the path goes straight on. */
    private boolean execute(AbstractInsnNode instruction, Path path, int position) throws AnalyzerException {
        evaluator.budget.spend(1);
        int opcode = instruction.getOpcode();
        if (MethodStructure.returns(opcode)) {
            leave(opcode == Opcodes.RETURN ? Chars.UNKNOWN : path.frame.pop(), path.heap);
            return false;
        }
        List<Integer> successors = successors(instruction, path.frame, position);
        TryCatchBlockNode block = structure.survivingTryAt(position);
        Object survivingTry = block == null ? callersTry : enteredTries.get(block.handler);
        interpreter.moveTo(new InstructionSite(method.owner.file, structure.lines[position], path.heap, survivingTry));
        path.frame.execute(instruction, interpreter);
        for (int successor : successors) {
            jump(successors.size() == 1 ? path : path.copy(), position, successor);
        }
        return successors.isEmpty() && opcode != Opcodes.ATHROW && opcode != Opcodes.RET;
    }

    /** Where a jump or a switch can lead; nothing for any other instruction. */
    private List<Integer> successors(AbstractInsnNode instruction, Frame<AbstractValue> frame, int position) {
        int opcode = instruction.getOpcode();
        if (opcode == Opcodes.TABLESWITCH || opcode == Opcodes.LOOKUPSWITCH) {
            return ConstantConditions.cases(instruction, flow.successorsOf(position), frame);
        }
        if (!(instruction instanceof JumpInsnNode)) {
            return List.of();
        }
        int target = flow.positionOf(((JumpInsnNode) instruction).label);
        if (opcode == Opcodes.GOTO) {
            return List.of(target);
        }
        Boolean taken = opcode == Opcodes.JSR ? null : ConstantConditions.isTaken(opcode, frame);
        if (taken == null) {
            return List.of(position + 1, target);
        }
        int head = structure.loopAround(position);
        if (head >= 0 && !flow.loops.contains(head, taken ? position + 1 : target)) {
            loopAt(head).isKnownToGoOn = true;
        }
        return List.of(taken ? target : position + 1);
    }

    private void enterTries(LabelNode label, Path path, int position) throws AnalyzerException {
        for (TryCatchBlockNode block : structure.triesStartingAt(label)) {
            enteredTries.put(block.handler, new Object());
            Path thrown = path.copy();
            thrown.frame.clearStack();
            thrown.frame.push(Chars.UNKNOWN);
            jump(thrown, position, flow.positionOf(block.handler));
        }
    }

    private void jump(Path path, int from, int to) throws AnalyzerException {
        Stop stop = to > from ? new Stop(to, Stop.NO_LOOP) : new Stop(flow.loops.endOf(to), to);
        Path earlier = waiting.putIfAbsent(stop, path);
        if (earlier != null) {
            earlier.merge(path);
        }
    }

    private void repeat(int head, Path path) throws AnalyzerException {
        Loop loop = loopAt(head);
        boolean goesThroughItems =
                evaluator.itemsRead > loop.itemsReadBefore && loop.passes <= CollectionItems.MAX_SIZE;
        boolean isUnrolled = loop.isKnownToGoOn && (goesThroughItems || loop.passes < MAX_COUNTED_PASSES);
        Path last = loop.start;
        if (!isUnrolled && last != null) {
            if (loop.isGeneral && !last.countsOtherwiseThan(path)) {
                return;
            }
            path.merge(last);
            loop.isGeneral = true;
        }
        loops.subMap(head, false, flow.loops.endOf(head), true).clear();
        runFrom(head, path);
    }

    private Loop loopAt(int head) {
        loops.putIfAbsent(head, new Loop());
        return requireNonNull(loops.get(head));
    }

    private void leave(AbstractValue value, AbstractHeap heap) {
        result = result == null ? value : AbstractValue.either(result, value);
        if (heapOnReturn == null) {
            heapOnReturn = heap;
        } else {
            heapOnReturn.merge(heap);
        }
    }

    /** What is known on one way through the method. */
    private final class Path {
        final Frame<AbstractValue> frame;
        final AbstractHeap heap;

        Path(Frame<AbstractValue> frame, AbstractHeap heap) {
            this.frame = frame;
            this.heap = heap;
        }

        Path copy() {
            evaluator.budget.spendOnCopying(frame.getLocals());
            return new Path(new Frame<>(frame), heap.branch());
        }

        void merge(Path other) throws AnalyzerException {
            frame.merge(other.frame, interpreter);
            heap.merge(other.heap);
        }

        boolean countsOtherwiseThan(Path other) {
            for (int i = 0; i < frame.getLocals(); i++) {
                AbstractValue local = frame.getLocal(i);
                if (local instanceof Int && !Boolean.TRUE.equals(local.isSameAs(other.frame.getLocal(i)))) {
                    return true;
                }
            }
            return false;
        }
    }

    /** Where a path waits for the others. At one position, the paths that go on come first, and then inner loops before outer ones. */
    private static final class Stop implements Comparable<Stop> {
        static final int NO_LOOP = Integer.MAX_VALUE;

        final int position;
        /** The head of the loop that the path repeats. */
        final int loopHead;

        Stop(int position, int loopHead) {
            this.position = position;
            this.loopHead = loopHead;
        }

        @Override
        public int compareTo(Stop other) {
            return position != other.position
                    ? Integer.compare(position, other.position)
                    : Integer.compare(other.loopHead, loopHead);
        }
    }

    /** How the latest pass of a loop went. */
    private static final class Loop {
        @Nullable
        Path start;

        int passes;
        long itemsReadBefore;
        boolean isKnownToGoOn;

        /** Whether a pass has stood for all that follow. */
        boolean isGeneral;

        void begin(Path path, long itemsRead) {
            start = path;
            passes++;
            itemsReadBefore = itemsRead;
            isKnownToGoOn = false;
        }
    }
}
