package io.github.flinkpackaging.read.bytecode;

import java.util.BitSet;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/** The instructions of a method whose failure a catch block survives. */
final class ExceptionHandlers {
    private static final Set<String> LINKAGE_ERRORS = Set.of(
            "java/lang/LinkageError",
            "java/lang/NoClassDefFoundError",
            "java/lang/IncompatibleClassChangeError",
            "java/lang/NoSuchMethodError",
            "java/lang/NoSuchFieldError",
            "java/lang/AbstractMethodError",
            "java/lang/IllegalAccessError");

    private static final Set<String> ALL_ERRORS = Set.of("java/lang/Throwable", "java/lang/Error");

    private static final Set<String> FAILED_LOOK_UPS = Set.of(
            "java/lang/ClassNotFoundException",
            "java/lang/ReflectiveOperationException",
            "java/lang/Exception",
            "java/lang/Throwable");

    final BitSet survivesLinkageError = new BitSet();

    /** Where a class that is looked up by name may be absent. */
    final BitSet survivesLookUp = new BitSet();

    private final MethodNode method;
    private final ControlFlowGraph flow;

    ExceptionHandlers(MethodNode method, ControlFlowGraph flow, CodeAuthor author) {
        this.method = method;
        this.flow = flow;
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            if (block.type == null || !flow.returnsFrom(flow.indexOf(block.handler))) {
                continue;
            }
            int start = flow.indexOf(block.start);
            int end = flow.indexOf(block.end);
            if (FAILED_LOOK_UPS.contains(block.type)) {
                survivesLookUp.set(start, end);
            }
            if (LINKAGE_ERRORS.contains(block.type)
                    || (ALL_ERRORS.contains(block.type) && carriesOn(block, author) && !submitsJob(start, end))) {
                survivesLinkageError.set(start, end);
            }
        }
    }

    /** Libraries catch Throwable everywhere to hand it to a future or a listener, and a main method to log its death. */
    private boolean carriesOn(TryCatchBlockNode block, CodeAuthor author) {
        return method.name.equals("<clinit>")
                || (author == CodeAuthor.JOB && !method.name.equals("main"))
                || ignoresFailure(flow.indexOf(block.handler));
    }

    private boolean ignoresFailure(int handler) {
        int at = handler;
        while (flow.code[at].getOpcode() < 0) {
            at++;
        }
        if (flow.code[at].getOpcode() != Opcodes.ASTORE) {
            return flow.code[at].getOpcode() == Opcodes.POP;
        }
        int variable = ((VarInsnNode) flow.code[at]).var;
        for (at++; at < flow.code.length; at++) {
            AbstractInsnNode instruction = flow.code[at];
            if (instruction instanceof VarInsnNode && ((VarInsnNode) instruction).var == variable) {
                return instruction.getOpcode() != Opcodes.ALOAD;
            }
        }
        return true;
    }

    private boolean submitsJob(int start, int end) {
        for (int at = start; at < end; at++) {
            if (BranchProbabilities.submitsJob(flow.code[at])) {
                return true;
            }
        }
        return false;
    }
}
