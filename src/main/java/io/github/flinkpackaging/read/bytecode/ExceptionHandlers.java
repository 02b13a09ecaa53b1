package io.github.flinkpackaging.read.bytecode;

import java.util.BitSet;
import java.util.Set;
import org.objectweb.asm.Opcodes;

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

    private final String method;
    private final MethodCode code;

    ExceptionHandlers(String method, ControlFlowGraph flow, CodeAuthor author) {
        this.method = method;
        this.code = flow.code;
        for (MethodCode.TryBlock block : code.tryBlocks) {
            if (block.caught == null || !flow.returnsFrom(block.handler)) {
                continue;
            }
            if (FAILED_LOOK_UPS.contains(block.caught)) {
                survivesLookUp.set(block.start, block.end);
            }
            if (LINKAGE_ERRORS.contains(block.caught)
                    || (ALL_ERRORS.contains(block.caught) && carriesOn(block, author) && !submitsJob(block))) {
                survivesLinkageError.set(block.start, block.end);
            }
        }
    }

    /** Libraries catch Throwable everywhere to hand it to a future or a listener, and a main method to log its death. */
    private boolean carriesOn(MethodCode.TryBlock block, CodeAuthor author) {
        return method.equals("<clinit>")
                || (author == CodeAuthor.JOB && !method.equals("main"))
                || ignoresFailure(block.handler);
    }

    private boolean ignoresFailure(int handler) {
        if (code.opcode(handler) != Opcodes.ASTORE) {
            return code.opcode(handler) == Opcodes.POP;
        }
        int variable = code.variable(handler);
        for (int at = handler + 1; at < code.length; at++) {
            if (code.variable(at) == variable) {
                return code.opcode(at) != Opcodes.ALOAD;
            }
        }
        return true;
    }

    private boolean submitsJob(MethodCode.TryBlock block) {
        for (int at = block.start; at < block.end; at++) {
            if (BranchProbabilities.submitsJob(code, at)) {
                return true;
            }
        }
        return false;
    }
}
