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

/** The jumps and loops of a method that ASM has read. A position is an instruction's index, and the number of instructions stands for the end. */
public final class ControlFlow {
    private static final int[] NOWHERE = {};

    public final AbstractInsnNode[] instructions;
    public final Loops loops;

    private final MethodNode method;
    private final int[][] successors;

    public ControlFlow(MethodNode method) {
        this.method = method;
        this.instructions = method.instructions.toArray();
        this.successors = new int[instructions.length][];
        for (int at = 0; at < instructions.length; at++) {
            successors[at] = findSuccessors(at);
        }
        this.loops = new Loops(successors);
    }

    public int positionOf(LabelNode label) {
        return method.instructions.indexOf(label);
    }

    /** Where an instruction leads. A switch has its default last. */
    public int[] successorsOf(int at) {
        return successors[at];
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
        boolean endsJvm = instruction.getOpcode() == Opcodes.INVOKESTATIC
                && ((MethodInsnNode) instruction).owner.equals("java/lang/System")
                && ((MethodInsnNode) instruction).name.equals("exit");
        return new int[] {endsJvm || leaves ? instructions.length : at + 1};
    }

    private int[] positionsOf(List<LabelNode> cases, LabelNode otherwise) {
        int[] positions = new int[cases.size() + 1];
        for (int i = 0; i < cases.size(); i++) {
            positions[i] = positionOf(cases.get(i));
        }
        positions[cases.size()] = positionOf(otherwise);
        return positions;
    }
}
