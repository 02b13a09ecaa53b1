package io.github.flinkpackaging.read.bytecode;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The source lines of a method that no instruction refers from. A line is 0 where the class does not tell it. */
public final class MethodLines {
    /** Of a method without code. */
    static final MethodLines NONE = new MethodLines();

    public final int first;

    /** The lines of the catch blocks, by the internal name of what each catches. */
    public final Map<String, Set<Integer>> catches = new HashMap<>();

    private MethodLines() {
        first = 0;
    }

    MethodLines(MethodCode code) {
        first = lineFrom(code, 0);
        for (MethodCode.TryBlock block : code.tryBlocks) {
            if (block.caught != null) {
                catches.computeIfAbsent(block.caught, type -> new HashSet<>()).add(lineFrom(code, block.handler));
            }
        }
    }

    private static int lineFrom(MethodCode code, int start) {
        for (int at = start; at < code.length; at++) {
            if (code.lineStartingAt(at) != 0) {
                return code.lineStartingAt(at);
            }
        }
        return 0;
    }
}
