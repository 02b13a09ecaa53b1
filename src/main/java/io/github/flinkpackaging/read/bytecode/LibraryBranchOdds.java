package io.github.flinkpackaging.read.bytecode;

import io.github.flinkpackaging.model.FittedOdds;
import io.github.flinkpackaging.model.PathProbability;
import java.util.Set;
import org.objectweb.asm.Opcodes;

/** How often a job that gets to a library's branch ever takes one of its arms, by the branch's shape. */
final class LibraryBranchOdds {
    static final PathProbability LOOP = PathProbability.ofDeferral(FittedOdds.LOOP_BODY);
    static final PathProbability LAMBDA = PathProbability.ofDeferral(FittedOdds.LAMBDA_BODY);

    private static final PathProbability NEXT_TEST = PathProbability.ofCondition(FittedOdds.NEXT_TEST);

    private static final Set<String> DEBUG_TESTS = Set.of("isDebugEnabled", "isTraceEnabled", "isLoggable");

    private final ControlFlowGraph flow;
    private final MethodCode code;

    /** For each instruction, how many calls come before it, not counting calls to the JDK. */
    private final int[] calls;

    LibraryBranchOdds(ControlFlowGraph flow) {
        this.flow = flow;
        this.code = flow.code;
        this.calls = new int[code.length + 1];
        for (int at = 0; at < code.length; at++) {
            boolean works = code.isCall(at) && !code.owner(at).startsWith("java/");
            calls[at + 1] = calls[at] + (works ? 1 : 0);
        }
    }

    PathProbability of(int at, int target) {
        if (flow.loopTests.get(at)) {
            return LOOP;
        }
        if (InstructionFormat.isSwitch(code.opcode(at))) {
            double share = Math.max(FittedOdds.LEAST_FOR_A_CASE, FittedOdds.ALL_CASES / flow.next(at).length);
            return PathProbability.ofCondition(Math.min(FittedOdds.ARM, share));
        }
        if (LazyInitialization.isArm(flow, at, target)) {
            return PathProbability.USUAL;
        }
        int second = flow.next(at)[1];
        if (second > at + 1 && second < code.length && flow.next(second - 1).length == 2) {
            // In a || b, the arm is as likely as the last test makes it, and getting to that test is no choice.
            return target == second ? of(second - 1, second) : NEXT_TEST;
        }
        int opcode = code.opcode(at);
        double chance = byWork(at, target);
        if (opcode == Opcodes.IFEQ || opcode == Opcodes.IFNE) {
            boolean isWhenTrue = target == at + 1 ? opcode == Opcodes.IFEQ : opcode == Opcodes.IFNE;
            return isWhenTrue ? whenTrue(at, chance) : whenFalse(at, chance);
        }
        if (flow.isNullSide(at, target)) {
            chance += FittedOdds.BONUS_WHEN_NULL;
        } else if (opcode == Opcodes.IFNULL || opcode == Opcodes.IFNONNULL) {
            if (!testsParameterOrOlderVariable(at)) {
                chance -= FittedOdds.PENALTY_WHEN_NOT_NULL;
            }
        } else if (hasNoElse(at)) {
            chance -= FittedOdds.PENALTY_WITHOUT_ELSE;
        }
        return PathProbability.ofCondition(Math.min(chance, FittedOdds.MOST_FOR_AN_ARM));
    }

    private PathProbability whenTrue(int at, double chance) {
        if (flow.onlyFollows(at) && code.isCall(at - 1)) {
            Signature call = code.signature(at - 1);
            if (DEBUG_TESTS.contains(call.name)) {
                return PathProbability.NEVER;
            }
            if (call.name.endsWith("Enabled")
                    || (code.opcode(at - 1) == Opcodes.INVOKESTATIC && call.descriptor.equals("()Z"))) {
                return PathProbability.ofCondition(FittedOdds.FEATURE);
            }
        }
        return PathProbability.ofCondition(chance - FittedOdds.PENALTY_WHEN_TRUE);
    }

    private PathProbability whenFalse(int at, double chance) {
        boolean asserts = flow.onlyFollows(at)
                && code.opcode(at - 1) == Opcodes.GETSTATIC
                && code.signature(at - 1).name.equals("$assertionsDisabled");
        return asserts ? PathProbability.NEVER : PathProbability.ofCondition(chance + FittedOdds.BONUS_WHEN_FALSE);
    }

    /** Whether a branch tests a variable other than one that was just given a field's value or a result. */
    private boolean testsParameterOrOlderVariable(int at) {
        return flow.onlyFollows(at)
                && code.opcode(at - 1) == Opcodes.ALOAD
                && (at < 2 || code.opcode(at - 2) != Opcodes.ASTORE);
    }

    private boolean hasNoElse(int at) {
        return flow.next(at)[1] == flow.join(at);
    }

    /** The arm that does the work is the likelier one. */
    private double byWork(int at, int target) {
        int join = flow.join(at);
        int jump = Math.min(flow.next(at)[1], join);
        int ofFirst = Math.max(0, calls[jump] - calls[at + 1]);
        int ofSecond = calls[join] - calls[jump];
        int own = target == at + 1 ? ofFirst : ofSecond;
        int other = target == at + 1 ? ofSecond : ofFirst;
        double chance = FittedOdds.ARM;
        if (!hasNoElse(at) && own >= FittedOdds.MAIN_ARM_FACTOR * other) {
            chance += FittedOdds.BONUS_OF_MAIN_ARM;
        } else if (other >= FittedOdds.MAIN_ARM_FACTOR * own) {
            chance -= FittedOdds.PENALTY_OF_SIDE_ARM;
        }
        if (own > 1) {
            chance += own >= FittedOdds.CALLS_OF_LARGE_ARM
                    ? FittedOdds.BONUS_OF_LARGE_ARM
                    : FittedOdds.BONUS_OF_SEVERAL_CALLS;
        }
        return chance;
    }
}
