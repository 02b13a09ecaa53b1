package io.github.flinkpackaging.read.bytecode;

import java.util.List;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/** Writes a class file that only declares its members. It serves for linking against, and no JVM would load it. */
public final class CodelessClass {
    private final ClassWriter writer = new ClassWriter(0);

    /** @param supertypes the superclass first, and then the interfaces */
    public CodelessClass(String name, int access, List<String> supertypes) {
        String[] interfaces = supertypes.subList(1, supertypes.size()).toArray(new String[0]);
        writer.visit(Opcodes.V1_8, access, name, null, supertypes.get(0), interfaces);
    }

    public void declare(String name, String descriptor, int access) {
        if (descriptor.charAt(0) == '(') {
            writer.visitMethod(access, name, descriptor, null, null);
        } else {
            writer.visitField(access, name, descriptor, null, null);
        }
    }

    public byte[] bytes() {
        return writer.toByteArray();
    }
}
