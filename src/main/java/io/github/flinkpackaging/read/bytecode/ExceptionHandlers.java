package io.github.flinkpackaging.read.bytecode;

import io.github.flinkpackaging.model.Names;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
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

    /** For each name that is looked up in vain, the catch block in which the method goes on. */
    final Map<Integer, Integer> fallbacks = new HashMap<>();

    private final String method;
    private final MethodCode code;

    ExceptionHandlers(String method, ControlFlowGraph flow, CodeAuthor author, Predicate<String> isMissing) {
        this.method = method;
        this.code = flow.code;
        for (MethodCode.TryBlock block : code.tryBlocks) {
            if (block.caught == null || !flow.returnsFrom(block.handler)) {
                continue;
            }
            if (FAILED_LOOK_UPS.contains(block.caught)) {
                survivesLookUp.set(block.start, block.end);
                findFailingLookUps(block, isMissing);
            }
            if (LINKAGE_ERRORS.contains(block.caught)
                    || (ALL_ERRORS.contains(block.caught) && carriesOn(block, author) && !submitsJob(block))) {
                survivesLinkageError.set(block.start, block.end);
                survivesLookUp.set(block.start, block.end);
            }
        }
    }

    private void findFailingLookUps(MethodCode.TryBlock block, Predicate<String> isMissing) {
        int name = -1;
        for (int at = block.start; at < block.end; at++) {
            if (code.opcode(at) == Opcodes.LDC && code.pool.isString(code.constant(at))) {
                name = at;
            } else if (name >= 0 && code.isCall(at)) {
                if (code.signature(at).looksUpClass()
                        && isMissing.test(Names.internal((String) code.pool.value(code.constant(name))))) {
                    fallbacks.putIfAbsent(name, block.handler);
                }
                name = -1;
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
