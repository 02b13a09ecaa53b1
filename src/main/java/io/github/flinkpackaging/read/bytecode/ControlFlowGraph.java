package io.github.flinkpackaging.read.bytecode;

import java.util.BitSet;
import org.objectweb.asm.Opcodes;

/**
 * The control flow of a method without its cycles, and the places where its branches join. Each loop runs once: a jump
 * back to its head goes to what follows the loop.
 */
final class ControlFlowGraph {
    final MethodCode code;

    /** The branches that decide whether a loop goes on. */
    final BitSet loopTests = new BitSet();

    /** Null for the many instructions that only go on to the next. */
    private final int[][] jumps;

    private final int[] joins;
    private final boolean[] completes;
    private final boolean[] returns;
    private final boolean[] isTarget;

    ControlFlowGraph(MethodCode code) {
        this.code = code;
        this.jumps = new int[code.length][];
        this.joins = new int[code.length];
        this.completes = new boolean[code.length + 1];
        this.returns = new boolean[code.length + 1];
        this.isTarget = new boolean[code.length + 1];
        if (findJumps()) {
            openLoops(new Loops(jumps));
        }
        findJoins();
    }

    int[] next(int at) {
        return jumps[at] == null ? new int[] {at + 1} : jumps[at];
    }

    boolean branches(int at) {
        return jumps[at] != null && jumps[at].length > 1;
    }

    /** Whether an instruction runs only right after the one before it, and so works on what that one has left. */
    boolean onlyFollows(int at) {
        return at > 0 && !isTarget[at];
    }

    /** Whether a step from one instruction to the next gives up the last way to end without throwing. */
    boolean fails(int from, int to) {
        return completes[from] && !completes[to];
    }

    /** Whether the method can return from here, without throwing or ending the JVM. */
    boolean returnsFrom(int at) {
        return returns[at];
    }

    /** The first instruction that every way from here gets to, unless it fails. */
    int join(int at) {
        return joins[at];
    }

    /** Whether a test for null goes to a target when it finds null. */
    boolean isNullSide(int at, int target) {
        return code.opcode(at) == (target == at + 1 ? Opcodes.IFNONNULL : Opcodes.IFNULL);
    }

    /** Tells whether any goes back. */
    private boolean findJumps() {
        boolean goesBack = false;
        for (int at = 0; at < code.length; at++) {
            if (!code.goesOn(at)) {
                jumps[at] = code.successorsOf(at);
                for (int target : jumps[at]) {
                    isTarget[target] |= target != at + 1;
                    goesBack |= target <= at;
                }
            }
        }
        return goesBack;
    }

    private void openLoops(Loops loops) {
        int[] exits = new int[code.length];
        for (int head = 0; head < code.length; head++) {
            if (loops.startAt(head)) {
                exits[head] = enterLoop(loops, head, exits);
            }
        }
        for (int at = 0; at < code.length; at++) {
            for (int i = 0; jumps[at] != null && i < jumps[at].length; i++) {
                if (jumps[at][i] <= at) {
                    jumps[at][i] = exits[jumps[at][i]];
                }
            }
        }
    }

    /** Marks a loop and its tests, and returns where it goes on when it is done. */
    private int enterLoop(Loops loops, int head, int[] outerExits) {
        int last = loops.endOf(head);
        if (head > 0 && code.opcode(head - 1) == Opcodes.GOTO && loops.contains(head, jumps[head - 1][0])) {
            // Some compilers put the test last and jump to it.
            jumps[head - 1][0] = head;
        }
        int exit = -1;
        for (int at = head; at <= last; at++) {
            for (int target : next(at)) {
                if (target < code.length && !loops.contains(head, target)) {
                    loopTests.set(at);
                    if (exit < 0) {
                        exit = target < head ? outerExits[target] : target;
                    }
                }
            }
        }
        return exit > last ? exit : code.length;
    }

    private void findJoins() {
        completes[code.length] = true;
        returns[code.length] = true;
        for (int at = code.length - 1; at >= 0; at--) {
            if (jumps[at] == null) {
                completes[at] = completes[at + 1];
                returns[at] = returns[at + 1];
                joins[at] = at + 1;
            } else {
                findJoinOfJump(at);
            }
        }
    }

    private void findJoinOfJump(int at) {
        for (int target : jumps[at]) {
            completes[at] |= completes[target];
            returns[at] |= returns[target] && !code.endsJvm(at);
        }
        int join = -1;
        for (int target : jumps[at]) {
            if (!fails(at, target)) {
                join = join < 0 ? target : meet(join, target);
            }
        }
        joins[at] = join < 0 ? code.length : join;
    }

    private int meet(int one, int other) {
        int first = one;
        int second = other;
        while (first != second) {
            if (first < second) {
                first = joins[first];
            } else {
                second = joins[second];
            }
        }
        return first;
    }
}
