package io.github.flinkpackaging.read.bytecode.strings;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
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

/** The jumps, loops, try blocks and lines of a method, by the positions of its instructions. */
final class MethodStructure {
    /** What a failed look-up of Flink's can be caught as. */
    private static final Set<String> FAILURES = Set.of(
            "java/lang/Throwable",
            "java/lang/Exception",
            "java/lang/RuntimeException",
            "org/apache/flink/table/api/ValidationException");

    final AbstractInsnNode[] instructions;
    final int[] lines;

    /** The last position of each loop, by its first. */
    final NavigableMap<Integer, Integer> loopEnds = new TreeMap<>();

    private final MethodNode method;
    private final BitSet jumpTargets = new BitSet();
    private final Map<LabelNode, List<TryCatchBlockNode>> tryStarts = new HashMap<>();

    /** For each position, the innermost try block there that swallows a failure and goes on. */
    private final @Nullable TryCatchBlockNode[] survivingTries;

    MethodStructure(MethodNode method) {
        this.method = method;
        this.instructions = method.instructions.toArray();
        this.lines = new int[instructions.length];
        this.survivingTries = new TryCatchBlockNode[instructions.length];
        int line = 0;
        for (int position = 0; position < instructions.length; position++) {
            if (instructions[position] instanceof LineNumberNode) {
                line = ((LineNumberNode) instructions[position]).line;
            }
            lines[position] = line;
            for (LabelNode target : targets(instructions[position])) {
                addJump(position, positionOf(target));
            }
        }
        widenOuterLoops();
        // The innermost blocks come first.
        for (int i = method.tryCatchBlocks.size() - 1; i >= 0; i--) {
            addTry(method.tryCatchBlocks.get(i));
        }
    }

    static List<LabelNode> targets(AbstractInsnNode instruction) {
        if (instruction instanceof JumpInsnNode) {
            return List.of(((JumpInsnNode) instruction).label);
        }
        List<LabelNode> targets = new ArrayList<>(0);
        if (instruction instanceof TableSwitchInsnNode) {
            targets.addAll(((TableSwitchInsnNode) instruction).labels);
            targets.add(((TableSwitchInsnNode) instruction).dflt);
        } else if (instruction instanceof LookupSwitchInsnNode) {
            targets.addAll(((LookupSwitchInsnNode) instruction).labels);
            targets.add(((LookupSwitchInsnNode) instruction).dflt);
        }
        return targets;
    }

    static boolean returns(int opcode) {
        return opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN;
    }

    int positionOf(LabelNode label) {
        return method.instructions.indexOf(label);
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
        for (Map.Entry<Integer, Integer> loop = loopEnds.floorEntry(position);
                loop != null;
                loop = loopEnds.lowerEntry(loop.getKey())) {
            if (loop.getValue() >= position) {
                return loop.getKey();
            }
        }
        return -1;
    }

    boolean isInLoop(int position, int head) {
        return position >= head && position <= loopEnds.getOrDefault(head, -1);
    }

    private void addJump(int from, int to) {
        jumpTargets.set(to);
        if (to <= from) {
            loopEnds.put(to, from);
        }
    }

    /** An inner loop may leave straight for the head of the outer one, whose last jump is then not its end. */
    private void widenOuterLoops() {
        for (Map.Entry<Integer, Integer> loop : loopEnds.descendingMap().entrySet()) {
            for (int innerEnd : loopEnds.subMap(loop.getKey(), loop.getValue()).values()) {
                loop.setValue(Math.max(loop.getValue(), innerEnd));
            }
        }
    }

    private void addTry(TryCatchBlockNode block) {
        int start = positionOf(block.start);
        int handler = positionOf(block.handler);
        // The compiler guards the table of a switch over an enum against constants that have gone.
        if (handler <= start || "java/lang/NoSuchFieldError".equals(block.type)) {
            return;
        }
        tryStarts.putIfAbsent(block.start, new ArrayList<>());
        requireNonNull(tryStarts.get(block.start)).add(block);
        if (block.type != null && FAILURES.contains(block.type) && goesOn(block)) {
            Arrays.fill(survivingTries, start, Math.max(start, positionOf(block.end)), block);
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
