package io.github.flinkpackaging.bytecode;

import io.github.flinkpackaging.model.Cost;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** What it costs to get from the start of a method to each of its instructions. */
final class Branches {
    private static final Set<String> DEBUG_TESTS = Set.of("isDebugEnabled", "isTraceEnabled", "isLoggable");
    private static final Set<String> PRINTING =
            Set.of("print", "println", "printf", "error", "warn", "info", "usage", "printUsage", "printHelp");

    private final ControlFlow flow;
    private final Author author;
    private final @Nullable Cost[] costs;

    /** The instructions from which the method goes on to submit a job. */
    private final BitSet beforeSubmission = new BitSet();

    Branches(ControlFlow flow, List<TryCatchBlockNode> handlers, Author author) {
        this.flow = flow;
        this.author = author;
        this.costs = new Cost[flow.code.length + 1];
        if (author == Author.JOB) {
            findSubmissions();
        }
        costs[0] = Cost.SURE;
        for (TryCatchBlockNode handler : handlers) {
            offer(flow.indexOf(handler.handler), failure());
        }
        for (int at = 0; at < flow.code.length; at++) {
            Cost here = costs[at];
            if (here != null) {
                offer(flow.join(at), here);
                if (flow.next(at).length > 1) {
                    branch(at, here);
                }
            }
        }
    }

    Cost costOf(int at) {
        Cost cost = costs[at];
        if (cost == null) {
            return Cost.NEVER;
        }
        return author == Author.LIBRARY && flow.inLoop.get(at) ? cost.then(Cost.USUAL) : cost;
    }

    static boolean submitsJob(AbstractInsnNode instruction) {
        return instruction instanceof MethodInsnNode
                && ((MethodInsnNode) instruction).name.startsWith("execute")
                && ((MethodInsnNode) instruction).owner.startsWith("org/apache/flink/");
    }

    private void findSubmissions() {
        for (int at = flow.code.length - 1; at >= 0; at--) {
            boolean submits = submitsJob(flow.code[at]);
            for (int target : flow.next(at)) {
                submits |= beforeSubmission.get(target);
            }
            beforeSubmission.set(at, submits);
        }
    }

    private void offer(int at, Cost cost) {
        Cost known = costs[at];
        if (known == null || cost.isBelow(known)) {
            costs[at] = cost;
        }
    }

    private Cost failure() {
        return author == Author.JOB ? Cost.OPTIONAL : Cost.NEVER;
    }

    private void branch(int at, Cost here) {
        for (int target : flow.next(at)) {
            Cost step;
            if (flow.fails(at, target)) {
                step = failure();
            } else if (author == Author.JOB) {
                step = isMainWayOfJob(at, target) ? Cost.SURE : Cost.OPTIONAL;
            } else {
                step = inLibrary(at, target);
            }
            offer(target, here.then(step));
        }
    }

    private Cost inLibrary(int at, int target) {
        if (flow.loopTests.get(at) || isNullSide(at, target)) {
            return Cost.USUAL;
        }
        if (!(flow.code[at] instanceof JumpInsnNode)) {
            return Cost.CHOICE;
        }
        boolean whenTrue = (flow.code[at].getOpcode() == Opcodes.IFEQ) == (target == at + 1);
        AbstractInsnNode test = flow.code[at - 1];
        if (test.getOpcode() == Opcodes.GETSTATIC && ((FieldInsnNode) test).desc.equals("Z")) {
            if (((FieldInsnNode) test).name.equals("$assertionsDisabled")) {
                return whenTrue ? Cost.SURE : Cost.NEVER;
            }
            return whenTrue ? Cost.CHOICE : Cost.BRANCH;
        }
        if (whenTrue && test instanceof MethodInsnNode) {
            MethodInsnNode call = (MethodInsnNode) test;
            if (DEBUG_TESTS.contains(call.name)) {
                return Cost.DIAGNOSTIC;
            }
            if (call.getOpcode() == Opcodes.INVOKESTATIC && call.desc.equals("()Z")) {
                return Cost.CHOICE;
            }
        }
        return Cost.BRANCH;
    }

    /** What is still null is created, looked up or given its default there, at least the first time. */
    private boolean isNullSide(int at, int target) {
        int opcode = flow.code[at].getOpcode();
        return target == at + 1 ? opcode == Opcodes.IFNONNULL : opcode == Opcodes.IFNULL;
    }

    /** Whether each other way from a branch leaves out the job, or is a mere guard clause. */
    private boolean isMainWayOfJob(int at, int target) {
        if (flow.loopTests.get(at) || isNullSide(at, target)) {
            return true;
        }
        boolean othersGiveUp = true;
        for (int other : flow.next(at)) {
            boolean skipsJob = beforeSubmission.get(target) && !beforeSubmission.get(other);
            othersGiveUp &= other == target || skipsJob || givesUp(other, flow.join(at));
        }
        return othersGiveUp;
    }

    /** Whether an arm only returns, says what is wrong, or ends the JVM. */
    private boolean givesUp(int arm, int join) {
        boolean prints = false;
        boolean works = false;
        int at = arm;
        for (; at != join && at < flow.code.length; at = flow.next(at)[0]) {
            if (flow.next(at).length != 1 || ControlFlow.endsJvm(flow.code[at])) {
                return flow.next(at).length <= 1;
            }
            if (flow.code[at] instanceof MethodInsnNode) {
                MethodInsnNode call = (MethodInsnNode) flow.code[at];
                prints |= PRINTING.contains(call.name);
                works |= !PRINTING.contains(call.name) && !call.owner.startsWith("java/");
            }
        }
        return !works && (prints || at == flow.code.length);
    }
}
