package io.github.flinkpackaging.read.bytecode;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds what a method may still call once the call that it stands in has returned. */
public final class LaterCalls {
    private LaterCalls() {}

    /**
     * Each call as its class's internal name, a dot and its method's name.
     *
     * @param line where the method stands; not positive if that is unknown
     * @param called the name of the method that it is calling there
     */
    public static Set<String> of(ClassFile type, String methodName, int line, String called)
            throws MalformedClassException {
        Set<String> calls = new HashSet<>();
        for (MethodNode method : type.tree().methods) {
            if (method.name.equals(methodName)) {
                ControlFlow flow = new ControlFlow(method);
                callsAt(method, line, called)
                        .forEach(call -> addCallsAfter(method.instructions.indexOf(call), flow, calls));
            }
        }
        return calls;
    }

    private static List<AbstractInsnNode> callsAt(MethodNode method, int line, String called) {
        List<AbstractInsnNode> found = new ArrayList<>();
        int current = 0;
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LineNumberNode) {
                current = ((LineNumberNode) instruction).line;
            } else if (instruction instanceof MethodInsnNode && (line <= 0 || current == line)) {
                found.add(instruction);
            }
        }
        // A lambda is called by another name than its own.
        Predicate<AbstractInsnNode> isCalled = call -> ((MethodInsnNode) call).name.equals(called);
        if (found.stream().anyMatch(isCalled)) {
            found.removeIf(isCalled.negate());
        }
        return found;
    }

    private static void addCallsAfter(int start, ControlFlow flow, Set<String> calls) {
        BitSet seen = new BitSet();
        Deque<Integer> pending = new ArrayDeque<>(List.of(start));
        while (!pending.isEmpty()) {
            for (int next : flow.successorsOf(pending.pop())) {
                if (next < flow.instructions.length && !seen.get(next)) {
                    seen.set(next);
                    pending.push(next);
                }
            }
        }
        seen.stream()
                .mapToObj(at -> flow.instructions[at])
                .filter(MethodInsnNode.class::isInstance)
                .map(MethodInsnNode.class::cast)
                .forEach(call -> calls.add(call.owner + "." + call.name));
    }
}
