package io.github.flinkpackaging.read.bytecode;

import java.util.BitSet;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/**
 * The instructions of a method as a graph in which every edge leads forward: each loop runs once, and a jump back to
 * its head goes to what follows it. An index is an instruction's, and the number of instructions stands for the end.
 */
final class ControlFlowGraph {
    private static final int[] NOWHERE = {};

    final AbstractInsnNode[] code;

    /** The branches that decide whether a loop goes on. */
    final BitSet loopTests = new BitSet();

    private final MethodNode method;
    private final int[][] next;

    /** For the head of a loop, its last instruction; otherwise 0. */
    private final int[] loopEnds;

    private final int[] joins;
    private final BitSet completes = new BitSet();
    private final BitSet returns = new BitSet();

    ControlFlowGraph(MethodNode method) {
        this.method = method;
        this.code = method.instructions.toArray();
        this.next = new int[code.length][];
        this.loopEnds = new int[code.length];
        this.joins = new int[code.length];
        boolean loops = false;
        for (int at = 0; at < code.length; at++) {
            next[at] = targets(at);
            for (int target : next[at]) {
                if (target <= at) {
                    loopEnds[target] = at;
                    loops = true;
                }
            }
        }
        if (loops) {
            openLoops();
        }
        findJoins();
    }

    int indexOf(LabelNode label) {
        return method.instructions.indexOf(label);
    }

    int[] next(int at) {
        return next[at];
    }

    /** Whether a step from one instruction to the next gives up the last way to end without throwing. */
    boolean fails(int from, int to) {
        return completes.get(from) && !completes.get(to);
    }

    /** Whether the method can return from here, without throwing or ending the JVM. */
    boolean returnsFrom(int at) {
        return returns.get(at);
    }

    /** The first instruction that every way from here gets to, unless it fails. */
    int join(int at) {
        return joins[at];
    }

    /** Whether a test for null goes to a target when it finds null. */
    boolean isNullSide(int at, int target) {
        return code[at].getOpcode() == (target == at + 1 ? Opcodes.IFNONNULL : Opcodes.IFNULL);
    }

    static boolean endsJvm(AbstractInsnNode instruction) {
        return instruction.getOpcode() == Opcodes.INVOKESTATIC
                && ((MethodInsnNode) instruction).name.equals("exit")
                && ((MethodInsnNode) instruction).owner.equals("java/lang/System");
    }

    /** Where an instruction really leads, which may be back to the head of a loop. */
    int[] targets(int at) {
        AbstractInsnNode instruction = code[at];
        switch (instruction.getOpcode()) {
            case Opcodes.GOTO:
                return new int[] {indexOf(((JumpInsnNode) instruction).label)};
            case Opcodes.TABLESWITCH:
                return targets(((TableSwitchInsnNode) instruction).dflt, ((TableSwitchInsnNode) instruction).labels);
            case Opcodes.LOOKUPSWITCH:
                return targets(((LookupSwitchInsnNode) instruction).dflt, ((LookupSwitchInsnNode) instruction).labels);
            case Opcodes.ATHROW:
                return NOWHERE;
            default:
                break;
        }
        if (instruction instanceof JumpInsnNode) {
            return new int[] {at + 1, indexOf(((JumpInsnNode) instruction).label)};
        }
        boolean leaves = instruction.getOpcode() >= Opcodes.RET && instruction.getOpcode() <= Opcodes.RETURN;
        return new int[] {leaves || endsJvm(instruction) ? code.length : at + 1};
    }

    private int[] targets(LabelNode otherwise, List<LabelNode> cases) {
        int[] targets = new int[cases.size() + 1];
        for (int i = 0; i < cases.size(); i++) {
            targets[i] = indexOf(cases.get(i));
        }
        targets[cases.size()] = indexOf(otherwise);
        return targets;
    }

    private void openLoops() {
        for (int head = code.length - 1; head >= 0; head--) {
            // An inner loop may hold the outer one's last jump back.
            for (int at = head + 1; at <= loopEnds[head]; at = Math.max(at, loopEnds[at]) + 1) {
                loopEnds[head] = Math.max(loopEnds[head], loopEnds[at]);
            }
        }
        int[] exits = new int[code.length];
        for (int head = 0; head < code.length; head++) {
            if (loopEnds[head] > 0) {
                exits[head] = enterLoop(head, exits);
            }
        }
        for (int at = 0; at < code.length; at++) {
            for (int i = 0; i < next[at].length; i++) {
                if (next[at][i] <= at) {
                    next[at][i] = exits[next[at][i]];
                }
            }
        }
    }

    /** Marks a loop and its tests, and returns where it goes on when it is done. */
    private int enterLoop(int head, int[] outerExits) {
        int last = loopEnds[head];

        if (head > 0 && code[head - 1].getOpcode() == Opcodes.GOTO && isWithin(next[head - 1][0], head, last)) {
            // Some compilers put the test last and jump to it.
            next[head - 1][0] = head;
        }
        int exit = -1;
        for (int at = head; at <= last; at++) {
            for (int target : next[at]) {
                if (target < code.length && !isWithin(target, head, last)) {
                    loopTests.set(at);
                    if (exit < 0) {
                        exit = target < head ? outerExits[target] : target;
                    }
                }
            }
        }
        return exit > last ? exit : code.length;
    }

    private static boolean isWithin(int index, int first, int last) {
        return index >= first && index <= last;
    }

    private void findJoins() {
        completes.set(code.length);
        returns.set(code.length);
        for (int at = code.length - 1; at >= 0; at--) {
            for (int target : next[at]) {
                if (completes.get(target)) {
                    completes.set(at);
                }
                if (returns.get(target) && !endsJvm(code[at])) {
                    returns.set(at);
                }
            }
            int join = -1;
            for (int target : next[at]) {
                if (!fails(at, target)) {
                    join = join < 0 ? target : meet(join, target);
                }
            }
            joins[at] = join < 0 ? code.length : join;
        }
    }

    private int meet(int one, int other) {
        int first = one;
        int second = other;
        while (first != second) {
            if (first < second) {
                first = joins[first];
            } else {
                second = joins[second];
            }
        }
        return first;
    }
}
