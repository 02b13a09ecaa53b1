package io.github.flinkpackaging.read.bytecode;

import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/** The jumps and loops of a method. A position is an instruction's index, and the number of instructions stands for the end. */
public final class ControlFlow {
    private static final int[] NOWHERE = {};

    public final AbstractInsnNode[] instructions;

    private final MethodNode method;
    private final int[][] successors;
    /** For the head of a loop, its last position; otherwise 0. */
    private final int[] loopEnds;

    private boolean hasLoops;

    public ControlFlow(MethodNode method) {
        this.method = method;
        this.instructions = method.instructions.toArray();
        this.successors = new int[instructions.length][];
        this.loopEnds = new int[instructions.length];
        for (int at = 0; at < instructions.length; at++) {
            successors[at] = findSuccessors(at);
            for (int target : successors[at]) {
                if (target <= at) {
                    loopEnds[target] = at;
                    hasLoops = true;
                }
            }
        }
        if (hasLoops) {
            widenOuterLoops();
        }
    }

    public int positionOf(LabelNode label) {
        return method.instructions.indexOf(label);
    }

    /** Where an instruction leads. A switch has its default last. */
    public int[] successorsOf(int at) {
        return successors[at];
    }

    public boolean hasLoops() {
        return hasLoops;
    }

    public boolean startsLoop(int at) {
        return loopEnds[at] > 0;
    }

    public int endOfLoop(int head) {
        return loopEnds[head];
    }

    public boolean isInLoop(int at, int head) {
        return at >= head && at <= loopEnds[head];
    }

    static boolean endsJvm(AbstractInsnNode instruction) {
        return instruction.getOpcode() == Opcodes.INVOKESTATIC
                && ((MethodInsnNode) instruction).name.equals("exit")
                && ((MethodInsnNode) instruction).owner.equals("java/lang/System");
    }

    private int[] findSuccessors(int at) {
        AbstractInsnNode instruction = instructions[at];
        switch (instruction.getOpcode()) {
            case Opcodes.GOTO:
                return new int[] {positionOf(((JumpInsnNode) instruction).label)};
            case Opcodes.TABLESWITCH:
                return positionsOf(
                        ((TableSwitchInsnNode) instruction).labels, ((TableSwitchInsnNode) instruction).dflt);
            case Opcodes.LOOKUPSWITCH:
                return positionsOf(
                        ((LookupSwitchInsnNode) instruction).labels, ((LookupSwitchInsnNode) instruction).dflt);
            case Opcodes.ATHROW:
                return NOWHERE;
            default:
                break;
        }
        if (instruction instanceof JumpInsnNode) {
            return new int[] {at + 1, positionOf(((JumpInsnNode) instruction).label)};
        }
        boolean leaves = instruction.getOpcode() >= Opcodes.RET && instruction.getOpcode() <= Opcodes.RETURN;
        return new int[] {leaves || endsJvm(instruction) ? instructions.length : at + 1};
    }

    private int[] positionsOf(List<LabelNode> cases, LabelNode otherwise) {
        int[] positions = new int[cases.size() + 1];
        for (int i = 0; i < cases.size(); i++) {
            positions[i] = positionOf(cases.get(i));
        }
        positions[cases.size()] = positionOf(otherwise);
        return positions;
    }

    /** An inner loop may jump straight to the head of the outer one, whose last jump back is then not its end. */
    private void widenOuterLoops() {
        for (int head = instructions.length - 1; head >= 0; head--) {
            for (int at = head + 1; at <= loopEnds[head]; at = Math.max(at, loopEnds[at]) + 1) {
                loopEnds[head] = Math.max(loopEnds[head], loopEnds[at]);
            }
        }
    }
}
