package io.github.flinkpackaging.read.bytecode;

import java.lang.invoke.LambdaMetafactory;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** A lambda or method reference that a method creates. */
public final class Lambda {
    static final String FACTORY = "java/lang/invoke/LambdaMetafactory";
    private static final String DESERIALIZER = "$deserializeLambda$";

    /** The method that creates it. */
    public final Signature creator;

    public final int line;

    /** Whether its creator then passes an object of its interface to Flink, which serializes what it is given. */
    public final boolean goesToFlink;

    /**
     * The classes of its signature, where its class does not recognise that signature any more. The Java compiler has written it
     * as a string, which a packager may not have relocated.
     */
    public final List<String> unrecognizedClasses;

    /** @param known the strings by which its class finds a lambda again */
    private Lambda(MethodNode creator, int line, InvokeDynamicInsnNode creation, Set<Object> known) {
        Handle body = (Handle) creation.bsmArgs[1];
        this.creator = new Signature(creator.name, creator.desc);
        this.line = line;
        this.goesToFlink = goesToFlink(creation);
        this.unrecognizedClasses = known.isEmpty() ? List.of() : unrecognized(body, known);
    }

    /** Whether a class has any that is serializable. This decodes no code. */
    public static boolean anySerializableIn(ClassFile file) {
        return file.member(new Signature(DESERIALIZER, "(Ljava/lang/invoke/SerializedLambda;)Ljava/lang/Object;"))
                != null;
    }

    public static List<Lambda> serializableIn(ClassFile file) throws MalformedClassException {
        ClassNode type = file.tree();
        Set<Object> known = stringsOfDeserializer(type);
        List<Lambda> lambdas = new ArrayList<>();
        for (MethodNode method : type.methods) {
            int line = 0;
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof LineNumberNode) {
                    line = ((LineNumberNode) instruction).line;
                } else if (isSerializable(instruction) && !method.name.equals(DESERIALIZER)) {
                    lambdas.add(new Lambda(method, line, (InvokeDynamicInsnNode) instruction, known));
                }
            }
        }
        return lambdas;
    }

    private static Set<Object> stringsOfDeserializer(ClassNode type) {
        Set<Object> strings = new HashSet<>();
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof LdcInsnNode && method.name.equals(DESERIALIZER)) {
                    strings.add(((LdcInsnNode) instruction).cst);
                }
            }
        }
        return strings;
    }

    private static List<String> unrecognized(Handle body, Set<Object> known) {
        if (!known.contains(body.getOwner())) {
            return List.of(body.getOwner());
        }
        return known.contains(body.getDesc()) ? List.of() : Descriptors.classesIn(body.getDesc());
    }

    private static boolean isSerializable(AbstractInsnNode instruction) {
        if (!(instruction instanceof InvokeDynamicInsnNode)) {
            return false;
        }
        InvokeDynamicInsnNode creation = (InvokeDynamicInsnNode) instruction;
        return creation.bsm.getOwner().equals(FACTORY)
                && creation.bsmArgs.length > 3
                && ((Integer) creation.bsmArgs[3] & LambdaMetafactory.FLAG_SERIALIZABLE) != 0;
    }

    private static boolean goesToFlink(InvokeDynamicInsnNode creation) {
        String type = Type.getReturnType(creation.desc).getDescriptor();
        for (AbstractInsnNode next = creation.getNext(); next != null; next = next.getNext()) {
            if (next instanceof MethodInsnNode && ((MethodInsnNode) next).desc.contains(type)) {
                return ((MethodInsnNode) next).owner.startsWith("org/apache/flink");
            }
        }
        return false;
    }
}
