package io.github.flinkpackaging.read.bytecode;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** The source lines of a method that no instruction refers from. A line is 0 where the class does not tell it. */
public final class MethodLines {
    public final int first;

    /** The lines of the catch blocks, by the internal name of what each catches. */
    public final Map<String, Set<Integer>> catches = new HashMap<>();

    MethodLines(MethodNode method) {
        first = lineFrom(method.instructions.getFirst());
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            if (block.type != null) {
                catches.computeIfAbsent(block.type, type -> new HashSet<>()).add(lineFrom(block.handler));
            }
        }
    }

    private static int lineFrom(@Nullable AbstractInsnNode start) {
        for (AbstractInsnNode node = start; node != null; node = node.getNext()) {
            if (node instanceof LineNumberNode) {
                return ((LineNumberNode) node).line;
            }
        }
        return 0;
    }
}
