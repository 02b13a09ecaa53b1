package io.github.flinkpackaging.read.bytecode;

import io.github.flinkpackaging.model.PathProbability;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** How often a job that gets to a library's branch ever takes one of its arms, by the branch's shape. */
final class LibraryBranchOdds {
    static final PathProbability LOOP = PathProbability.ofDeferral(0.8);
    static final PathProbability LAMBDA = PathProbability.ofDeferral(0.65);

    private static final PathProbability NEXT_TEST = PathProbability.ofCondition(0.9);

    private static final Set<String> DEBUG_TESTS = Set.of("isDebugEnabled", "isTraceEnabled", "isLoggable");

    private static final double COIN = 0.5;
    private static final double SURE_AS_ANY = 0.92;
    /** For a test of whether something is switched on or available. */
    private static final double FEATURE = 0.35;

    /** An arm does so many times the work of the other, or more, to be the main one. */
    private static final int MAIN_ARM = 3;

    private static final int CALLS_OF_A_LARGE_ARM = 5;

    private final ControlFlowGraph flow;

    /** How many calls that leave the JDK aside come before each instruction. */
    private final int[] calls;

    LibraryBranchOdds(ControlFlowGraph flow) {
        this.flow = flow;
        this.calls = new int[flow.code.length + 1];
        for (int at = 0; at < flow.code.length; at++) {
            boolean works = flow.code[at] instanceof MethodInsnNode
                    && !((MethodInsnNode) flow.code[at]).owner.startsWith("java/");
            calls[at + 1] = calls[at] + (works ? 1 : 0);
        }
    }

    PathProbability of(int at, int target) {
        if (flow.loopTests.get(at)) {
            return LOOP;
        }
        if (!(flow.code[at] instanceof JumpInsnNode)) {
            return PathProbability.ofCondition(Math.min(COIN, Math.max(0.2, 2.0 / flow.next(at).length)));
        }
        int second = flow.next(at)[1];
        if (second > at + 1 && second < flow.code.length && flow.next(second - 1).length == 2) {
            // In a || b, the arm is as likely as the last test makes it, and getting to that test is no choice.
            return target == second ? of(second - 1, second) : NEXT_TEST;
        }
        int opcode = flow.code[at].getOpcode();
        AbstractInsnNode test = flow.code[at - 1];
        double chance = byWork(at, target);
        if (opcode == Opcodes.IFEQ || opcode == Opcodes.IFNE) {
            return (opcode == Opcodes.IFEQ) == (target == at + 1) ? whenTrue(test, chance) : whenFalse(test, chance);
        }
        if (flow.isNullSide(at, target)) {
            // What is still null is created, looked up or given its default, at least the first time.
            chance += 0.2;
        } else if (opcode == Opcodes.IFNULL || opcode == Opcodes.IFNONNULL) {
            // A field or a result that may be null is often a feature that nobody has set up.
            chance -= isHandedIn(at - 1) ? 0 : 0.17;
        } else if (isAlone(at)) {
            // A comparison with no else picks out a special case.
            chance -= 0.12;
        }
        return PathProbability.ofCondition(Math.min(chance, SURE_AS_ANY));
    }

    private static PathProbability whenTrue(AbstractInsnNode test, double chance) {
        if (test instanceof MethodInsnNode) {
            MethodInsnNode call = (MethodInsnNode) test;
            if (DEBUG_TESTS.contains(call.name)) {
                return PathProbability.NEVER;
            }
            if (call.name.endsWith("Enabled")
                    || (call.getOpcode() == Opcodes.INVOKESTATIC && call.desc.equals("()Z"))) {
                return PathProbability.ofCondition(FEATURE);
            }
        }
        return PathProbability.ofCondition(chance - 0.05);
    }

    private static PathProbability whenFalse(AbstractInsnNode test, double chance) {
        boolean asserts = test instanceof FieldInsnNode && ((FieldInsnNode) test).name.equals("$assertionsDisabled");
        return asserts ? PathProbability.NEVER : PathProbability.ofCondition(chance + 0.09);
    }

    /** Whether an instruction loads a variable other than one that was just given a field's value or a result. */
    private boolean isHandedIn(int load) {
        int before = load - 1;
        while (before >= 0 && flow.code[before].getOpcode() < 0) {
            before--;
        }
        return flow.code[load].getOpcode() == Opcodes.ALOAD
                && (before < 0 || flow.code[before].getOpcode() != Opcodes.ASTORE);
    }

    private boolean isAlone(int at) {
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
        double chance = COIN;
        if (!isAlone(at) && own >= MAIN_ARM * other) {
            chance += 0.13;
        } else if (other >= MAIN_ARM * own) {
            chance -= 0.08;
        }
        if (own > 1) {
            chance += own >= CALLS_OF_A_LARGE_ARM ? 0.14 : 0.05;
        }
        return chance;
    }
}
