package io.github.flinkpackaging.read.bytecode;

import java.util.BitSet;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * The control flow of a method without its cycles, and the places where its branches join. Each loop runs once: a jump
 * back to its head goes to what follows the loop.
 */
final class ControlFlowGraph {

    final AbstractInsnNode[] code;

    /** The branches that decide whether a loop goes on. */
    final BitSet loopTests = new BitSet();

    private final ControlFlow flow;
    private final int[][] next;

    private final int[] joins;
    private final BitSet completes = new BitSet();
    private final BitSet returns = new BitSet();

    ControlFlowGraph(MethodNode method) {
        this.flow = new ControlFlow(method);
        this.code = flow.instructions;
        this.next = new int[code.length][];
        this.joins = new int[code.length];
        for (int at = 0; at < code.length; at++) {
            next[at] = flow.successorsOf(at);
        }
        if (flow.hasLoops()) {
            openLoops();
        }
        findJoins();
    }

    int indexOf(LabelNode label) {
        return flow.positionOf(label);
    }

    int[] next(int at) {
        return next[at];
    }

    /** Whether a step from one instruction to the next gives up the last way to end without throwing. */
    boolean fails(int from, int to) {
        return completes.get(from) && !completes.get(to);
    }

    /** Whether the method can return from here, without throwing or ending the JVM. */
    boolean returnsFrom(int at) {
        return returns.get(at);
    }

    /** The first instruction that every way from here gets to, unless it fails. */
    int join(int at) {
        return joins[at];
    }

    /** Whether a test for null goes to a target when it finds null. */
    boolean isNullSide(int at, int target) {
        return code[at].getOpcode() == (target == at + 1 ? Opcodes.IFNONNULL : Opcodes.IFNULL);
    }

    private void openLoops() {
        for (int at = 0; at < code.length; at++) {
            next[at] = next[at].clone();
        }
        int[] exits = new int[code.length];
        for (int head = 0; head < code.length; head++) {
            if (flow.startsLoop(head)) {
                exits[head] = enterLoop(head, exits);
            }
        }
        for (int at = 0; at < code.length; at++) {
            for (int i = 0; i < next[at].length; i++) {
                if (next[at][i] <= at) {
                    next[at][i] = exits[next[at][i]];
                }
            }
        }
    }

    /** Marks a loop and its tests, and returns where it goes on when it is done. */
    private int enterLoop(int head, int[] outerExits) {
        int last = flow.endOfLoop(head);

        if (head > 0 && code[head - 1].getOpcode() == Opcodes.GOTO && flow.isInLoop(next[head - 1][0], head)) {
            // Some compilers put the test last and jump to it.
            next[head - 1][0] = head;
        }
        int exit = -1;
        for (int at = head; at <= last; at++) {
            for (int target : next[at]) {
                if (target < code.length && !flow.isInLoop(target, head)) {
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
        completes.set(code.length);
        returns.set(code.length);
        for (int at = code.length - 1; at >= 0; at--) {
            for (int target : next[at]) {
                if (completes.get(target)) {
                    completes.set(at);
                }
                if (returns.get(target) && !ControlFlow.endsJvm(code[at])) {
                    returns.set(at);
                }
            }
            int join = -1;
            for (int target : next[at]) {
                if (!fails(at, target)) {
                    join = join < 0 ? target : meet(join, target);
                }
            }
            joins[at] = join < 0 ? code.length : join;
        }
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
