package io.github.flinkpackaging.bytecode;

import io.github.flinkpackaging.model.Cost;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** What it costs to get from the start of a method to each of its instructions. */
final class Branches {
    private static final Set<String> PRINTING =
            Set.of("print", "println", "printf", "error", "warn", "info", "usage", "printUsage", "printHelp");

    /** How many parts of one condition are followed. */
    private static final int MOST_TESTS = 4;

    private final ControlFlow flow;
    private final Author author;
    private final @Nullable Cost[] costs;

    /** The instructions from which the method goes on to submit a job. */
    private final BitSet beforeSubmission = new BitSet();

    private @Nullable LibraryOdds odds;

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
        return Objects.requireNonNullElse(costs[at], Cost.NEVER);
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
                step = inJob(at, target);
            } else {
                odds = odds == null ? new LibraryOdds(flow) : odds;
                step = odds.of(at, target);
            }
            offer(target, here.then(step));
        }
    }

    /** A way is no option where each other way leaves out the job, or is a mere guard clause. */
    private Cost inJob(int at, int target) {
        if (flow.loopTests.get(at) || flow.isNullSide(at, target)) {
            return Cost.SURE;
        }
        boolean othersGiveUp = true;
        for (int other : flow.next(at)) {
            boolean skipsJob = beforeSubmission.get(target) && !beforeSubmission.get(other);
            othersGiveUp &= other == target || skipsJob || givesUp(other, target, flow.join(at), MOST_TESTS);
        }
        return othersGiveUp ? Cost.USUAL : Cost.OPTIONAL;
    }

    /** Whether an arm only returns, says what is wrong, ends the JVM, or goes on testing and then takes the main way. */
    private boolean givesUp(int arm, int mainWay, int join, int tests) {
        boolean prints = false;
        boolean works = false;
        int at = arm;
        for (; at != join && at != mainWay && at < flow.code.length; at = flow.next(at)[0]) {
            int[] next = flow.next(at);
            if (next.length == 0 || ControlFlow.endsJvm(flow.code[at])) {
                return true;
            }
            if (next.length > 1) {
                return next.length == 2
                        && tests > 0
                        && givesUp(next[0], mainWay, join, tests - 1)
                        && givesUp(next[1], mainWay, join, tests - 1);
            }
            if (flow.code[at] instanceof MethodInsnNode) {
                MethodInsnNode call = (MethodInsnNode) flow.code[at];
                prints |= PRINTING.contains(call.name);
                works |= !PRINTING.contains(call.name) && !call.owner.startsWith("java/");
            }
        }
        return !works && (prints || at == mainWay || at == flow.code.length);
    }
}
