package io.github.flinkpackaging.read.bytecode;

import org.objectweb.asm.Opcodes;

/** Recognises an arm that runs while a field is null or false, and sets that field. The first call takes such an arm. */
final class LazyInitialization {
    private LazyInitialization() {}

    /** Takes a branch with two arms, and the start of one of them. */
    static boolean isArm(ControlFlowGraph flow, int at, int target) {
        MethodCode code = flow.code;
        boolean isFirstArm = target == at + 1;
        boolean findsFalse = code.opcode(at) == (isFirstArm ? Opcodes.IFNE : Opcodes.IFEQ);
        if (!flow.onlyFollows(at) || !(findsFalse || flow.isNullSide(at, target))) {
            return false;
        }
        int read = sourceOfOperand(code, at);
        if (code.opcode(read) != Opcodes.GETFIELD && code.opcode(read) != Opcodes.GETSTATIC) {
            return false;
        }
        int write = code.opcode(read) == Opcodes.GETFIELD ? Opcodes.PUTFIELD : Opcodes.PUTSTATIC;
        int end = isFirstArm ? Math.min(flow.next(at)[1], flow.join(at)) : flow.join(at);
        for (int inArm = target; inArm < end; inArm++) {
            if (code.opcode(inArm) == write && code.constant(inArm) == code.constant(read)) {
                return true;
            }
        }
        return false;
    }

    /** A volatile field is often read into a variable first. */
    private static int sourceOfOperand(MethodCode code, int at) {
        boolean isCopied = at > 2
                && code.opcode(at - 1) == Opcodes.ALOAD
                && code.opcode(at - 2) == Opcodes.ASTORE
                && code.variable(at - 1) == code.variable(at - 2);
        return isCopied ? at - 3 : at - 1;
    }
}
