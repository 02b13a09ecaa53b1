package io.github.flinkpackaging.read.bytecode;

import java.util.Arrays;

/** The loops of a method, by the positions of its instructions. */
public final class Loops {
    /** For the head of a loop, its last position; otherwise -1. */
    private final int[] ends;

    /** @param jumps where each instruction leads; null may stand for the next one */
    Loops(int[][] jumps) {
        ends = new int[jumps.length];
        Arrays.fill(ends, -1);
        for (int at = 0; at < jumps.length; at++) {
            for (int i = 0; jumps[at] != null && i < jumps[at].length; i++) {
                if (jumps[at][i] <= at) {
                    ends[jumps[at][i]] = at;
                }
            }
        }
        widenOuterLoops();
    }

    public boolean startAt(int at) {
        return ends[at] >= 0;
    }

    public int endOf(int head) {
        return ends[head];
    }

    public boolean contains(int head, int at) {
        return at >= head && at <= ends[head];
    }

    /** An inner loop may jump straight to the head of the outer one, whose last jump back is then not its end. */
    private void widenOuterLoops() {
        for (int head = ends.length - 1; head >= 0; head--) {
            for (int at = head + 1; at <= ends[head]; at = Math.max(at, ends[at]) + 1) {
                ends[head] = Math.max(ends[head], ends[at]);
            }
        }
    }
}
