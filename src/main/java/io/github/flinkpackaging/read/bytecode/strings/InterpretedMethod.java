package io.github.flinkpackaging.read.bytecode.strings;

import io.github.flinkpackaging.read.bytecode.Signature;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/** A method of a class that is followed. */
final class InterpretedMethod {
    final InterpretedClass owner;
    final MethodNode node;

    /** Whether it is being run, so that a call of it would be recursion. */
    boolean isActive;

    private @Nullable MethodStructure controlFlow;

    InterpretedMethod(InterpretedClass owner, MethodNode node) {
        this.owner = owner;
        this.node = node;
    }

    Signature signature() {
        return new Signature(node.name, node.desc);
    }

    boolean isStatic() {
        return (node.access & Opcodes.ACC_STATIC) != 0;
    }

    boolean isConstructor() {
        return node.name.equals("<init>");
    }

    boolean hasCode() {
        return node.instructions.size() > 0;
    }

    /** The arguments of a call that gives the same value for each parameter. */
    List<AbstractValue> arguments(AbstractValue receiver, AbstractValue each) {
        List<AbstractValue> arguments = new ArrayList<>(Collections.nCopies(Type.getArgumentCount(node.desc), each));
        if (!isStatic()) {
            arguments.add(0, receiver);
        }
        return arguments;
    }

    int lastLine() {
        int[] lines = controlFlow().lines;
        return lines[lines.length - 1];
    }

    MethodStructure controlFlow() {
        if (controlFlow == null) {
            controlFlow = new MethodStructure(node);
        }
        return controlFlow;
    }
}
