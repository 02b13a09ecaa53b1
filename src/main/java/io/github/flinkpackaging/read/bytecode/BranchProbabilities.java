package io.github.flinkpackaging.read.bytecode;

import io.github.flinkpackaging.model.PathProbability;
import java.util.BitSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How likely a job is to get from the start of a method to each of its instructions. */
final class BranchProbabilities {
    private static final Set<String> PRINTING =
            Set.of("print", "println", "printf", "error", "warn", "info", "usage", "printUsage", "printHelp");

    /** How many parts of one condition are followed. */
    private static final int MOST_TESTS = 4;

    private final ControlFlowGraph flow;
    private final CodeAuthor author;
    private final @Nullable PathProbability[] probabilities;

    /** The instructions from which the method goes on to submit a job. */
    private final BitSet beforeSubmission = new BitSet();

    private @Nullable LibraryBranchOdds odds;

    /** @param fallbacks the catch blocks that some instructions are known to lead to */
    BranchProbabilities(ControlFlowGraph flow, CodeAuthor author, Map<Integer, Integer> fallbacks) {
        this.flow = flow;
        this.author = author;
        this.probabilities = new PathProbability[flow.code.length + 1];
        if (author == CodeAuthor.JOB) {
            findSubmissions();
        }
        probabilities[0] = PathProbability.SURE;
        for (MethodCode.TryBlock block : flow.code.tryBlocks) {
            offer(block.handler, failure());
        }
        for (int at = 0; at < flow.code.length; at++) {
            PathProbability here = probabilities[at];
            if (here != null) {
                offer(flow.join(at), here);
                if (flow.branches(at)) {
                    branch(at, here);
                } else if (!fallbacks.isEmpty() && fallbacks.containsKey(at)) {
                    offer(fallbacks.get(at), here.then(PathProbability.USUAL));
                }
            }
        }
    }

    PathProbability probabilityOf(int at) {
        return Objects.requireNonNullElse(probabilities[at], PathProbability.NEVER);
    }

    static boolean submitsJob(MethodCode code, int at) {
        return code.isCall(at)
                && code.signature(at).name.startsWith("execute")
                && code.owner(at).startsWith("org/apache/flink/");
    }

    private void findSubmissions() {
        for (int at = flow.code.length - 1; at >= 0; at--) {
            boolean submits = submitsJob(flow.code, at);
            for (int target : flow.next(at)) {
                submits |= beforeSubmission.get(target);
            }
            beforeSubmission.set(at, submits);
        }
    }

    private void offer(int at, PathProbability probability) {
        PathProbability known = probabilities[at];
        if (known == null || probability.isBetterThan(known)) {
            probabilities[at] = probability;
        }
    }

    private PathProbability failure() {
        return author == CodeAuthor.JOB ? PathProbability.OPTIONAL : PathProbability.NEVER;
    }

    private void branch(int at, PathProbability here) {
        for (int target : flow.next(at)) {
            PathProbability step;
            if (flow.fails(at, target)) {
                step = failure();
            } else if (author == CodeAuthor.JOB) {
                step = inJob(at, target);
            } else {
                odds = odds == null ? new LibraryBranchOdds(flow) : odds;
                step = odds.of(at, target);
            }
            offer(target, here.then(step));
        }
    }

    /** A way is no option where each other way leaves out the job, or is a mere guard clause. */
    private PathProbability inJob(int at, int target) {
        if (flow.loopTests.get(at) || flow.isNullSide(at, target)) {
            return PathProbability.SURE;
        }
        boolean othersGiveUp = true;
        for (int other : flow.next(at)) {
            boolean skipsJob = beforeSubmission.get(target) && !beforeSubmission.get(other);
            othersGiveUp &= other == target || skipsJob || givesUp(other, target, flow.join(at), MOST_TESTS);
        }
        return othersGiveUp ? PathProbability.USUAL : PathProbability.OPTIONAL;
    }

    /** Whether an arm only returns, says what is wrong, ends the JVM, or goes on testing and then takes the main way. */
    private boolean givesUp(int arm, int mainWay, int join, int tests) {
        boolean prints = false;
        boolean works = false;
        int at = arm;
        for (; at != join && at != mainWay && at < flow.code.length; at = flow.next(at)[0]) {
            int[] next = flow.next(at);
            if (next.length == 0 || flow.code.endsJvm(at)) {
                return true;
            }
            if (next.length > 1) {
                return next.length == 2
                        && tests > 0
                        && givesUp(next[0], mainWay, join, tests - 1)
                        && givesUp(next[1], mainWay, join, tests - 1);
            }
            if (flow.code.isCall(at)) {
                boolean isPrinting = PRINTING.contains(flow.code.signature(at).name);
                prints |= isPrinting;
                works |= !isPrinting && !flow.code.owner(at).startsWith("java/");
            }
        }
        return !works && (prints || at == mainWay || at == flow.code.length);
    }
}
