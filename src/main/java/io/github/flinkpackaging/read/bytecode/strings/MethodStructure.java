package io.github.flinkpackaging.read.bytecode.strings;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.read.bytecode.ControlFlow;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** What the interpreter needs beside the control flow of a method: its lines, its try blocks and the loop around each position. */
final class MethodStructure {
    /** What a failed look-up of Flink's can be caught as. */
    private static final Set<String> FAILURES = Set.of(
            "java/lang/Throwable",
            "java/lang/Exception",
            "java/lang/RuntimeException",
            "org/apache/flink/table/api/ValidationException");

    final ControlFlow flow;
    final int[] lines;

    private final MethodNode method;
    private final BitSet jumpTargets = new BitSet();
    private final BitSet loopHeads = new BitSet();
    private final Map<LabelNode, List<TryCatchBlockNode>> tryStarts = new HashMap<>();

    /** For each position, the innermost try block there that swallows a failure and goes on. */
    private final @Nullable TryCatchBlockNode[] survivingTries;

    MethodStructure(MethodNode method) {
        this.method = method;
        this.flow = new ControlFlow(method);
        AbstractInsnNode[] instructions = flow.instructions;
        this.lines = new int[instructions.length];
        this.survivingTries = new TryCatchBlockNode[instructions.length];
        int line = 0;
        for (int position = 0; position < instructions.length; position++) {
            if (instructions[position] instanceof LineNumberNode) {
                line = ((LineNumberNode) instructions[position]).line;
            }
            lines[position] = line;
            if (flow.loops.startAt(position)) {
                loopHeads.set(position);
            }
            if (isJump(instructions[position])) {
                markTargets(position);
            }
        }
        // The innermost blocks come first.
        for (int i = method.tryCatchBlocks.size() - 1; i >= 0; i--) {
            addTry(method.tryCatchBlocks.get(i));
        }
    }

    static boolean returns(int opcode) {
        return opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN;
    }

    boolean isJumpTarget(int position) {
        return jumpTargets.get(position);
    }

    List<TryCatchBlockNode> triesStartingAt(LabelNode label) {
        return tryStarts.getOrDefault(label, List.of());
    }

    @Nullable
    TryCatchBlockNode survivingTryAt(int position) {
        return survivingTries[position];
    }

    /** The first position of the innermost loop around a position, or -1. */
    int loopAround(int position) {
        int head = loopHeads.previousSetBit(position);
        while (head >= 0 && !flow.loops.contains(head, position)) {
            head = loopHeads.previousSetBit(head - 1);
        }
        return head;
    }

    private static boolean isJump(AbstractInsnNode instruction) {
        return instruction instanceof JumpInsnNode
                || instruction instanceof TableSwitchInsnNode
                || instruction instanceof LookupSwitchInsnNode;
    }

    private void markTargets(int jump) {
        for (int target : flow.successorsOf(jump)) {
            if (flow.instructions[target] instanceof LabelNode) {
                jumpTargets.set(target);
            }
        }
    }

    private void addTry(TryCatchBlockNode block) {
        int start = flow.positionOf(block.start);
        int handler = flow.positionOf(block.handler);
        // The compiler guards the table of a switch over an enum against constants that have gone.
        if (handler <= start || "java/lang/NoSuchFieldError".equals(block.type)) {
            return;
        }
        tryStarts.putIfAbsent(block.start, new ArrayList<>());
        requireNonNull(tryStarts.get(block.start)).add(block);
        if (block.type != null && FAILURES.contains(block.type) && goesOn(block)) {
            Arrays.fill(survivingTries, start, Math.max(start, flow.positionOf(block.end)), block);
        }
    }

    /** Whether a handler gets to the code after its block without throwing or ending the program. */
    private boolean goesOn(TryCatchBlockNode block) {
        AbstractInsnNode last = block.handler.getPrevious();
        LabelNode after = last.getOpcode() == Opcodes.GOTO ? ((JumpInsnNode) last).label : null;
        for (AbstractInsnNode next = block.handler; next != null && next != after; next = next.getNext()) {
            if (next.getOpcode() == Opcodes.ATHROW
                    || (next instanceof MethodInsnNode && ((MethodInsnNode) next).name.equals("exit"))) {
                return false;
            }
            if (returns(next.getOpcode())) {
                return !method.name.equals("main");
            }
            if (next.getOpcode() == Opcodes.GOTO && ((JumpInsnNode) next).label == after) {
                break;
            }
        }
        return true;
    }
}
