package io.github.flinkpackaging.read.bytecode;

import java.util.function.Consumer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Small changes to a copy of a class. None of them needs new stack map frames. */
public final class ClassPatches {
    private ClassPatches() {}

    /** Has each instance method of a name first pass its first argument, an object, to a static method that returns nothing. */
    public static byte[] callFirst(byte[] original, String methodName, Class<?> owner, String called) {
        return patch(original, method -> {
            boolean takesObject = method.desc.startsWith("(L") && (method.access & Opcodes.ACC_STATIC) == 0;
            if (method.name.equals(methodName) && takesObject && method.instructions.size() > 0) {
                method.instructions.insert(new MethodInsnNode(
                        Opcodes.INVOKESTATIC, Type.getInternalName(owner), called, "(Ljava/lang/Object;)V"));
                method.instructions.insert(new VarInsnNode(Opcodes.ALOAD, 1));
                method.maxStack++;
            }
        });
    }

    /** Replaces each call of an instance method that takes one object and returns a boolean with the answer true. */
    public static byte[] skipCalls(byte[] original, String called) {
        return patch(original, method -> {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction.getOpcode() == Opcodes.INVOKEVIRTUAL
                        && ((MethodInsnNode) instruction).name.equals(called)
                        && ((MethodInsnNode) instruction).desc.matches("\\(L[^;]+;\\)Z")) {
                    method.instructions.insertBefore(instruction, new InsnNode(Opcodes.POP2));
                    method.instructions.set(instruction, new InsnNode(Opcodes.ICONST_1));
                }
            }
        });
    }

    private static byte[] patch(byte[] original, Consumer<MethodNode> change) {
        ClassNode tree = new ClassNode();
        new ClassReader(original).accept(tree, 0);
        tree.methods.forEach(change);
        ClassWriter writer = new ClassWriter(0);
        tree.accept(writer);
        return writer.toByteArray();
    }
}
